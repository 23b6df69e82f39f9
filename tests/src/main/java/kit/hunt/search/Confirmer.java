package kit.hunt.search;

import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;
import kit.base.Progress;
import kit.exec.Ending;
import kit.hunt.shrink.Outcome;
import kit.hunt.shrink.Shrinker;
import kit.hunt.shrink.Shrinker.Shrunk;
import kit.hunt.shrink.Work;

/**
 * Confirms a failure that a search has met, and shrinks it.
 *
 * @param confirmed is told of it before it is shrunk
 * @param coming is told of one that is shrunk, and about to be confirmed
 * @param interrupted gets the smallest so far, after Ctrl-C
 */
public record Confirmer(
    Progress progress,
    Consumer<Outcome> confirmed,
    Consumer<Outcome> coming,
    Consumer<Shrunk> interrupted) {
  private static final long QUICK = 150 * Work.MILLISECOND;

  /** So much may it shrink before it tells of a finding. */
  private static final long SILENCE = 2 * Work.SECOND;

  public static final Confirmer QUIET =
      new Confirmer(Progress.NONE, outcome -> {}, outcome -> {}, find -> {});

  /** Nothing if it was a false alarm, or is only a suspicion, which the tally gets. */
  Optional<Shrunk> confirmAndShrink(Trial trial, Outcome alarm, Tally tally) {
    // What is quick to shrink is confirmed only afterwards, which spares a fresh JVM.
    if (trial.isQuick() && !alarm.input().isLong() && alarm.work() < QUICK) {
      Shrinker shrinker = trial.shrinker(alarm, SILENCE);
      Shrunk early = shrinker.shrink(progress);
      progress.clear();
      if (!shrinker.isSpent()) coming.accept(early.outcome());
      Outcome small = confirm(trial, early.outcome());
      if (trial.failsSurely(small)) {
        return Optional.of(
            shrinker.isSpent()
                ? shrinkConfirmed(trial, small, early.outcome())
                : new Shrunk(small, early.how()));
      }
    }
    if (alarm.run().ending() == Ending.OUT_OF_STEPS) trial.allowMoreSteps();
    Outcome whole = confirm(trial, alarm);
    if (trial.failsSurely(whole)) return Optional.of(shrinkConfirmed(trial, whole, alarm));
    if (whole.failed()) {
      tally.suspect(Suspicion.of(whole, "as it is so near the limit that judge may pass it"));
    } else {
      tally.note(whole);
      doubt(trial, alarm, tally);
    }
    return Optional.empty();
  }

  /** A reference that has had no answer is not waited for long, and not at all on a long input. */
  private static Outcome confirm(Trial trial, Outcome alarm) {
    Duration brief = alarm.input().isLong() ? Duration.ZERO : trial.limits().time();
    return trial.confirm(alarm.input(), alarm.expected().isPresent() ? Trial.PATIENCE : brief);
  }

  /** The alarm is what the search saw of the same input, with the reference's steps. */
  private Shrunk shrinkConfirmed(Trial trial, Outcome whole, Outcome alarm) {
    progress.clear();
    confirmed.accept(whole);
    Outcome start =
        new Outcome(
            whole.input(),
            whole.run(),
            alarm.expected().isPresent() ? alarm.answer() : whole.answer(),
            whole.finding(),
            false);
    Shrunk shrunk = shrink(trial, start);
    if (shrunk.outcome() == start) return new Shrunk(whole, shrunk.how());
    Outcome small = confirm(trial, shrunk.outcome());
    if (trial.failsSurely(small)) return new Shrunk(small, shrunk.how());
    if (trial.isQuick()
        && !whole.run().ending().timedOut()
        && !small.dropped()
        && !small.failed()) {
      distrust(trial);
      return shrink(trial, whole);
    }
    return new Shrunk(whole, "not shrunk");
  }

  /** A fresh JVM does not show what the search saw. */
  private static void doubt(Trial trial, Outcome alarm, Tally tally) {
    Ending ending = alarm.run().ending();
    if (ending.timedOut() && ending != Ending.IDLE) return;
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
    Shrinker shrinker = trial.shrinker(failure, Shrinker.ALL_WORK);
    Thread hook =
        new Thread(
            () -> interrupted.accept(new Shrunk(shrinker.interrupt(), "shrunk until Ctrl-C")));
    Runtime.getRuntime().addShutdownHook(hook);
    try {
      return shrinker.shrink(progress);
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
