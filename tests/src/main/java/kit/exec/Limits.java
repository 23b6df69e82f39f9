package kit.exec;

import java.time.Duration;

/**
 * What a run may use.
 *
 * @param time of the processor, over all threads
 */
public record Limits(Duration time, int memoryMb, int outputMb) {
  /** Below this, the pauses of a JVM that is starting could pass for a program that sleeps. */
  private static final Duration LEAST_IDLE = Duration.ofMillis(500);

  /** How long it may sleep or wait, on top of its time. */
  public Duration idle() {
    return time.compareTo(LEAST_IDLE) < 0 ? LEAST_IDLE : time;
  }

  public long outputBytes() {
    return (long) outputMb << 20;
  }

  public Limits withTime(Duration other) {
    return new Limits(other, memoryMb, outputMb);
  }
}
