package kit.leetcode;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import kit.leetcode.Session.Graded;
import kit.pipeline.Finding;
import kit.pipeline.Fixture;
import kit.pipeline.Outline;
import kit.pipeline.Result;
import kit.pipeline.Settings;
import kit.pipeline.Submission;
import kit.pipeline.Verdict;
import kit.pipeline.Workspace;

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
    boolean diagnosed = false;
    // A case that ends its JVM ends its fixture too; the next fixture gets a new one.
    for (int next = 0; next < fixtures.size(); ) {
      List<Case> batch = cases.stream().skip(next).flatMap(List::stream).toList();
      List<Graded> graded = session.grade(batch);
      for (int start = 0; start < graded.size(); start += cases.get(next++).size()) {
        Finding finding = Finding.ACCEPTED;
        Duration time = Duration.ZERO;
        for (int i = start; i < Math.min(start + cases.get(next).size(), graded.size()); i++) {
          time = time.plus(graded.get(i).time());
          if (!finding.accepted() || graded.get(i).finding().accepted()) continue;
          finding = graded.get(i).finding();
          if (!diagnosed && i > 0) finding = diagnose(graded.get(i), batch.subList(0, i), session);
          diagnosed = true;
        }
        results.accept(new Result(fixtures.get(next), finding, time));
      }
    }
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
