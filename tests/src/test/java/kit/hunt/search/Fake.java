package kit.hunt.search;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import kit.Support;
import kit.base.BadInput;
import kit.base.Data;
import kit.exec.Ending;
import kit.exec.Footprint;
import kit.exec.Jvm;
import kit.exec.Run;
import kit.exec.Workspace;
import kit.exec.compile.Classes;
import kit.exec.compile.Source;
import kit.exec.run.Runner;
import kit.input.choice.Choices;
import kit.input.choice.Recipe;
import kit.judge.Built;
import kit.judge.Submission;
import kit.problem.Fixture;
import kit.problem.Problem;
import kit.problem.compare.Checker;
import kit.problem.compare.Comparison;

/** A program that is a predicate in this JVM: it crashes on the inputs that have the flaw. */
public record Fake(Predicate<String> flaw, Predicate<String> flawWhenReused, Ending ending)
    implements Built {
  Fake(Predicate<String> flaw) {
    this(flaw, flaw, Ending.CRASHED);
  }

  public static Recipe recipe(BiFunction<Random, Integer, Object> generate) {
    return new Recipe() {
      @Override
      public String make(Choices choices, int size) {
        return generate.apply(choices, size).toString();
      }

      @Override
      public BadInput noInputError() {
        return new BadInput("the recipe", "makes nothing");
      }
    };
  }

  Contestant runner() {
    return new Contestant(
        "Fake.java",
        new Submission(Problem.PLAIN, List.of(), this, Support.WORKSPACE),
        Support.WORKSPACE);
  }

  Trial trial() {
    return new Trial(runner(), Optional.empty());
  }

  private Runner running(Predicate<String> fails) {
    return (inputs, limits, cutoff, scratch) ->
        inputs.stream()
            .map(input -> run(fails.test(input.text()) ? ending : Ending.FINISHED))
            .toList();
  }

  @Override
  public Classes classes() {
    return new Classes(Map.of());
  }

  @Override
  public Runner fresh(Classes classes, Jvm jvm, long inputBytes, Workspace workspace) {
    return running(flaw);
  }

  @Override
  public Runner reused(Classes code, Jvm jvm, Workspace workspace) {
    return running(flawWhenReused);
  }

  @Override
  public Checker checker(Fixture fixture) {
    return Comparison.EXACT;
  }

  @Override
  public String describe(List<Fixture> fixtures) {
    return "";
  }

  @Override
  public List<Source> sources() {
    return List.of();
  }

  private static Run run(Ending ending) {
    return new Run(
        ending,
        0,
        "",
        Data.of("1"),
        List.of(),
        new Run.Usage(Duration.ZERO, Duration.ZERO, 0, 1, Footprint.NONE),
        List.of());
  }
}
