package kit.judge;

import java.time.Duration;
import kit.exec.Ending;
import kit.exec.Limits;
import kit.exec.Run;

/**
 * When to stop a run: at twice the limit, to tell a near miss from an endless loop. Once one run
 * has gone that far, the others are not worth the wait.
 */
public final class Cutoff {
  private final Duration limit;
  private volatile boolean endless;

  public Cutoff(Limits limits) {
    limit = limits.time();
  }

  public Duration next() {
    return endless ? limit : limit.multipliedBy(2);
  }

  public Run note(Run run) {
    endless |= run.ending() == Ending.BUSY;
    return run;
  }
}
