package kit.exec.run;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.time.Duration;
import java.util.List;
import kit.Support;
import kit.base.Data;
import kit.exec.Ending;
import kit.exec.Run;
import kit.exec.Workspace;
import kit.exec.compile.Source;
import kit.judge.Submissions;
import kit.problem.Problem;
import kit.problem.Templates;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In a reused JVM, each input must meet what it would in a fresh one. */
class ReusableTest {
  private static final Duration PATIENCE = Duration.ofMinutes(2);

  private static List<Run> search(String code, long steps) {
    try (Workspace scratch = Support.WORKSPACE.part()) {
      List<Data> inputs = List.of(Data.of("1\n"), Data.of("2\n"), Data.of("1\n"));
      return Submissions.program(new Source("Main.java", code), Problem.PLAIN, scratch)
          .search(inputs, PATIENCE, new SearchOptions(steps, 0));
    }
  }

  private static String program(String members, String body) {
    return "import java.util.*; class Main { "
        + members
        + " public static void main(String[] a) throws Exception { "
        + body
        + " } }";
  }

  private static List<String> outputs(String code) {
    return search(code, Long.MAX_VALUE).stream().map(run -> run.output().text().strip()).toList();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          static int n;                                                   | n
          static final int[] N = {0};                                     | N[0]
          static class Box { static long n; }                             | Box.n
          static class Top { static int n; } static class Low extends Top {} | Low.n
          interface Box { int[] N = {0}; }                                | Box.N[0]
          enum Box { ONE; int n; }                                        | Box.ONE.n
          """)
  void noStaticStateIsLeft(String members, String variable) {
    String body =
        variable + " += new Scanner(System.in).nextInt(); System.out.println(" + variable + ");";
    assertEquals(List.of("1", "2", "1"), outputs(program(members, body)));
  }

  @Test
  void aClassIsSetUpOnItsFirstUse() {
    String late =
        "static class Late { static int n = new Scanner(System.in).nextInt(); static {"
            + " System.out.print(\"b\"); } }";
    assertEquals(
        List.of("ab1", "ab2", "ab1"),
        outputs(program(late, "System.out.print(\"a\"); System.out.print(Late.n);")));
  }

  @Test
  void theStartingFilesOutputOutlivesAnExit() {
    String code = Templates.startingFile("out.println(in.nextInt()); System.exit(0);");
    assertEquals(List.of("1", "2", "1"), outputs(code));
    Support.assertRun(
        Support.run(
            Submissions.program(new Source("Main.java", code), Problem.PLAIN, Support.WORKSPACE),
            "4"),
        0,
        "4",
        "");
  }

  @Test
  void aHaltRunsNoHook() {
    String body =
        "Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.print(1)));"
            + " Runtime.getRuntime().halt(0);";
    assertEquals(List.of("", "", ""), outputs(program("", body)));
  }

  @Test
  void noCatchSwallowsTheEndOfTheSteps() {
    String body =
        "int n = new Scanner(System.in).nextInt(); try { while (n == 2) try { while (n == 2) {} }"
            + " catch (Throwable t) {} } catch (Throwable t) {}";
    assertEquals(
        List.of(Ending.FINISHED, Ending.OUT_OF_STEPS, Ending.FINISHED),
        search(program("", body), 1000).stream().map(Run::ending).toList());
  }
}
