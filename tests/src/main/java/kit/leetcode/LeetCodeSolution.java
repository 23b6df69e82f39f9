package kit.leetcode;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.function.Consumer;
import kit.check.Finding;
import kit.check.Verdict;
import kit.exec.Workspace;
import kit.judge.Result;
import kit.judge.Submission;
import kit.leetcode.Session.Graded;
import kit.problem.Fixture;
import kit.problem.Settings;
import kit.source.Outline;

/** A submission that is called as LeetCode calls it: all cases of all fixtures in one JVM. */
public record LeetCodeSolution(
    Outline outline, Path classes, Settings settings, Workspace workspace) implements Submission {

  public static LeetCodeSolution compile(Outline outline, Settings settings, Workspace workspace) {
    Path classes = Environment.compile(outline, settings, workspace);
    outline.requireJudgesClass(settings, outline.classes(), "the solution");
    return new LeetCodeSolution(outline, classes, settings, workspace);
  }

  @Override
  public void judge(List<Fixture> fixtures, Consumer<Result> results) {
    Api api = new EntryPoint(outline, settings, Workspace.loader(classes)).find(fixtures.get(0));
    Session session = new Session(api, classes, settings, workspace);
    List<List<Case>> cases = fixtures.stream().map(fixture -> Case.all(fixture, api)).toList();
    Queue<Graded> pending = new ArrayDeque<>(withFirstFailureDiagnosed(from(0, cases), session));
    for (int i = 0; i < fixtures.size(); i++) {
      // A case that ends its JVM ends its fixture too; the next fixture gets a new one.
      if (pending.isEmpty()) pending.addAll(session.grade(from(i, cases)));
      results.accept(take(pending, fixtures.get(i), cases.get(i).size()));
    }
  }

  private static List<Case> from(int fixture, List<List<Case>> cases) {
    return cases.stream().skip(fixture).flatMap(List::stream).toList();
  }

  /** Takes a fixture's cases off the queue. Its finding is that of the first to fail. */
  private static Result take(Queue<Graded> pending, Fixture fixture, int cases) {
    Finding finding = Finding.ACCEPTED;
    Duration time = Duration.ZERO;
    for (int i = 0; i < cases && !pending.isEmpty(); i++) {
      Graded graded = pending.remove();
      time = time.plus(graded.time());
      if (finding.accepted()) finding = graded.finding();
    }
    return new Result(fixture, finding, time);
  }

  private List<Graded> withFirstFailureDiagnosed(List<Case> cases, Session session) {
    List<Graded> graded = new ArrayList<>(session.grade(cases));
    int first = (int) graded.stream().takeWhile(each -> each.finding().accepted()).count();
    if (first > 0 && first < graded.size()) {
      Graded failed = graded.get(first);
      Finding finding = diagnose(failed, cases.subList(0, first), session);
      graded.set(first, new Graded(failed.input(), finding, failed.time()));
    }
    return graded;
  }

  /** Runs a failed case alone. If it passes there, the earlier cases left something behind. */
  private Finding diagnose(Graded failed, List<Case> earlier, Session session) {
    Finding finding = failed.finding();
    if (!session.grade(List.of(failed.input())).get(0).finding().accepted()) return finding;
    List<String> watched = outline.classes().stream().map(outline::qualified).toList();
    List<String> fields = session.changedFields(earlier, watched);
    if (fields.isEmpty()) {
      return finding.and(List.of("it passes alone, though no static field has changed"));
    }
    String cause = "it passes alone; static state carried over in " + String.join(", ", fields);
    return new Finding(Verdict.WA, finding.answer(), finding.details()).and(List.of(cause));
  }
}
