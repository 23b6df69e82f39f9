package kit;

import static kit.Support.WORKSPACE;
import static kit.Support.assertAccepted;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.DynamicContainer.dynamicContainer;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import kit.judge.Result;
import kit.problem.Fixture;
import kit.problem.Problem;
import kit.problem.Settings.Key;
import kit.source.Outline;
import kit.source.Source;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.TestFactory;

/**
 * Judges each problem's solution on each pair in its folder. A new pair or folder needs no code.
 */
@DisplayName("judge-inputs")
class FixturesTest {
  @TestFactory
  @DisplayName("pairs")
  Stream<DynamicNode> everyPair() {
    // Read lazily, so that a broken folder fails its own problem and no other.
    return Home.problemNames().stream()
        .map(name -> dynamicContainer(name, Stream.of(name).flatMap(FixturesTest::tests)));
  }

  private static Stream<DynamicNode> tests(String name) {
    Problem problem = Home.problem(name);
    if (!problem.settings().has(Key.SOLUTION)) {
      return Stream.of(
          dynamicTest("has pairs", () -> assertFalse(problem.allFixtures().isEmpty())));
    }
    List<Fixture> fixtures = problem.allFixtures();
    Source solution = Home.solution(name);
    boolean hasMain = !new Outline(solution).mainClasses().isEmpty();
    List<DynamicNode> tests = new ArrayList<>();
    for (Fixture fixture : hasMain ? fixtures : List.<Fixture>of()) {
      tests.add(
          dynamicTest(fixture.name(), () -> assertAccepted(Support.program(name).judge(fixture))));
    }
    if (!hasMain || problem.settings().has(Key.METHOD)) {
      Stream<DynamicNode> called = Stream.of(name).flatMap(unused -> asOnLeetCode(name, fixtures));
      tests.add(dynamicContainer("pasted as Solution.java", called));
    }
    return tests.stream();
  }

  private static Stream<DynamicNode> asOnLeetCode(String name, List<Fixture> fixtures) {
    Source pasted = new Source("Solution.java", Home.solution(name).text());
    List<Result> results = new ArrayList<>();
    Submissions.compile(pasted, Support.patientSettings(name), WORKSPACE)
        .judge(fixtures, results::add);
    return results.stream()
        .map(
            result -> dynamicTest(result.fixture().name(), () -> assertAccepted(result.finding())));
  }
}
