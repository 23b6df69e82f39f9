package kit.golden;

import static kit.Support.assertAccepted;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import kit.Suite;
import kit.Support;
import kit.exec.compile.Source;
import kit.judge.Submission;
import kit.judge.Submissions;
import kit.problem.Fixture;
import kit.problem.Home;
import kit.problem.Problem;
import kit.problem.compare.Verdict;
import kit.study.pebble.Pebble;
import kit.study.zuma.Zuma;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The evidence that the fixtures bite: RunCompletion.java fails run-completion.in, and so on. */
public class WrongSolutionsTest {
  private static final Path FOLDER = Home.ROOT.resolve("tests/wrong-solutions");

  static List<String> files() throws IOException {
    try (Stream<Path> files = Files.list(FOLDER)) {
      return files
          .map(file -> file.getFileName().toString())
          .filter(n -> n.endsWith(".java"))
          .toList();
    }
  }

  @ParameterizedTest
  @MethodSource("files")
  void passesTheSampleButNotTheFixtureNamedForIt(String file) {
    Problem problem = Support.problem(problemOf(file));
    String name =
        file.replace(".java", "").replaceAll("(?<=.)[A-Z]", "-$0").toLowerCase(Locale.ROOT);
    List<Verdict> verdicts = new ArrayList<>();
    compile(file)
        .judge(
            List.of(problem.cases().named(name), problem.cases().named("sample")),
            result -> verdicts.add(result.finding().verdict()));
    assertEquals(List.of(Verdict.WA, Verdict.AC), verdicts);
  }

  @Test
  void runCompletionGetsItsWellKnownCasesRight() {
    List<String> cases =
        List.of("WRRWWW R", "RBBRRRRRR B", "RWWRRRRRR W", "WRRWW R", "WWGWGW GWBWR");
    Fixture fixture =
        new Fixture("known", new Zuma(Support.WORKSPACE).domain().input(cases), "1\n1\n1\n1\n3\n");
    assertAccepted(compile("RunCompletion.java").judge(fixture));
  }

  @Tag(Suite.SLOW)
  @ParameterizedTest
  @MethodSource("files")
  void stressCatchesItIfItIsWrongWithinTheLimits(String file) {
    boolean rightWithinLimits = file.equals("RemoveStartingRuns.java");
    String seconds = rightWithinLimits ? "5" : Support.PATIENCE;
    Support.Output output =
        Support.kit(
            "stress",
            FOLDER.resolve(file).toString(),
            problemOf(file),
            "--seconds",
            seconds,
            "--time-limit",
            Support.PATIENCE);
    assertEquals(rightWithinLimits ? 0 : 1, output.status(), output.out());
    Support.assertContains(
        output.out(), rightWithinLimits ? "No disagreement" : "WA on this input");
  }

  private static String problemOf(String file) {
    return Source.read(FOLDER.resolve(file)).text().contains("findMinStep")
        ? Zuma.NAME
        : Pebble.NAME;
  }

  public static Submission compile(String file) {
    return Submissions.compile(
        Source.read(FOLDER.resolve(file)), Support.problem(problemOf(file)), Support.WORKSPACE);
  }
}
