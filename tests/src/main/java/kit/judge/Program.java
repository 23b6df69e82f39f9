package kit.judge;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import kit.check.Checker;
import kit.check.Finding;
import kit.exec.Parallel;
import kit.exec.Run;
import kit.exec.Runner;
import kit.exec.Workspace;
import kit.problem.Fixture;
import kit.problem.Settings;
import kit.problem.Settings.Key;
import kit.source.CompileError;
import kit.source.Compiler;
import kit.source.Outline;

/** A submission with a main method. Each fixture is the stdin of a JVM of its own. */
public record Program(Runner runner) implements Submission {
  public static Program compile(Outline outline, Settings settings, Workspace workspace) {
    Path classes = Compiler.compile(List.of(outline.source()), settings, workspace);
    List<String> mains = outline.mainClasses();
    // Where the judge calls a method, its class is the one with that method and not with main.
    boolean named = settings.has(Key.CLASS) && !settings.has(Key.METHOD);
    if (named) outline.requireJudgesClass(settings, mains, "main");
    if (mains.isEmpty()) throw new CompileError(outline.source().name() + " has no main method");
    String main = named ? settings.get(Key.CLASS) : mains.get(0);
    return new Program(
        new Runner(workspace, settings, classes.toString(), outline.qualified(main)));
  }

  public Run run(String stdin) {
    return runner.run(runner.workspace().write(stdin));
  }

  @Override
  public void judge(List<Fixture> fixtures, Consumer<Result> results) {
    Parallel.map(fixtures, fixture -> check(fixture, run(fixture.input())), results);
  }

  /** The result of a run on the fixture's input. */
  public Result check(Fixture fixture, Run run) {
    Finding finding =
        run.ending().accepted()
            ? new Checker(runner.settings()).check(fixture.expected(), run.stdout())
            : run.ending();
    return new Result(
        fixture, finding.accepted() ? finding : finding.and(run.stderr()), run.time());
  }
}
