package kit.hunt.shrink;

import java.time.Duration;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import kit.base.Progress;
import kit.exec.Ending;
import kit.problem.compare.Finding;

/** Keeps the smallest failure, while an input offers smaller ones. */
public final class Shrinker {
  /** A step may cost a whole JVM, so even shrinking needs an end. */
  private static final Duration BUDGET = Duration.ofMinutes(2);

  /**
   * How long a run may take before it passes for an endless loop, and how many such are waited for.
   */
  private static final Duration PATIENCE = Duration.ofMillis(100);

  private static final int MAX_TIME_OUTS = 12;

  /** An input that is long or too slow, and has not halved in this time, needs its length. */
  private static final Duration STALL = Duration.ofSeconds(4);

  private long deadline = System.nanoTime() + BUDGET.toNanos();
  private final Set<String> passed = new HashSet<>();
  private final BiFunction<Input, Duration, Outcome> trial;
  private final boolean quick;
  private volatile Progress progress;
  private final boolean endless;
  private final Duration patience;
  private volatile Outcome smallest;
  private long halvedAt = System.nanoTime();
  private int halvedTo;
  private boolean isLong;
  private int timeOuts;
  private int runs;

  /** A failure, and what was done to make it small. */
  public record Shrunk(Outcome outcome, String how) {}

  /** The trial runs an input for so long. Quick tells whether that is cheap enough for guesses. */
  public Shrinker(
      BiFunction<Input, Duration, Outcome> trial,
      Duration limit,
      boolean quick,
      Outcome failure,
      Progress progress) {
    this.trial = trial;
    this.quick = quick;
    this.progress = progress;
    smallest = failure;
    halvedTo = failure.input().text().length();
    isLong = failure.input().isLong();
    endless = failure.run().ending().timedOut();
    Duration needed = failure.answerTime().plus(endless ? Duration.ZERO : failure.run().time());
    patience = Collections.min(List.of(limit, PATIENCE.plus(needed.multipliedBy(10))));
  }

  /** With less time than usual. */
  public Shrinker within(Duration budget) {
    deadline = System.nanoTime() + budget.toNanos();
    return this;
  }

  public Shrunk shrink() {
    // A long input that is too slow is so for its length.
    if (endless && smallest.input().isLong()) {
      return new Shrunk(smallest, "not shrunk");
    }
    Optional<String> other = smallest.input().shrink(this);
    return new Shrunk(smallest, other.orElse(outOfTime() ? "shrunk until time ran out" : "shrunk"));
  }

  /** Whether the input fails in the same way. It is the smallest then. */
  public boolean adopts(Input input) {
    if (outOfTime() || passed.contains(input.text())) return false;
    if (runs++ % 64 == 0 || isLong) {
      progress.show("shrinking: " + smallest.input().text().length() + " characters");
    }
    Outcome outcome = trial.apply(input, patience);
    boolean late =
        outcome.run().ending().timedOut() && outcome.run().ending() != Ending.OUT_OF_STEPS;
    boolean costly =
        outcome.run().overflowedStack() || outcome.run().ending() == Ending.OUT_OF_MEMORY;
    if (late && endless || costly) timeOuts++;
    if (outcome.failsLike(smallest)) {
      smallest = outcome;
      isLong = input.isLong();
      if (2 * input.text().length() <= halvedTo) {
        halvedTo = input.text().length();
        halvedAt = System.nanoTime();
      }
    } else if (!input.isLong()) {
      passed.add(input.text());
    }
    return smallest == outcome;
  }

  /** Returns the smallest failure so far, and shows no more progress. It is for another thread. */
  public Outcome interrupt() {
    Progress shown = progress;
    progress = Progress.NONE;
    shown.clear();
    return smallest;
  }

  public Finding finding() {
    return smallest.finding();
  }

  /** How many inputs have been run. */
  public int runs() {
    return runs;
  }

  /** Whether a run is cheap enough to be spent on a guess. */
  boolean canGuess() {
    return quick && !endless;
  }

  public boolean outOfTime() {
    return isPastDeadline()
        || timeOuts >= MAX_TIME_OUTS
        || (isLong || endless) && System.nanoTime() - halvedAt > STALL.toNanos();
  }

  public boolean isPastDeadline() {
    return System.nanoTime() > deadline;
  }
}
