package kit.golden;

import static kit.Support.WORKSPACE;
import static kit.Support.assertAccepted;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.DynamicContainer.dynamicContainer;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import kit.Suite;
import kit.Support;
import kit.base.BadInput;
import kit.base.Candidates;
import kit.exec.compile.Source;
import kit.judge.Result;
import kit.judge.Submission;
import kit.judge.Submissions;
import kit.problem.Entry;
import kit.problem.Fixture;
import kit.problem.Home;
import kit.problem.Problem;
import kit.problem.Settings.Key;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.TestFactory;

/**
 * Judges each problem's solution on each pair in its folder. A new pair or folder needs no code.
 */
@DisplayName("judge-inputs")
public class FixturesTest {
  @TestFactory
  @DisplayName("pairs")
  Stream<DynamicNode> everyPair() {
    // Read lazily, so that a broken folder fails its own problem and no other.
    List<String> names = Candidates.prefer(Home.problemNames(), Suite::isNamed);
    return names.stream()
        .map(name -> dynamicContainer(name, Stream.of(name).flatMap(FixturesTest::tests)));
  }

  private static Stream<DynamicNode> tests(String name) {
    Problem problem = Support.problem(name);
    List<Fixture> fixtures = problem.cases().inFiles(true);
    if (fixtures.isEmpty() && problem.statement().isEmpty()) {
      throw new BadInput(name, "found no .in and .out pairs");
    }
    if (problem.setting(Key.SOLUTION).isEmpty()) {
      return Stream.of(
          dynamicTest(
              "has cases",
              () ->
                  assertFalse(
                      fixtures.isEmpty()
                          && problem.statement().orElseThrow().examples().isEmpty())));
    }
    boolean hasMain = Home.solution(problem).outline().hasMain();
    List<DynamicNode> tests = new ArrayList<>();
    for (Fixture fixture : hasMain ? fixtures : List.<Fixture>of()) {
      tests.add(
          dynamicTest(fixture.name(), () -> assertAccepted(Support.program(name).judge(fixture))));
    }
    if (!hasMain || problem.rules().entry() instanceof Entry.Call) {
      Stream<DynamicNode> called = Stream.of(name).flatMap(unused -> asOnLeetCode(problem));
      tests.add(dynamicContainer("pasted as Solution.java", called));
    }
    return tests.stream();
  }

  private static Stream<DynamicNode> asOnLeetCode(Problem problem) {
    Submission pasted =
        Submissions.compile(
            new Source("Solution.java", Home.solution(problem).text()), problem, WORKSPACE);
    List<Result> results = new ArrayList<>();
    pasted.judge(pasted.fixtures(true), results::add);
    return results.stream()
        .map(
            result -> dynamicTest(result.fixture().name(), () -> assertAccepted(result.finding())));
  }
}
