package kit.exec.run;

import java.time.Duration;
import java.util.function.Function;
import kit.exec.Ending;
import kit.exec.Limits;
import kit.exec.Run;

/**
 * The one policy for time. A run is stopped at twice the limit, to tell a near miss from an endless
 * loop; once one has gone that far, the others are not worth the wait. A near miss is tried again,
 * as even processor time varies; once one has missed every time, the others get one try.
 */
public final class NearMisses {
  private static final int TRIES = 3;

  private final Duration limit;
  private volatile boolean endless;
  private volatile boolean seemsEndless;
  private volatile boolean late;

  public NearMisses(Limits limits) {
    limit = limits.time();
  }

  /** The try that counts. Each is given the time at which to stop its run. */
  public <T> T best(Function<Duration, T> attempt, Function<T, Run> run) {
    for (int tries = 1; ; tries++) {
      T result = attempt.apply(cutoff());
      Ending ending = note(run.apply(result));
      if (ending != Ending.LATE) return result;
      if (tries == TRIES) late = true;
      if (late || endless) return result;
    }
  }

  public Ending note(Run run) {
    if (run.ending() == Ending.BUSY) endless = true;
    if (run.ending() == Ending.OUT_OF_STEPS) seemsEndless = true;
    return run.ending();
  }

  /**
   * After a search has counted too many steps, it is enough to see a run clearly past the limit.
   */
  private Duration cutoff() {
    return endless ? limit : limit.plus(seemsEndless ? limit.dividedBy(5) : limit);
  }
}
