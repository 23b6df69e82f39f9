package kit.hunt.shrink;

import java.time.Duration;

/**
 * So much work from now on. The clock is only an outer stop, for a machine that is far slower than
 * usual.
 */
public final class Budget {
  private final Work work;
  private final long end;
  private final long deadline;
  private boolean cut;

  public Budget(Work work, long units, Duration clock) {
    this.work = work;
    end = work.spent() + units;
    deadline = System.nanoTime() + clock.toNanos();
  }

  public long left() {
    return end - work.spent();
  }

  public boolean isOver() {
    cut |= left() > 0 && System.nanoTime() > deadline;
    return cut || left() <= 0;
  }

  /** Whether the clock has ended it, so that another run might go further. */
  public boolean isCut() {
    return cut;
  }
}
