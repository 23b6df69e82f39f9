package kit.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Optional;
import kit.base.BadInput;
import kit.base.Data;
import kit.base.Text;
import kit.build.CompileError;
import kit.build.Source;
import kit.check.Finding;
import kit.exec.Run;
import kit.exec.Workspace;
import kit.judge.Report;
import kit.judge.Submission;
import kit.judge.Submissions;
import kit.problem.Fixture;
import kit.problem.Problem;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "run",
    sortOptions = false,
    description = {
      "Run FILE on stdin as the judge would, and print its output.",
      "The time goes to stderr. PROBLEM only gives the limits. Exit status 1 if the run fails."
    })
final class RunCommand extends KitCommand {
  @Mixin private Attempt attempt;

  @Override
  boolean run(Workspace workspace, PrintWriter out) {
    Problem problem = attempt.problemIfAny(workspace);
    List<Source> sources = Source.readAll(attempt.file(problem));
    if (System.console() != null) err().println("Type the input, and end it with Ctrl-D.");
    Path typed = workspace.write("");
    try {
      Files.copy(System.in, typed, StandardCopyOption.REPLACE_EXISTING);
      Data input =
          problem.cleaned(new Fixture("stdin", Data.of(typed).named("stdin")), workspace).input();
      Submission submission = Submissions.compile(sources, problem, Optional.of(input), workspace);
      Run run = submission.run(input, workspace);
      try (InputStreamReader printed = new InputStreamReader(run.output().open(), UTF_8)) {
        printed.transferTo(out);
      }
      out.flush();
      Finding finding = submission.grade(new Fixture("stdin", input), run);
      (finding.accepted() ? run.notes() : finding.details()).forEach(err()::println);
      err()
          .println(
              (finding.accepted() ? "Took " : finding.verdict() + " after ")
                  + Text.seconds(run.time())
                  + " of "
                  + Text.seconds(problem.limits().time())
                  + ".");
      return finding.accepted();
    } catch (CompileError e) {
      Report.print(e, err());
      return false;
    } catch (IOException e) {
      throw BadInput.unreadable("stdin", e);
    }
  }
}
