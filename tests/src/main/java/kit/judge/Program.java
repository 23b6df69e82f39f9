package kit.judge;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Predicate;
import kit.base.Data;
import kit.check.Finding;
import kit.exec.Child;
import kit.exec.Jvm;
import kit.exec.Limits;
import kit.exec.Parallel;
import kit.exec.Run;
import kit.exec.Spares;
import kit.exec.Worker;
import kit.exec.Workspace;
import kit.problem.Entry;
import kit.problem.Fixture;
import kit.problem.Problem;
import kit.source.Classes;
import kit.source.CompileError;
import kit.source.Compiler;
import kit.source.Outline;

/** A submission with a main method. Each fixture is the stdin of a JVM of its own. */
public final class Program implements Submission {
  private final Problem problem;
  private final Limits limits;
  private final Workspace workspace;
  private final Referee referee;
  private final Cutoff cutoff;
  private final Path classes;
  private final String main;
  private final Worker rehearsal;

  public Program(List<Outline> files, Problem problem, Workspace workspace) {
    this.problem = problem;
    this.workspace = workspace;
    limits = problem.limits();
    referee = new Referee(problem, workspace);
    cutoff = new Cutoff(limits);
    int release = problem.javaRelease().orElse(Compiler.LOCAL);
    Classes compiled = Compiler.compile(files.stream().map(Outline::source).toList(), release);
    // Where the judge calls a method, its class is the one with that method and not with main.
    String wanted = problem.entry() instanceof Entry.Stdin entry ? entry.className() : "";
    files.forEach(file -> file.requireSubmittable(!wanted.isEmpty()));
    int starts = Math.min(release, Compiler.LOCAL);
    main =
        wanted.isEmpty()
            ? compiled.main(files.get(0).source().name(), starts)
            : required(wanted, compiled.withMain(starts));
    classes = workspace.fill(compiled::write);
    rehearsal = Rehearsal.worker(files, main, limits, workspace);
  }

  private static String required(String wanted, List<Class<?>> mains) {
    if (mains.stream().anyMatch(type -> type.getName().equals(wanted))) return wanted;
    String found = mains.isEmpty() ? "none" : "class " + mains.get(0).getName();
    throw new CompileError(
        "the judge wants public static void main(String[]) in class "
            + wanted
            + ", found "
            + found);
  }

  @Override
  public Problem problem() {
    return problem;
  }

  @Override
  public List<Fixture> fixtures(boolean beyondLimits) {
    return problem.fixtures(beyondLimits);
  }

  @Override
  public String describe(List<Fixture> fixtures) {
    return referee.describe(fixtures);
  }

  /** The command that starts it, for a child's stdin and stdout to be joined to. */
  public List<String> command() {
    return Jvm.command(limits.memoryMb(), classes, main);
  }

  @Override
  public Run run(Data input, Workspace scratch) {
    return cutoff.best(
        () ->
            Spares.run(classes, main, input, limits, cutoff.next(), scratch)
                .orElseGet(
                    () ->
                        new Child(command(), scratch.file(input), scratch.write(""), scratch)
                            .await(limits, cutoff.next())));
  }

  @Override
  public Finding check(Fixture fixture, Run run) {
    Finding finding =
        run.finished() && fixture.answer() != Data.EMPTY
            ? referee.check(fixture, run.output())
            : Submission.ending(run, limits);
    return finding.accepted() ? finding : finding.and(run.notes());
  }

  @Override
  public void judge(List<Fixture> fixtures, Predicate<Result> results) {
    try (Workspace all = workspace.part()) {
      Parallel.map(fixtures, fixture -> judge(fixture, all), results);
    }
  }

  private Result judge(Fixture saved, Workspace all) {
    try (Workspace scratch = all.part()) {
      Fixture fixture = problem.cleaned(saved, scratch);
      if (referee.isInteractive()) {
        Result result = referee.interact(fixture, command(), cutoff, scratch);
        return new Result(saved, result.finding(), result.time());
      }
      Run run = run(fixture.input(), scratch);
      return new Result(saved, check(fixture, run), run.time());
    }
  }

  @Override
  public List<Run> rehearse(List<Data> inputs, Duration timeLimit) {
    List<Run> runs =
        rehearsal.run(
            inputs.stream().map(Data::bytes).toList(), limits.withTime(timeLimit), timeLimit);
    if (timeLimit.equals(limits.time())) runs.forEach(cutoff::note);
    return runs;
  }
}
