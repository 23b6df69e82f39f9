package kit.judge.pack;

import static kit.Support.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import kit.Support;
import kit.base.BadInput;
import kit.exec.compile.Source;
import kit.problem.Problem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Seeded libraries: packed, each does what plain javac makes of it, which finds the files by its
 * source path.
 */
class GeneratedLibrariesTest {
  private static final List<String> ACCESS = List.of("public ", "", "", "protected ", "private ");

  @TempDir Path folder;

  private static String any(Random random, List<String> options) {
    return options.get(random.nextInt(options.size()));
  }

  /** Members that share names, with any access. */
  private static Map<String, String> namesakes(Random random) {
    String base =
        """
        package a;
        public class Base {
          %sString tag = "field";
          public String f(long x) { return "long"; }
          %sString f(int x) { return "int"; }
          %sString g() { return "base"; }
          public static String s(Object x) { return "object"; }
          %sstatic String s(String x) { return "string"; }
          public String all() { return f(1) + g() + tag + s(""); }
        }
        """
            .formatted(Stream.generate(() -> any(random, ACCESS)).limit(4).toArray());
    String middle =
        "package %s; public class Middle extends a.Base { %s public String more() { return f(2) + s(\"\"); } }"
            .formatted(
                any(random, List.of("a", "b")),
                any(random, List.of("", "public String g() { return \"middle\"; }")));
    String main =
        """
        import %s.Middle;
        class Main {
          static String tag = "outer";
          static class Own extends Middle { public String g() { return "own"; } String seen() { return tag; } }
          static Object run() { Own own = new Own(); return own.all() + own.more() + own.f(3) + own.seen() + Own.s(""); }
        }
        """
            .formatted(middle.substring(8, 9));
    return Map.of(
        "p/Main.java",
        main,
        "lib/a/Base.java",
        base,
        "lib/" + middle.charAt(8) + "/Middle.java",
        middle);
  }

  /** A class that has the name of one of the JDK's, in a file that javac may or may not read. */
  private static Map<String, String> strays(Random random) {
    String main =
        """
        import java.util.*;
        class Main {
          static Object run() { %s return Maths.twice(new Random(1).nextInt(100)); }
        }
        """
            .formatted(
                any(
                    random,
                    List.of("", "int B = 0; B++;", "int[] B = {}; int n = B.length;", "new B();")));
    String stray =
        """
        class B { %s }
        class Random { Random(int seed) {} int nextInt(int bound) { return 4; } }
        """
            .formatted(any(random, List.of("", "public static void main(String[] a) {}")));
    return Map.of(
        "p/Main.java",
        main,
        any(random, List.of("p", "lib")) + "/B.java",
        stray,
        "lib/Maths.java",
        "class Maths { static int twice(int B) { return 2 * B; } }");
  }

  /** Initialisers that run, or do not, by what else their class or interface declares. */
  private static Map<String, String> initialisers(Random random) {
    List<String> methods =
        List.of(
            "",
            "default void unused%d() {}",
            "private void unused%d() {}",
            "static void unused%d() {}");
    String use =
        any(
            random,
            List.of(
                "new Sub();",
                "Sub.touch();",
                "Near near = () -> {};",
                "new Near() { public void act() {} };"));
    return Map.of(
        "p/Main.java",
        "import a.*; class Main { static Object run() { %s return Log.text + Kind.values().length + Log.text; } }"
            .formatted(use),
        "lib/a/Log.java",
        "package a; public class Log { public static String text = \"\"; static int add(String"
            + " word) { text += word; return 1; } }",
        "lib/a/Far.java",
        "package a; public interface Far { int FAR = Log.add(\"far \"); %s }"
            .formatted(any(random, methods).formatted(1)),
        "lib/a/Near.java",
        "package a; public interface Near extends Far { int NEAR = Log.add(\"near \"); void act(); %s }"
            .formatted(any(random, methods).formatted(2)),
        "lib/a/Top.java",
        "package a; class Top { static int once = Log.add(\"top \"); int each = Log.add(\"new"
            + " \"); }",
        "lib/a/Sub.java",
        "package a; public class Sub extends Top implements Near { static { Log.add(\"sub \");"
            + " } public static void touch() {} public void act() {} }",
        "lib/a/Kind.java",
        "package a; public enum Kind { ONE, TWO; Kind() { Log.add(name()); } }");
  }

  /** An object that is written and read back, with some of the hooks that serialisation calls. */
  private static Map<String, String> serialised(Random random) {
    String hooks =
        Stream.of(
                "private void writeObject(ObjectOutputStream out) throws IOException { log +="
                    + " \"write \"; out.defaultWriteObject(); }",
                "private void readObject(ObjectInputStream in) throws Exception { log += \"read \";"
                    + " in.defaultReadObject(); }",
                "private Object readResolve() { log += \"resolve \"; return this; }",
                "private static final ObjectStreamField[] serialPersistentFields = {};",
                "long unread = 5;")
            .filter(hook -> random.nextBoolean())
            .collect(Collectors.joining("\n"));
    String main =
        """
        import java.io.*;
        class Main {
          static Object run() throws Exception {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            new ObjectOutputStream(bytes).writeObject(new Item());
            new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
            return Plain.log + java.util.Arrays.toString(bytes.toByteArray());
          }
        }
        """;
    return Map.of(
        "p/Main.java", main,
        "lib/Plain.java",
            "class Plain { static String log = \"\"; Plain() { log += \"plain \"; } Plain(int n) {} %s }"
                .formatted(
                    any(
                        random,
                        List.of(
                            "", "Object writeReplace() { log += \"replace \"; return this; }"))),
        "lib/Item.java",
            "import java.io.*; class Item extends Plain implements Serializable { private static final long serialVersionUID = 7; Item() { super(1); } %s }"
                .formatted(hooks));
  }

  /** Copies of a class on the source path and off it, and namesakes of the JDK's. */
  private static Map<String, String> copies(Random random) {
    String where = any(random, List.of("", "ds"));
    String header = where.isEmpty() ? "" : "package ds; ";
    Map<String, String> files = new TreeMap<>();
    for (String root : List.of("p", "p/old", "lib", "lib/backup", "lib/deep", "lib2")) {
      if (root.equals("lib2") || random.nextInt(3) == 0) {
        files.put(
            Path.of(root, where, "Dsu.java").toString(),
            header + "public class Dsu { public static String f() { return \"" + root + "\"; } }");
      }
    }
    files.put(
        any(random, List.of("p", "lib", "lib/deep")) + "/Stack.java",
        "class Stack<T> { int size() { return 42; } }");
    files.put("lib/spare/Spare.java", "package spare; public class Spare {}");
    files.put(
        "p/Main.java",
        "import java.util.*; %s class Main { %s static Object run() { return %sDsu.f() + new Stack<Long>().size(); } }"
            .formatted(
                any(random, List.of("", "import spare.*;")),
                any(random, List.of("", "static class Own { static class Dsu {} }")),
                where.isEmpty() ? "" : "ds."));
    return files;
  }

  /** A helper with the name of a JDK class, which javac reads before that name is used or after. */
  private static Map<String, String> lateHelpers(Random random) {
    List<String> uses = List.of("0", "Other.h()", "new Stack<Long>().size()");
    return Map.of(
        "p/Main.java",
        "import java.util.*; class Main { static Object run() { return %s + \" \" + new Stack<Long>().size() + U.f(); } }"
            .formatted(any(random, uses)),
        "lib/U.java",
        "import java.util.*; class U { static int f() { return %s + %s; } static int g() { return Other.h(); } }"
            .formatted(any(random, uses), any(random, uses)),
        "lib/Other.java",
        "class Other { static int h() { return new Stack<Long>().size(); } } class Stack<T> { int"
            + " size() { return 42; } }");
  }

  /** A field that nothing uses, with an initialiser that throws. */
  private static Map<String, String> failing(Random random, String value) {
    return Map.of(
        "p/Main.java",
        "class Main { static Object run() { try { new C(); return 0; } catch (Throwable e) { return"
            + " e.getClass().getName(); } } }",
        "lib/C.java",
        "class C { static final int ZERO = 0, N = -1; %s Object unused = %s; }"
            .formatted(any(random, List.of("", "static", "static final")), value));
  }

  static Stream<Arguments> failingLibraries() {
    Random random = new Random(7919);
    return Stream.of(
            "1 / ZERO",
            "1 % (2 - 2)",
            "1 / (int) 0.5",
            "new int[N]",
            "new int[1 - 2]",
            "new int[1 << 31]",
            "new int[(byte) 200]",
            "new int[Integer.MAX_VALUE]",
            "new int[][] {new int[N]}",
            "(new int[1])[1]",
            "(String) (Object) 1",
            "(Integer) null + 1",
            "((C) null).own; final int own = 1")
        .map(value -> Arguments.argumentSet(value, failing(random, value)));
  }

  static Stream<Arguments> libraries() {
    Map<String, Function<Random, Map<String, String>>> kinds =
        new TreeMap<>(
            Map.of(
                "namesakes",
                GeneratedLibrariesTest::namesakes,
                "strays",
                GeneratedLibrariesTest::strays,
                "copies",
                GeneratedLibrariesTest::copies,
                "late helpers",
                GeneratedLibrariesTest::lateHelpers,
                "initialisers",
                GeneratedLibrariesTest::initialisers,
                "serialised",
                GeneratedLibrariesTest::serialised));
    return kinds.keySet().stream()
        .flatMap(
            kind ->
                IntStream.rangeClosed(1, 12)
                    .mapToObj(
                        seed ->
                            Arguments.argumentSet(
                                kind + " " + seed,
                                kinds.get(kind).apply(new Random(seed * 7919L)))));
  }

  private Object resultByPlainJavac() throws IOException, ReflectiveOperationException {
    Path classes = Files.createDirectory(folder.resolve("classes"));
    String sourcePath =
        Stream.of("p", "lib", "lib2")
            .map(root -> folder.resolve(root).toString())
            .collect(Collectors.joining(File.pathSeparator));
    String[] arguments = {
      "-proc:none",
      "-cp",
      classes.toString(),
      "-d",
      classes.toString(),
      "-sourcepath",
      sourcePath,
      folder.resolve("p/Main.java").toString()
    };
    assertEquals(0, ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments));
    try (URLClassLoader loader = new URLClassLoader(new URL[] {classes.toUri().toURL()}, null)) {
      return PackTest.result(loader);
    }
  }

  @ParameterizedTest
  @MethodSource({"libraries", "failingLibraries"})
  void packedDoesTheSame(Map<String, String> files)
      throws IOException, ReflectiveOperationException {
    files.forEach((name, text) -> Support.write(folder.resolve(name), text));
    Source packed =
        new Library(List.of(folder.resolve("lib"), Files.createDirectories(folder.resolve("lib2"))))
            .read(folder.resolve("p/Main.java"), Problem.PLAIN)
            .get(0);
    assertEquals(
        resultByPlainJavac(),
        PackTest.result(List.of(new Source("Main.java", packed.text()))),
        packed.text());
  }

  @Test
  void aConstructorThatWouldWinIsRefusedByName() {
    Support.write(
        folder.resolve("lib/a/Box.java"),
        "package a; public class Box { public Box(long x) {} Box(int x) {} public static Box one()"
            + " { return new Box(1); } }");
    Support.write(
        folder.resolve("p/Main.java"),
        "class Main { Object[] both = {new a.Box(1), a.Box.one()}; public static void main(String[]"
            + " a) {} }");
    assertContains(
        assertThrows(
                BadInput.class,
                () ->
                    new Library(List.of(folder.resolve("lib")))
                        .read(folder.resolve("p/Main.java"), Problem.PLAIN))
            .getMessage(),
        "Box would mean something else");
  }
}
