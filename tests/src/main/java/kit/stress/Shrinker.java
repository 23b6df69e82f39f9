package kit.stress;

import java.time.Duration;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import kit.base.Progress;
import kit.check.Finding;

/** Keeps the smallest failure, while an input offers smaller ones. */
public final class Shrinker {
  /** A step may cost a whole JVM, so even shrinking needs an end. */
  private static final Duration BUDGET = Duration.ofMinutes(2);

  /**
   * How long a run may take before it passes for an endless loop, and how many such are waited for.
   */
  private static final Duration PATIENCE = Duration.ofMillis(100);

  private static final int MAX_TIME_OUTS = 12;

  private final long deadline = System.nanoTime() + BUDGET.toNanos();
  private final Set<String> passed = new HashSet<>();
  private final Trial trial;
  private final Progress progress;
  private final boolean endless;
  private final Duration patience;
  private Outcome smallest;
  private int timeOuts;
  private int runs;

  Shrinker(Trial trial, Outcome failure, Progress progress) {
    this.trial = trial;
    this.progress = progress;
    smallest = failure;
    endless = failure.run().ending().timedOut();
    Duration needed = failure.answer().time().plus(endless ? Duration.ZERO : failure.run().time());
    patience =
        Collections.min(List.of(trial.limits().time(), PATIENCE.plus(needed.multipliedBy(10))));
  }

  Hunt.Find shrink() {
    // A long input that is too slow is so for its length.
    if (endless && Findings.isLong(smallest.input().text())) {
      return new Hunt.Find(smallest, "not shrunk");
    }
    String how = smallest.input().shrink(this);
    return new Hunt.Find(
        smallest, outOfTime() && how.equals("shrunk") ? "shrunk until time ran out" : how);
  }

  /** Whether the input fails too. It is the smallest then. */
  boolean adopts(Input input) {
    if (outOfTime() || passed.contains(input.text())) return false;
    if (runs++ % 64 == 0) {
      progress.show("shrinking: " + smallest.input().text().length() + " characters");
    }
    Outcome outcome = trial.search(List.of(input), patience).get(0);
    boolean late = outcome.run().ending().timedOut();
    if (late && endless) timeOuts++;
    if (outcome.failed() && (endless || !late)) {
      smallest = outcome;
    } else if (!Findings.isLong(input.text())) {
      passed.add(input.text());
    }
    return smallest == outcome;
  }

  Finding finding() {
    return smallest.finding();
  }

  /** How many inputs have been run. */
  int runs() {
    return runs;
  }

  /** Whether a run is cheap enough to be spent on a guess. */
  boolean canGuess() {
    return trial.isQuick() && !endless;
  }

  boolean outOfTime() {
    return System.nanoTime() > deadline || timeOuts >= MAX_TIME_OUTS;
  }
}
