package kit.judge.pack;

import static kit.Support.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import kit.Support;
import kit.base.BadInput;
import kit.exec.compile.CompileError;
import kit.exec.compile.Source;
import kit.problem.Problem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Which files are taken where plain javac would not compile the solution. */
class SourcePathTest {
  @TempDir Path folder;

  /** Each file is its path on a line that starts with "---", and then its text. */
  private Source pack(String files) {
    for (String file : files.substring("--- ".length()).split("(?m)^--- ")) {
      String[] parts = file.split("\n", 2);
      Support.write(folder.resolve(parts[0]), parts[1]);
    }
    Path main = folder.resolve("p/Main.java");
    Path solution = Files.exists(main) ? main : folder.resolve("p/Solution.java");
    List<Path> library = Stream.of(folder.resolve("lib")).filter(Files::exists).toList();
    return new Library(library).read(solution, Problem.PLAIN).get(0);
  }

  @Test
  void aFileAtAnyDepthIsOnlyForANameThatJavacLacks() throws ReflectiveOperationException {
    Source packed =
        pack(
            """
            --- p/Main.java
            import java.util.*;
            import static m.Maths.*;
            import ds.*;
            class Main {
              static Edge edge;
              static Object run() {
                return "" + new Stack<Long>().size() + Graph.Kind.ONE + one() + Dsu.f();
              }
            }
            --- lib/deep/Stack.java
            class Stack<T> { int size() { return 42; } }
            --- lib/deep/Graph.java
            class Graph { enum Kind { ONE } } class Edge {}
            --- lib/deep/m/Maths.java
            package m; public class Maths { public static int one() { return 1; } }
            --- lib/deep/ds/Dsu.java
            package ds; public class Dsu { public static int f() { return 2; } }
            """);
    assertEquals("0ONE12", PackTest.result(List.of(packed)));
    assertContains(
        assertThrows(BadInput.class, () -> pack("--- lib/old/Graph.java\nclass Graph {}\n"))
            .getMessage(),
        "found the class Graph here and in ../lib/old/Graph.java");
  }

  @Test
  void aNamesakeThatTheFileDoesNotCompileWithIsPassedOver() {
    String own =
        "import java.util.*;\n"
            + "class Main { Stack<Long> s; public static void main(String[] a) {} }\n";
    assertEquals(
        new Source("Main.java", own),
        pack("--- p/Main.java\n" + own + "--- p/Stack.java\nclass Stack {}\n"));
  }

  @Test
  void aPackageBesideTheSolutionIsWatchedAndItsSyntaxIsChecked() {
    String files =
        "--- p/Main.java\n"
            + "class Main { ds.Dsu sets; }\n"
            + "--- p/ds/Dsu.java\n"
            + "package ds;\n"
            + "public class Dsu { void f() { int } }\n";
    assertContains(
        assertThrows(CompileError.class, () -> pack(files)).details().get(0), "ds/Dsu.java:2: ");
    assertTrue(
        new Library(List.of())
            .files(folder.resolve("p/Main.java"))
            .contains(folder.resolve("p/ds/Dsu.java")));
  }

  @Test
  void aHelperMayStandInForAClassOfLeetCodes() {
    Source packed =
        pack(
            """
            --- p/Solution.java
            class Solution {
            public int f(ListNode head) { return Lists.size(head) + new Pair().first; } }
            --- lib/Lists.java
            class Lists { static int size(ListNode head) { return head.val; } }
            class ListNode { int val; }
            --- lib/deep/Pair.java
            class Pair { int first; }
            """);
    assertContains(packed.text(), "class Lists", "class Pair");
    assertFalse(packed.text().contains("class ListNode"), packed.text());
  }
}
