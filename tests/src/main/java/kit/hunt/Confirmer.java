package kit.hunt;

import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;
import kit.base.Progress;
import kit.exec.Ending;
import kit.exec.Run;
import kit.hunt.shrink.Outcome;
import kit.hunt.shrink.Shrinker;
import kit.hunt.shrink.Shrinker.Shrunk;

/**
 * Confirms a failure that a search has met, and shrinks it.
 *
 * @param confirmed is told of it before it is shrunk
 * @param coming is told of one that is shrunk, and about to be confirmed
 * @param interrupted gets the smallest so far, after Ctrl-C
 * @param shrinksLong whether a long input is worth the time that it takes to shrink
 */
public record Confirmer(
    Progress progress,
    Consumer<Outcome> confirmed,
    Consumer<Outcome> coming,
    Consumer<Shrunk> interrupted,
    boolean shrinksLong) {
  private static final Duration QUICK = Duration.ofMillis(150);

  /** So long may it shrink before it tells of a finding. */
  private static final Duration SILENCE = Duration.ofSeconds(3);

  public static final Confirmer QUIET =
      new Confirmer(Progress.NONE, outcome -> {}, outcome -> {}, find -> {}, true);
  static final Confirmer HASTY =
      new Confirmer(Progress.NONE, outcome -> {}, outcome -> {}, find -> {}, false);

  /** Nothing if it was a false alarm, or is only a suspicion, which the tally gets. */
  Optional<Shrunk> confirmAndShrink(Trial all, Outcome alarm, Tally tally) {
    // A reference that had no answer to this one is only waited for on the shrunk input.
    Trial trial = alarm.expected().isPresent() ? all : all.alone();

    // What is quick to shrink is confirmed only afterwards, which spares a fresh JVM.
    if (isQuick(trial, alarm)) {
      Shrinker shrinker = trial.shrinker(alarm, progress).within(SILENCE);
      Shrunk early = shrinker.shrink();
      progress.clear();
      boolean finished = !shrinker.isPastDeadline();
      if (finished) coming.accept(early.outcome());
      Outcome small = all.confirm(early.outcome().input());
      if (small.failed() && trial.isSure(small)) {
        if (finished) return Optional.of(new Shrunk(small, early.how()));
        return Optional.of(shrinkConfirmed(all, trial, small));
      }
    }
    trial.attempt().countSteps(false);
    Outcome whole = trial.confirm(alarm.input());
    if (!whole.failed() || !trial.isSure(whole)) {
      if (whole.failed()) {
        tally.suspect(Suspicion.of(whole, "as it is so near the limit that judge may pass it"));
      } else {
        doubt(trial, alarm, tally);
      }
      return Optional.empty();
    }
    return Optional.of(shrinkConfirmed(all, trial, whole));
  }

  private Shrunk shrinkConfirmed(Trial all, Trial trial, Outcome whole) {
    progress.clear();
    confirmed.accept(whole);
    if (!shrinksLong && whole.input().isLong()) return new Shrunk(whole, "not shrunk");
    Shrunk shrunk = shrink(trial, whole);
    if (shrunk.outcome() == whole) return shrunk;
    Outcome small =
        (shrunk.outcome().input().isLong() ? trial : all).confirm(shrunk.outcome().input());
    if (small.failed() && trial.isSure(small)) return new Shrunk(small, shrunk.how());
    if (trial.isQuick()
        && !whole.run().ending().timedOut()
        && !small.dropped()
        && !small.failed()) {
      distrust(trial);
      return shrink(trial, whole);
    }
    return new Shrunk(whole, "not shrunk");
  }

  private static boolean isQuick(Trial trial, Outcome alarm) {
    Run run = alarm.run();
    boolean brief =
        run.ending() == Ending.OUT_OF_STEPS
            || run.time().compareTo(QUICK) < 0 && !run.overflowedStack();
    return brief
        && trial.isQuick()
        && !alarm.input().isLong()
        && alarm.answerTime().compareTo(QUICK) < 0;
  }

  /** A fresh JVM does not show what the search saw. */
  private static void doubt(Trial trial, Outcome alarm, Tally tally) {
    if (alarm.run().ending().timedOut() && alarm.run().ending() != Ending.IDLE) return;
    if (trial.attempt().isFresh() || trial.isInteractive() || alarm.run().overflowedStack()) {
      tally.suspect(
          Suspicion.of(alarm, "as it gets " + alarm.finding().verdict() + " only at times"));
    } else {
      distrust(trial);
    }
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
