package kit.stress;

import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import kit.Support;
import kit.base.BadInput;
import kit.base.Data;
import kit.check.Finding;
import kit.exec.Ending;
import kit.exec.Run;
import kit.exec.Workspace;
import kit.judge.Result;
import kit.judge.Submission;
import kit.problem.Fixture;
import kit.problem.Problem;

/** A program that is a predicate in this JVM: it crashes on the inputs that have the flaw. */
record Fake(Predicate<String> flaw, Predicate<String> flawWhenReused, Ending ending)
    implements Submission {
  Fake(Predicate<String> flaw) {
    this(flaw, flaw, Ending.CRASHED);
  }

  static Recipe recipe(BiFunction<Random, Integer, Object> generate) {
    return new Recipe() {
      @Override
      public String make(Choices choices, int size) {
        return generate.apply(choices, size).toString();
      }

      @Override
      public BadInput barren() {
        return new BadInput("the recipe", "makes nothing");
      }
    };
  }

  Runner runner() {
    return new Runner("Fake.java", this, Support.WORKSPACE);
  }

  /** Without guesses only the edits are at work. */
  Trial trial(boolean guesses) {
    Runner runner = runner();
    if (!guesses) runner.distrust();
    return new Trial(runner, Solver.NONE, Solver.NONE, false);
  }

  @Override
  public Problem problem() {
    return Problem.PLAIN;
  }

  @Override
  public List<Fixture> fixtures(boolean beyondLimits) {
    return List.of();
  }

  @Override
  public String describe(List<Fixture> fixtures) {
    return "";
  }

  private Run run(boolean fails) {
    return new Run(
        fails ? ending : Ending.FINISHED, 0, Data.EMPTY, List.of(), Duration.ZERO, Duration.ZERO);
  }

  @Override
  public Run run(Data input, Workspace workspace) {
    return run(flaw.test(input.text()));
  }

  @Override
  public Finding check(Fixture fixture, Run run) {
    return Submission.ending(run, problem().limits());
  }

  @Override
  public void judge(List<Fixture> fixtures, Predicate<Result> results) {
    throw new UnsupportedOperationException("it has no fixtures");
  }

  @Override
  public List<Run> rehearse(List<Data> inputs, Duration timeLimit) {
    return inputs.stream().map(input -> run(flawWhenReused.test(input.text()))).toList();
  }
}
