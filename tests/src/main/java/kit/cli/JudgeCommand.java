package kit.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import kit.Submissions;
import kit.base.BadInput;
import kit.base.Text;
import kit.exec.Workspace;
import kit.judge.Report;
import kit.judge.Submission;
import kit.problem.Fixture;
import kit.problem.Problem;
import kit.source.Source;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "judge",
    sortOptions = false,
    description = {
      "Judge FILE on the cases of PROBLEM.",
      "A program reads stdin; a LeetCode file is called as LeetCode calls it. The last line"
          + " starts with the verdict: AC, WA, PE, TLE, MLE, OLE, RE or CE. The options override"
          + " the problem's own settings. This is no sandbox: judge only code that you trust."
    })
final class JudgeCommand extends KitCommand {
  @Mixin private Attempt attempt;

  @Option(
      names = "--only",
      paramLabel = "NAME",
      description = "Only the cases whose names contain NAME.")
  private String only = "";

  @Option(names = "--fail-fast", description = "Stop at the first failure.")
  private boolean failFast;

  @Option(names = "--beyond-limits", description = "Include the cases in beyond-limits/.")
  private boolean beyondLimits;

  /** The case that failed first in the last round of a watch. */
  private volatile String failed = "";

  @Override
  boolean run(Workspace workspace, PrintWriter out) {
    Problem problem = attempt.problem(workspace);
    Submission submission =
        Submissions.compile(
            Source.readAll(attempt.file(problem)), problem, Optional.empty(), workspace);
    List<Fixture> fixtures = chosen(submission);
    Report report = new Report(submission, fixtures, workspace::aliased, out);
    submission.judge(fixtures, result -> report.add(result) || !failFast);
    failed = report.firstFailure().orElse("");
    return report.close();
  }

  private List<Fixture> chosen(Submission submission) {
    List<Fixture> all = submission.fixtures(beyondLimits);
    Path where = submission.problem().path();
    if (all.isEmpty()) {
      throw new BadInput(
          where,
          submission.problem().isStatement()
              ? "found no Input and Output for a LeetCode file, expected a statement"
              : "found no .in and .out pairs");
    }
    List<Fixture> chosen =
        all.stream()
            .filter(fixture -> fixture.name().contains(only))
            .sorted(Comparator.comparing(fixture -> !fixture.name().equals(failed)))
            .toList();
    if (chosen.isEmpty())
      throw new BadInput(where, "found no case with '" + Text.show(only) + "' in its name");
    return chosen;
  }
}
