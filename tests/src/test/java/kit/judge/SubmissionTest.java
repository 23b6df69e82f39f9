package kit.judge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static kit.Support.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import kit.Support;
import kit.UserFolder;
import kit.base.BadInput;
import kit.base.Data;
import kit.exec.Ending;
import kit.exec.Run;
import kit.exec.compile.Source;
import kit.exec.run.SearchOptions;
import kit.problem.Fixture;
import kit.problem.Problem;
import kit.problem.Settings;
import kit.problem.Settings.Key;
import kit.problem.compare.Finding;
import kit.problem.compare.Verdict;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** From a built file and an input to a run, and from a run to a finding. */
class SubmissionTest {
  private static final Duration PATIENCE = Duration.ofMinutes(1);

  /** Counts its calls, and fails on the arguments 0 and -1. */
  private static final String COUNTER =
      """
      class Solution {
        static int calls;
        public int f(int n) throws Exception {
          if (n == 0) throw new IllegalStateException("zero");
          if (n == -1) System.exit(0);
          Thread.sleep(n);
          return ++calls;
        }
      }
      """;

  private static Submission build(String code, Problem problem) {
    return Submissions.compile(
        List.of(new Source("Main.java", code)),
        problem.with(Settings.NONE.with(Key.TIME_LIMIT, Support.PATIENCE)),
        Optional.of(Data.of("1\n")),
        Support.WORKSPACE);
  }

  private static Submission build(String code) {
    return build(code, Problem.PLAIN);
  }

  private static List<String> outputs(List<Run> runs) {
    return runs.stream().map(run -> run.output().text()).toList();
  }

  private static String details(Result result) {
    return String.join("\n", result.finding().details());
  }

  @Test
  void theCasesOfAnInputShareAJvmAndTheSlowestGivesTheTime() {
    Run run = Support.run(build(COUNTER), "1\n300\n1\n");
    assertEquals("1\n2\n3\n", run.output().text());
    assertEquals(
        run.calls().stream().map(Run::time).max(Duration::compareTo).orElseThrow(), run.time());
  }

  @Test
  void theFirstCaseThatFailsEndsTheInputAndIsNamed() {
    Result result = build(COUNTER).judge(new Fixture("a", "1\n0\n1\n", "1\n2\n3\n"));
    assertEquals(Verdict.RE, result.finding().verdict());
    assertEquals(1, result.finding().answer());
    assertEquals(
        List.of(Ending.FINISHED, Ending.CRASHED),
        result.run().calls().stream().map(Run::ending).toList());
    assertEquals(Ending.CRASHED, result.run().ending());
    assertContains(details(result), "case 2, at line 2", "zero");
    assertFalse(details(result).contains("passes alone"), details(result));
  }

  @Test
  void aSearchGivesEachInputItsOwnStaticState() {
    List<Data> inputs = List.of(Data.of("1\n1\n"), Data.of("1\n"), Data.of("1\n1\n1\n"));
    assertEquals(
        List.of("1\n2\n", "1\n", "1\n2\n3\n"),
        outputs(build(COUNTER).search(inputs, PATIENCE, SearchOptions.USUAL)));
  }

  @Test
  void aSearchEndsWithTheInputThatEndsItsJvm() {
    List<Run> runs =
        build(COUNTER)
            .search(
                List.of(Data.of("1\n"), Data.of("1\n-1\n1\n"), Data.of("1\n")),
                PATIENCE,
                SearchOptions.USUAL);
    assertEquals(List.of("1\n", "1\n"), outputs(runs));
    assertEquals(Ending.CRASHED, runs.get(1).ending());
  }

  @Test
  void stateIsBlamedOnceAndOnlyAfterAnEarlierCase() {
    List<Fixture> fixtures = Collections.nCopies(3, new Fixture("a", "1\n", "1\n"));
    List<Result> results = new ArrayList<>();
    build(COUNTER).judge(fixtures, results::add);
    Support.assertAccepted(results.get(0));
    assertContains(details(results.get(1)), "static state carried over in", "calls");
    assertEquals(Verdict.WA, results.get(2).finding().verdict());
    assertFalse(details(results.get(2)).contains("passes alone"), details(results.get(2)));
  }

  @Test
  void stateThatEndsTheJvmIsSuspectedThoughItCannotBeNamed() {
    Submission second = build(COUNTER.replace("n == -1", "calls > 0"));
    Result result = second.judge(new Fixture("a", "1\n1\n", "1\n1\n"));
    assertEquals(Verdict.RE, result.finding().verdict());
    assertContains(details(result), "an earlier case may have left static state behind");
  }

  @Test
  void aRunWithNoAnswerIsGradedByHowItEnds() {
    Submission echo = build(UserFolder.program("System.in.transferTo(System.out);"));
    Fixture open = new Fixture("a", Data.of("1\r\n"));
    assertEquals("1\n", new String(echo.observe(open, Support.WORKSPACE).output().bytes(), UTF_8));
    assertEquals(
        Finding.ACCEPTED, echo.grade(open, Run.of(Ending.FINISHED, Data.of("any"), "noise")));
    assertEquals(
        Finding.of(Verdict.RE, "noise"),
        echo.grade(open, Run.of(Ending.CRASHED, Data.EMPTY, "noise")));
    assertThrows(
        BadInput.class, () -> echo.grade(open, Run.of(Ending.UNFIT, Data.EMPTY, "no int")));
  }

  @Test
  void anotherSetupChangesOnlyTheCopy() {
    Submission judged =
        build(UserFolder.program("System.out.print(System.getProperty(\"ONLINE_JUDGE\"));"));
    Submission.Setup own = judged.setup();
    Submission copy =
        judged.with(new Submission.Setup(own.classes(), own.jvm().debugging(), own.limits()));
    assertEquals(
        List.of("null", "true"), outputs(List.of(Support.run(copy, ""), Support.run(judged, ""))));
    assertFalse(copy.isPacked());
    assertEquals(List.of("Main.java"), copy.sources().stream().map(Source::name).toList());
  }

  @Test
  void saysWhatIsMissingWhereThereIsNoCase(@TempDir Path folder) {
    String echo = UserFolder.program("");
    assertContains(refusal(echo, folder), "found no .in and .out pairs");
    assertContains(refusal(COUNTER, folder), "found no .in and .out pairs");
    Path statement = Path.of(Support.write(folder.resolve("statement.txt"), "Count the calls."));
    assertContains(refusal(echo, folder), "found no .in and .out pairs");
    assertContains(refusal(COUNTER, folder), "and no Input and Output for a LeetCode file");
    assertContains(refusal(COUNTER, statement), "found no Input and Output");
    Support.write(folder.resolve("1.in"), "1\n");
    assertContains(refusal(echo, folder), "1.in: found no .out");
  }

  private static String refusal(String code, Path problem) {
    Submission submission = build(code, Problem.open(problem, Support.WORKSPACE).lenient());
    return assertThrows(BadInput.class, () -> submission.requireFixtures(false)).getMessage();
  }
}
