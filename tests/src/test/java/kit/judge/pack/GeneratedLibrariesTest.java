package kit.judge.pack;

import static kit.Support.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import kit.Support;
import kit.base.BadInput;
import kit.exec.compile.Source;
import kit.problem.Problem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Libraries whose members share names, with any access: packed, each does what javac makes of it.
 */
class GeneratedLibrariesTest {
  private static final List<String> ACCESS = List.of("public ", "", "", "protected ", "private ");

  @TempDir Path folder;

  private static String any(Random random, List<String> options) {
    return options.get(random.nextInt(options.size()));
  }

  private static Map<String, String> files(Random random) {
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
    return Map.of("p/Main.java", main, "lib/Base.java", base, "lib/Middle.java", middle);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12})
  void packedDoesTheSame(int seed) throws ReflectiveOperationException {
    Map<String, String> files = files(new Random(seed * 7919L));
    files.forEach((name, text) -> Support.write(folder.resolve(name), text));
    Source packed =
        new Library(List.of(folder.resolve("lib")))
            .read(folder.resolve("p/Main.java"), Problem.PLAIN)
            .get(0);
    assertEquals(
        PackTest.result(
            files.keySet().stream().map(name -> Source.read(folder.resolve(name))).toList()),
        PackTest.result(List.of(new Source("Main.java", packed.text()))),
        packed.text());
  }

  @Test
  void aConstructorThatWouldWinIsRefusedByName() {
    Support.write(
        folder.resolve("lib/Box.java"),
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
