package kit.judge;

import java.time.Duration;
import java.util.function.Supplier;
import kit.exec.Ending;
import kit.exec.Limits;
import kit.exec.Run;

/**
 * When to stop a run: at twice the limit, to tell a near miss from an endless loop. Once one run
 * has gone that far, the others are not worth the wait.
 */
public final class Cutoff {
  private static final int TRIES = 3;

  private final Duration limit;
  private volatile boolean endless;
  private volatile boolean late;

  public Cutoff(Limits limits) {
    limit = limits.time();
  }

  public Duration next() {
    return endless ? limit : limit.multipliedBy(2);
  }

  /**
   * Tries a near miss again, as even processor time varies from run to run. Once one has missed
   * every time, the verdict is settled and the others get one try.
   */
  public Run best(Supplier<Run> runs) {
    Run run = note(runs.get());
    for (int tries = 1;
        tries < TRIES && run.ending() == Ending.LATE && !late && !endless;
        tries++) {
      run = note(runs.get());
    }
    if (run.ending() == Ending.LATE) late = true;
    return run;
  }

  public Run note(Run run) {
    if (run.ending() == Ending.BUSY) endless = true;
    return run;
  }
}
