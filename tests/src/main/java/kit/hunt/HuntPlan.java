package kit.hunt;

import java.io.PrintWriter;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Future;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import kit.base.Data;
import kit.base.Progress;
import kit.base.Text;
import kit.exec.Parallel;
import kit.exec.Workspace;
import kit.hunt.shrink.Input;
import kit.hunt.shrink.Outcome;
import kit.hunt.shrink.Shrinker.Shrunk;
import kit.input.choice.ShapedDice;
import kit.input.constraint.Reading;
import kit.input.model.Maker;
import kit.judge.Report;
import kit.judge.Result;
import kit.judge.why.Why;
import kit.problem.Fixture;
import kit.problem.Settings.Key;
import kit.problem.compare.Finding;
import kit.problem.compare.Verdict;

/**
 * A stress test in its order: the fixtures, small inputs, the largest, more small ones, the report.
 */
final class HuntPlan {
  /** How long to look for a smaller input than a fixture that fails and is short. */
  private static final Duration SECOND_LOOK = Duration.ofSeconds(2);

  /** The largest inputs wait for so many small ones, or for this part of the time. */
  private static final int SMALL_FIRST = 20_000;

  private static final int SMALL_SHARE = 5;

  private final Stress stress;
  private final HuntSetup setup;
  private final Trial trial;
  private final PrintWriter out;
  private final HuntReport report;
  private final Why why;
  private final Workspace workspace;
  private final Hunt hunt;
  private final Optional<LargeInputs> largest;
  private final List<Fixture> passed = new ArrayList<>();

  /** The explanations that are under way, by their inputs. */
  private final Map<String, Future<List<String>>> profiles = new HashMap<>();

  HuntPlan(
      Stress stress, HuntSetup setup, Progress progress, Workspace workspace, PrintWriter out) {
    this.stress = stress;
    this.setup = setup;
    this.out = out;
    this.workspace = workspace;
    trial = setup.trial();
    report = new HuntReport(stress.problem(), stress.seed(), setup::caveat, stress.save(), out);
    why = new Why(trial.attempt().submission(), workspace);
    Confirmer confirmer =
        new Confirmer(
            progress,
            report::announce,
            this::explainAhead,
            find -> report.print(find, List.of()),
            true);
    hunt = new Hunt(trial, setup.inputs().generator(), confirmer);
    Function<Fixture, List<String>> suspects =
        input ->
            stress.why() && !trial.isInteractive()
                ? why.suspects(input, passing(input))
                : List.of();
    largest =
        setup.inputs().generator() instanceof RandomInputs source
            ? Optional.of(new LargeInputs(trial, source, hunt.tally(), confirmer, suspects))
            : Optional.empty();
  }

  /** Returns whether nothing was found. */
  boolean run() {
    out.println("Hunting in " + Text.show(trial.attempt().submission().name()) + ".");
    setup.notes().forEach(out::println);
    Optional<Result> failed = firstFailure();
    Optional<Shrunk> find = failed.isPresent() ? smallerThan(failed.get().fixture()) : search();
    hunt.tally().notes().forEach(out::println);
    if (find.isEmpty() && failed.isPresent()) {
      explain(failed.get()).forEach(line -> out.println("  " + line));
      mend(failed.get().fixture(), failed.get().finding());
      out.printf(
          "%s on %s, and on no smaller input that was found.%n",
          failed.get().finding().verdict(), Text.show(failed.get().fixture().name()));
      return false;
    }
    find = find.or(this::slowest);
    find.ifPresentOrElse(
        found -> report.print(found, explain(found.outcome()), () -> mend(found.outcome())),
        this::printNoFailure);
    return find.isEmpty();
  }

  private Optional<Result> firstFailure() {
    List<Result> failures = new ArrayList<>();
    trial
        .attempt()
        .submission()
        .judge(
            setup.fixtures(),
            result -> {
              if (result.finding().accepted()) passed.add(result.fixture());
              return !result.finding().failed() || !failures.add(result);
            });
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

  private Optional<Shrunk> smallerThan(Fixture failed) {
    Duration budget =
        failed.input().size() < 1000
            ? Collections.min(List.of(stress.budget(), SECOND_LOOK))
            : stress.budget();
    return hunt.run(budget).filter(found -> HuntReport.isSmaller(found, failed));
  }

  private Optional<Shrunk> search() {
    Duration budget = stress.budget();
    if (largest.isEmpty()) return hunt.run(budget);
    if (stress.size().isPresent()) {
      Optional<Shrunk> find =
          largest.get().run(stress.size().getAsInt(), Integer.MAX_VALUE, budget);
      if (find.isEmpty() && hunt.tally().tried() == 0) return hunt.run(Duration.ZERO);
      if (find.isEmpty()) hunt.tally().requireComparisons();
      return find;
    }
    Optional<Shrunk> find = hunt.runOn(budget.dividedBy(SMALL_SHARE), SMALL_FIRST);
    long start = System.nanoTime();
    find =
        find.or(
            () -> largest.get().run(largestSize(), ShapedDice.ROUNDS, budget.minus(hunt.spent())));
    return find.or(() -> hunt.run(budget.minusNanos(System.nanoTime() - start)));
  }

  /** A generator is not asked for more than it is known to bear. */
  private int largestSize() {
    if (setup.inputs().reading().isPresent()) return Stress.MAX_SIZE;
    return stress
        .problem()
        .setting(Key.MAX_SIZE)
        .map(Integer::valueOf)
        .orElse(Math.max(1, hunt.tally().largestSize()));
  }

  /** A reused JVM is warm, so only a fresh one tells how near the limit the slowest input is. */
  private Optional<Shrunk> slowest() {
    if (largest.isEmpty() && trial.reference().isPresent()) return Optional.empty();
    Outcome slowest = trial.alone().confirm(hunt.tally().slowest());
    if (slowest.failed() && !trial.isSure(slowest)) {
      hunt.tally()
          .suspect(Suspicion.of(slowest, "as it is so near the limit that judge may pass it"));
    } else if (slowest.failed()) {
      return Optional.of(new Shrunk(slowest, "not shrunk"))
          .filter(any -> trial.vouchesFor(slowest.input()));
    }
    out.println(Report.slowest("in a fresh JVM", slowest.run().time(), trial.limits()));
    return Optional.empty();
  }

  private void printNoFailure() {
    if (stress.domain().isEmpty()) reach().forEach(out::println);
    hunt.tally().suspicion().ifPresent(report::print);
    if (stress.why() && trial.reference().isEmpty() && !trial.isInteractive()) {
      stress.followUp().afterNoFailure(finishedHunt()).forEach(out::println);
    }
    String nothing =
        trial.reference().isEmpty() ? "No crash and no limit passed" : "No disagreement";
    out.printf("%s in %,d cases (seed %d).%n", nothing, hunt.tally().tried(), stress.seed());
  }

  /** How large the inputs were, and what was not tried. */
  private List<String> reach() {
    String bytes = "The largest input had %,d bytes".formatted(hunt.tally().longest());
    if (largest.isEmpty()) {
      return List.of(bytes + ". Not tried: any size or shape that the generator does not print.");
    }
    Optional<Reading> reading = setup.inputs().reading();
    long size = largest.get().largest();
    List<String> lines = new ArrayList<>();
    lines.add(
        bytes
            + (size == 0
                ? "."
                : (reading.isPresent() ? ", and the longest list %,d items." : ", at the size %,d.")
                    .formatted(size)));
    lines.addAll(largest.get().untried());
    if (stress.size().isPresent()) {
      lines.add("Not tried: other sizes.");
    } else if (reading.isEmpty() && stress.problem().setting(Key.MAX_SIZE).isEmpty()) {
      lines.add(
          "Not tried: larger sizes. Say how large the judge goes with --max-size N, or the key"
              + " max-size.");
    } else if (largest.get().isCut()) {
      lines.add(
          "Not tried: some lengths that the statement allows, as the kit could not make them.");
    }
    if (reading.filter(each -> each.spec().hasOpenCases()).isPresent()) {
      lines.add(
          "Not tried: over "
              + Maker.MAX_OPEN_CASES
              + " cases in one input, as nothing bounds their count.");
    }
    if (reading.filter(each -> !each.guessed().isEmpty()).isPresent()) {
      lines.add("Not tried: anything beyond the bounds that were guessed.");
    }
    return lines;
  }

  private List<Fixture> passing(Fixture like) {
    boolean isLong = like.input().size() > Input.MAX_CHARACTERS;
    return Stream.concat(hunt.tally().passing(isLong).stream(), passed.stream()).toList();
  }

  private List<String> explain(Result failure) {
    return stress.why() ? why.explain(failure, passing(failure.fixture())) : List.of();
  }

  /** To confirm an endless loop takes the time limit, and so does to watch it. */
  private void explainAhead(Outcome failure) {
    if (failure.finding().verdict() == Verdict.TLE) {
      profiles.put(failure.input().text(), Parallel.start(() -> explain(failure.result())));
    }
  }

  private List<String> explain(Outcome failure) {
    return Optional.ofNullable(profiles.get(failure.input().text()))
        .filter(any -> failure.finding().verdict() == Verdict.TLE)
        .map(Parallel::join)
        .orElseGet(() -> explain(failure.result()));
  }

  private void mend(Outcome failure) {
    failure
        .expected()
        .ifPresent(
            answer ->
                mend(
                    new Fixture("stress", Data.of(failure.input().text()), answer),
                    failure.finding()));
  }

  private void mend(Fixture failure, Finding finding) {
    boolean slip = finding.verdict() == Verdict.WA || finding.verdict() == Verdict.RE;
    if (stress.why() && slip && trial.reference().isPresent()) {
      out.flush();
      stress.followUp().afterFailure(finishedHunt(), failure).forEach(out::println);
    }
  }

  private FinishedHunt finishedHunt() {
    return new FinishedHunt(setup, largestSize(), workspace);
  }
}
