package kit.study.bench;

import java.util.List;
import kit.base.Data;
import kit.exec.Run;
import kit.exec.Workspace;
import kit.exec.compile.Source;
import kit.judge.Submission;
import kit.judge.Submissions;
import kit.problem.Fixture;
import kit.problem.Problem;
import kit.study.bench.Workload.Entrant;
import kit.study.bench.Workload.Sample;

/** A program to be timed as a whole process, under the name of its file. */
public record Contender(String name, Submission program) {
  public Contender(Source source, Problem problem, Workspace workspace) {
    this(source.name(), Submissions.program(source, problem, workspace));
  }

  /** Each of them, to run on this fixture. */
  public static List<Entrant> on(Fixture fixture, List<Contender> contenders, Workspace workspace) {
    Fixture onDisk =
        new Fixture(
            fixture.name(),
            Data.of(workspace.file(fixture.input())),
            Data.of(workspace.file(fixture.answer())));
    return contenders.stream()
        .map(each -> new Entrant(each.name(), () -> each.measure(onDisk, workspace)))
        .toList();
  }

  private Sample measure(Fixture fixture, Workspace workspace) {
    try (Workspace scratch = workspace.part()) {
      Run run = program.run(fixture.input(), scratch);
      return new Sample(run.used().clock(), program.grade(fixture, run));
    }
  }
}
