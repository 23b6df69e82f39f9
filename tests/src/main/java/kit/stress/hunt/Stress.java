package kit.stress.hunt;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import kit.base.Progress;
import kit.base.Text;
import kit.exec.Workspace;
import kit.judge.Report;
import kit.judge.Result;
import kit.judge.Submission;
import kit.problem.Fixture;
import kit.problem.Problem;
import kit.stress.describe.Constraints;
import kit.stress.generate.GenerateMethod;
import kit.stress.shrink.Outcome;
import kit.stress.shrink.Shrinker;
import kit.why.Why;

/**
 * A whole stress test: the fixtures, then the hunt, then what can be said.
 *
 * @param domain of a bundled problem
 * @param size that of every input, if it is fixed
 * @param save whether to add a finding to the problem's fixtures
 */
public record Stress(
    Problem problem,
    Path file,
    Optional<Path> reference,
    Optional<Path> generator,
    Optional<Domain> domain,
    OptionalInt size,
    Duration budget,
    long seed,
    boolean save,
    boolean why) {
  /** How long to look for a smaller input than a fixture that fails and is short. */
  private static final Duration SECOND_LOOK = Duration.ofSeconds(2);

  /** Returns whether nothing was found. */
  public boolean run(Workspace workspace, Progress progress, PrintWriter out) {
    Optional<GenerateMethod> method = generator.flatMap(GenerateMethod::of);
    BooleanSupplier hunt = () -> hunt(Lineup.of(this, method, workspace), workspace, progress, out);
    return method.map(guard -> guard.guard(hunt::getAsBoolean)).orElseGet(hunt::getAsBoolean);
  }

  private boolean hunt(Lineup lineup, Workspace workspace, Progress progress, PrintWriter out) {
    Trial trial = lineup.trial();
    lineup.constraints().ifPresent(constraints -> constraints.notes().forEach(out::println));
    Optional<Result> failed = firstFailure(trial.attempt().submission(), lineup.fixtures(), out);
    boolean brief = failed.isPresent() && failed.get().fixture().input().size() < 1000;
    Hunt hunt = new Hunt(trial, lineup.generator(), progress);
    Optional<Shrinker.Shrunk> find =
        hunt.run(brief ? Collections.min(List.of(budget, SECOND_LOOK)) : budget)
            .filter(
                found -> failed.isEmpty() || HuntReport.isSmaller(found, failed.get().fixture()));
    hunt.notes().forEach(out::println);
    List<Fixture> passing = new ArrayList<>(hunt.passing());
    lineup.fixtures().stream()
        .takeWhile(each -> failed.isEmpty() || each != failed.get().fixture())
        .forEach(passing::add);
    Why watcher = new Why(trial.attempt().submission(), workspace);
    Function<Result, List<String>> explain =
        result -> why ? watcher.explain(result, passing) : List.of();
    if (find.isEmpty() && failed.isPresent()) {
      explain.apply(failed.get()).forEach(line -> out.println("  " + line));
      out.printf(
          "%s on %s, and on no smaller input that was found.%n",
          failed.get().finding().verdict(), Text.show(failed.get().fixture().name()));
      return false;
    }
    if (find.isEmpty() && (trial.large() || trial.reference().isEmpty())) {
      Outcome slowest = hunt.slowest();
      if (slowest.failed()) {
        find = Optional.of(new Shrinker.Shrunk(slowest, "not shrunk"));
      } else {
        out.println(Report.slowest("in a fresh JVM", slowest.run().time(), trial.limits()));
      }
    }
    List<String> caveat = lineup.constraints().map(Constraints::caveat).orElse(List.of());
    find.ifPresent(
        found ->
            new HuntReport(problem, seed, caveat, save, out)
                .print(found, explain.apply(found.outcome().result())));
    String nothing =
        trial.reference().isEmpty() ? "No crash and no limit passed" : "No disagreement";
    if (find.isEmpty()) out.printf("%s in %,d cases (seed %d).%n", nothing, hunt.tried(), seed);
    return find.isEmpty();
  }

  private static Optional<Result> firstFailure(
      Submission submission, List<Fixture> fixtures, PrintWriter out) {
    List<Result> failures = new ArrayList<>();
    submission.judge(fixtures, result -> result.finding().accepted() || !failures.add(result));
    for (Result result : failures) {
      out.println(
          result.finding().verdict()
              + " on the fixture "
              + Text.show(result.fixture().name())
              + ":");
      result
          .finding()
          .and(Report.input(result.fixture().input(), UnaryOperator.identity()))
          .details()
          .forEach(line -> out.println("  " + line));
    }
    return failures.stream().findFirst();
  }
}
