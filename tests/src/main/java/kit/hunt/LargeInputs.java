package kit.hunt;

import static java.util.stream.Collectors.joining;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Future;
import java.util.function.Function;
import kit.base.Data;
import kit.base.Text;
import kit.exec.Ending;
import kit.exec.Parallel;
import kit.hunt.shrink.Input;
import kit.hunt.shrink.Outcome;
import kit.hunt.shrink.Shrinker.Shrunk;
import kit.input.choice.InputShape;
import kit.problem.Fixture;

/** Tries what a jury would: the largest inputs, in one shape after another. */
final class LargeInputs {
  /** How long a slow reference may take to settle a suspicion. */
  private static final Duration PATIENCE = Duration.ofSeconds(8);

  private final Trial trial;
  private final RandomInputs source;
  private final Tally tally;
  private final Confirmer confirmer;
  private final Function<Fixture, List<String>> suspects;
  private final Set<Integer> seen = new HashSet<>();
  private final Set<InputShape> unreached = EnumSet.allOf(InputShape.class);
  private final Set<InputShape> unmade = EnumSet.allOf(InputShape.class);

  /** Whether there is a reference, and it has not been too slow yet. */
  private boolean asking;

  private Set<InputShape> idle = Set.of();

  private long largest;
  private boolean cut;

  /** Suspects tells what overflows in a watched run. */
  LargeInputs(
      Trial trial,
      RandomInputs source,
      Tally tally,
      Confirmer confirmer,
      Function<Fixture, List<String>> suspects) {
    this.trial = trial.ofLarge();
    this.source = source;
    this.tally = tally;
    this.confirmer = confirmer;
    this.suspects = suspects;
    asking = trial.reference().isPresent();
  }

  /** Each round has each shape once. It tries one input however little time there is. */
  Optional<Shrunk> run(int size, int rounds, Duration budget) {
    long deadline = System.nanoTime() + budget.toNanos();
    try {
      for (int round = 0; round < rounds; round++) {
        int turn = round;
        for (InputShape shape : InputShape.values()) {
          if (idle.contains(shape)) continue;
          confirmer.progress().show("trying a large input: " + shape);
          unreached.remove(shape);
          Optional<Shrunk> find =
              source.large(shape, round, size).flatMap(large -> attempt(shape, turn, large));
          if (find.isPresent() || System.nanoTime() > deadline) return find;
        }
      }
      return Optional.empty();
    } finally {
      confirmer.progress().clear();
    }
  }

  private Optional<Shrunk> attempt(InputShape shape, int round, RandomInputs.Large large) {
    Input input = large.input();
    if (shape == InputShape.RANDOM) {
      idle = large.idle();
      unreached.removeAll(idle);
      unmade.removeAll(idle);
    }
    if (trial.screened(List.of(input)).isEmpty()) return Optional.empty();
    unmade.remove(shape);
    if (!seen.add(input.text().hashCode())) return Optional.empty();
    Optional<Future<List<String>>> watched =
        asking ? Optional.empty() : Optional.of(Parallel.start(() -> watch(input)));
    Outcome outcome = (asking ? trial : trial.alone()).search(input, trial.limits().time());
    Optional<List<String>> lines = watched.map(Parallel::join);
    tally.note(outcome);
    if (outcome.dropped()) return Optional.empty();
    largest = Math.max(largest, large.size());
    cut |= large.cut();
    if (outcome.failed()) return confirmer.confirmAndShrink(trial, outcome, tally);
    if (tally.suspicion().isEmpty()) {
      Growth.tooSteep(
              trial,
              outcome,
              large.size(),
              size -> source.large(shape, round, size).map(RandomInputs.Large::input))
          .ifPresent(tally::suspect);
    }
    if (outcome.expected().isPresent()) return Optional.empty();
    // A reference that throws may only be refusing this one input.
    asking &= outcome.answer().filter(run -> run.ending() == Ending.CRASHED).isPresent();
    return settle(input, lines.orElseGet(() -> watch(input)));
  }

  private List<String> watch(Input input) {
    return tally.suspicion().isPresent()
        ? List.of()
        : suspects.apply(new Fixture("stress", Data.of(input.text())));
  }

  /** An overflow is worth a longer wait for the reference, which may prove it wrong or harmless. */
  private Optional<Shrunk> settle(Input input, List<String> overflows) {
    if (overflows.isEmpty() || !trial.vouchesFor(input)) return Optional.empty();
    Optional<Outcome> settled = trial.reference().map(any -> trial.confirm(input, PATIENCE));
    if (settled.filter(Outcome::failed).isPresent()) {
      return settled.map(outcome -> new Shrunk(outcome, "not shrunk, as the reference is slow"));
    }
    if (settled.filter(outcome -> outcome.dropped() || outcome.expected().isPresent()).isEmpty()) {
      tally.suspect(new Suspicion(input, "with no answer to check it by", overflows));
    }
    return Optional.empty();
  }

  /** The size of the largest input that counted. */
  long largest() {
    return largest;
  }

  /** Whether any was smaller than the statement allows. */
  boolean isCut() {
    return cut;
  }

  /** The shapes that it has not tried, and why. */
  List<String> untried() {
    List<String> lines = new ArrayList<>();
    List<InputShape> illegal = unmade.stream().filter(shape -> !unreached.contains(shape)).toList();
    if (!unreached.isEmpty()) {
      lines.add(
          "Not tried, for want of time: large inputs of the shapes " + listed(unreached) + ".");
    }
    if (!illegal.isEmpty()) {
      lines.add(
          "Not tried, as none was legal: large inputs of the shapes " + listed(illegal) + ".");
    }
    if (cut || !illegal.isEmpty()) {
      source
          .filters()
          .forEach(
              line ->
                  lines.add(
                      "The kit can only filter inputs by '"
                          + Text.show(line)
                          + "', which kept it from some large ones."));
    }
    return lines;
  }

  private static String listed(Collection<InputShape> shapes) {
    return shapes.stream().map(InputShape::toString).collect(joining("; "));
  }
}
