package kit.stress.hunt;

import java.util.Optional;
import java.util.function.Consumer;
import kit.base.Progress;
import kit.exec.Ending;
import kit.stress.shrink.Outcome;
import kit.stress.shrink.Shrinker;
import kit.stress.shrink.Shrinker.Shrunk;

/**
 * Confirms a failure that a search has met, and shrinks it.
 *
 * @param confirmed is told of it before it is shrunk
 * @param interrupted gets the smallest so far, after Ctrl-C
 */
public record Confirmer(
    Progress progress, Consumer<Outcome> confirmed, Consumer<Shrunk> interrupted) {
  public static final Confirmer QUIET = new Confirmer(Progress.NONE, outcome -> {}, find -> {});

  /** Nothing if it was a false alarm. */
  Optional<Shrunk> confirmAndShrink(Trial all, Outcome alarm) {
    // A reference that had no answer to this one is only waited for on the shrunk input.
    Trial trial = alarm.expected().isPresent() ? all : all.alone();
    Outcome whole = trial.confirm(alarm.input());
    if (!whole.failed()) return doubt(trial, alarm);
    progress.clear();
    confirmed.accept(whole);
    Shrunk shrunk = shrink(trial, whole);
    if (shrunk.outcome() == whole) return Optional.of(shrunk);
    Outcome small =
        (shrunk.outcome().input().isLong() ? trial : all).confirm(shrunk.outcome().input());
    if (small.failed()) return Optional.of(new Shrunk(small, shrunk.how()));
    if (trial.isQuick() && !whole.run().ending().timedOut() && !small.dropped()) {
      distrust(trial);
      return Optional.of(shrink(trial, whole));
    }
    return Optional.of(new Shrunk(whole, "not shrunk"));
  }

  /** A fresh JVM does not show what the search saw. */
  private static Optional<Shrunk> doubt(Trial trial, Outcome alarm) {
    if (alarm.run().ending().timedOut() && alarm.run().ending() != Ending.IDLE) {
      return Optional.empty();
    }
    if (trial.attempt().isFresh() || trial.isInteractive()) {
      return Optional.of(new Shrunk(alarm, "not shrunk, as it fails only at times"));
    }
    distrust(trial);
    return Optional.empty();
  }

  private static void distrust(Trial trial) {
    trial.attempt().distrust();
    trial.reference().ifPresent(Solver::distrust);
  }

  private Shrunk shrink(Trial trial, Outcome failure) {
    Shrinker shrinker = trial.shrinker(failure, progress);
    Thread hook =
        new Thread(
            () -> interrupted.accept(new Shrunk(shrinker.interrupt(), "shrunk until Ctrl-C")));
    Runtime.getRuntime().addShutdownHook(hook);
    try {
      return shrinker.shrink();
    } finally {
      progress.clear();
      withdraw(hook);
    }
  }

  private static void withdraw(Thread hook) {
    try {
      Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException shuttingDown) {
      return; // the hook has the last word
    }
  }
}
