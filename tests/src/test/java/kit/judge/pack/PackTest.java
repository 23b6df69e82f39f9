package kit.judge.pack;

import static kit.Support.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import kit.Support;
import kit.base.Folders;
import kit.exec.compile.CompileError;
import kit.exec.compile.Compiler;
import kit.exec.compile.Source;
import kit.problem.Problem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Each program prints the same packed and alone as javac makes of it with its library. */
class PackTest {
  @TempDir Path folder;

  /** Each file is its path on a line that starts with "---", and then its text. */
  private Source pack(String files) {
    for (String file : files.split("(?m)^--- ")) {
      if (!file.isEmpty()) {
        Support.write(
            folder.resolve(file.lines().findFirst().orElseThrow()), file.split("\n", 2)[1]);
      }
    }
    Support.write(folder.resolve("lib/Unused.java"), "class Unused { does not compile }");
    Path solution =
        Folders.entries(folder.resolve("p")).stream()
            .filter(file -> Folders.name(file).matches("(Main|Solution)\\.java"))
            .findFirst()
            .orElseThrow();
    return new Library(List.of(folder.resolve("lib"))).read(solution, Problem.PLAIN).get(0);
  }

  static Object result(List<Source> sources) throws ReflectiveOperationException {
    return result(Compiler.compile(sources, Compiler.LOCAL).loader());
  }

  static Object result(ClassLoader loader) throws ReflectiveOperationException {
    Method run = loader.loadClass("Main").getDeclaredMethod("run");
    run.setAccessible(true);
    return run.invoke(null);
  }

  static Stream<Arguments> programs() {
    return Stream.of(
            Source.resourceText("judge/pack/programs.txt").orElseThrow().split("(?m)^=== "))
        .skip(1)
        .map(block -> block.split("\n", 2))
        .map(parts -> Arguments.argumentSet(parts[0], parts[1]));
  }

  @ParameterizedTest
  @MethodSource("programs")
  void doesTheSameAloneAndHasNothingThatIsNotReached(String files)
      throws ReflectiveOperationException {
    Source packed = pack(files);
    List<Source> apart =
        Folders.files(folder).values().stream()
            .filter(file -> !file.endsWith("Unused.java"))
            .map(Source::read)
            .toList();
    assertEquals(
        result(apart), result(List.of(new Source("Main.java", packed.text()))), packed.text());
    assertFalse(packed.text().toLowerCase(Locale.ROOT).contains("dead"), packed.text());
    assertEquals(packed.text(), pack(files).text());
  }

  @Test
  void keepsTheLayoutAndTheLicence() {
    Source packed =
        pack(
"""
--- p/Main.java
// Mine.
import ds.Dsu;
import java.util.*;

public class Main { Dsu dsu = new Dsu( 3 ); public static void main(String[] a) {} }
--- lib/ds/Dsu.java
/* The licence. */
package ds;

import java.util.BitSet;

/** Sets. */
public final class Dsu {
  /** Never read. */
  int spare; // nor written

  // One bit each.
  final BitSet bits;

  public Dsu(int n) { bits = new BitSet(n); }
}
""");
    assertEquals(
"""
// Mine.
import java.util.BitSet;
import java.util.*;

public class Main { Dsu dsu = new Dsu( 3 ); public static void main(String[] a) {} }

/* The licence. */

/** Sets. */
final class Dsu {

  // One bit each.
  final BitSet bits;

  public Dsu(int n) { bits = new BitSet(n); }
}
""",
        packed.text());
  }

  @Test
  void aFileThatCompilesAloneStaysAsItIsWhateverLiesBesideIt() {
    String own =
        "import java.util.*;\n"
            + "class Main { Stack<Long> s; public static void main(String[] a) {} }\n";
    assertEquals(
        new Source("Main.java", own),
        pack("--- p/Main.java\n" + own + "--- p/Old.java\nclass Stack {}\n"));
  }

  @Test
  void leetCodesOwnClassesAreNotPacked() {
    Source packed =
        pack(
"""
--- p/Solution.java
class Solution { public int f(TreeNode root) { return new ArrayList<>(Trees.all(root)).size(); } }
--- p/TreeNode.java
class TreeNode { int val; }
--- lib/Trees.java
import java.util.List;
class Trees { static List<Integer> all(TreeNode root) { return List.of(root.val + new Node().own); } }
class Node { int own; }
""");
    assertContains(packed.text(), "class Trees");
    assertFalse(
        packed.text().contains("class TreeNode") || packed.text().contains(".*"), packed.text());
    assertTrue(
        Packer.compileAsLeetCode(packed.outline(), Problem.PLAIN).files().containsKey("Trees"));
  }

  @Test
  void anErrorIsInTheUsersOwnLine() {
    String main =
        "--- p/Main.java\n"
            + "import a.A;\n"
            + "class Main { public static void main(String[] a) { A.f(%s); } }\n";
    String library =
        "--- lib/a/A.java\n"
            + "package a;\n"
            + "public class A {\n"
            + " void g() { bad(); }\n"
            + " public static void f() { %s }\n"
            + "}\n";
    assertContains(
        assertThrows(CompileError.class, () -> pack(main.formatted(1) + library.formatted("")))
            .details()
            .get(0),
        "Main.java:2: ",
        "cannot be applied");
    assertContains(
        assertThrows(CompileError.class, () -> pack(main.formatted("") + library.formatted("x++;")))
            .details()
            .get(0),
        "../lib/a/A.java:4: ");
    Source newer = pack(main.formatted("") + library.formatted("\"\".isBlank();"));
    assertContains(
        assertThrows(CompileError.class, () -> Compiler.compile(List.of(newer), 8))
            .details()
            .get(0),
        "../lib/a/A.java:4: ");
  }

  @Test
  void aClassIsNotTakenFromAFileWhereJavacWouldNotLookForIt() {
    String main = "class Main { Edge edge; a.Dsu sets; public static void main(String[] a) {} }\n";
    assertEquals(
        new Source("Main.java", main),
        pack(
            "--- p/Main.java\n"
                + main
                + "--- lib/Graph.java\nclass Graph {} class Edge {}\n"
                + "--- lib/Dsu.java\npackage a; public class Dsu {}\n"));
  }

  @Test
  void anInheritedMainIsKept() {
    Source packed =
        pack(
"""
--- p/Main.java
public class Main extends Template {}
--- lib/Template.java
class Template { public static void main(String[] arguments) {} }
""");
    assertContains(packed.text(), "void main(");
  }
}
