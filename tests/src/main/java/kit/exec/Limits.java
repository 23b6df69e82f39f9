package kit.exec;

import java.time.Duration;

/**
 * What a run may use.
 *
 * @param time of the processor, over all threads
 * @param stderrCounts whether the output limit is for stdout and stderr together
 */
public record Limits(Duration time, int memoryMb, int outputMb, boolean stderrCounts) {
  /** Below this, the pauses of a JVM that is starting could pass for a program that sleeps. */
  private static final Duration LEAST_IDLE = Duration.ofMillis(500);

  public Limits(Duration time, int memoryMb, int outputMb) {
    this(time, memoryMb, outputMb, false);
  }

  /** How long it may sleep or wait, on top of its time. */
  public Duration idle() {
    return time.compareTo(LEAST_IDLE) < 0 ? LEAST_IDLE : time;
  }

  public long outputBytes() {
    return (long) outputMb << 20;
  }

  public Limits withTime(Duration other) {
    return new Limits(other, memoryMb, outputMb, stderrCounts);
  }
}
