package kit.exec;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;

/**
 * Samples a process: the processor time that it has used, and the time that it has slept or waited.
 * Neither grows while it only waits its turn on a busy machine.
 */
final class Meter {
  static final long PERIOD_MILLIS = 10;

  private static final long RELIST_NANOS = 200_000_000;

  /** Where threads cannot be seen, a process is asleep once it has used no time for so long. */
  private static final long STILL_NANOS = 300_000_000;

  private static final boolean THREADS_VISIBLE = new File("/proc/self/task").exists();

  private final ProcessHandle process;
  private List<ProcessHandle> family;
  private long sampled = System.nanoTime();
  private long listed = sampled;
  private long advanced = sampled;
  private long cpu;
  private long cpuBefore;
  private long idle;

  Meter(Process process) {
    this.process = process.toHandle();
    family = List.of(this.process);
  }

  /**
   * Returns whether the process is at work.
   *
   * @param excused whether it has a reason to wait, which is then not held against it
   */
  boolean sample(boolean excused) {
    long now = System.nanoTime();
    long used = 0;
    for (ProcessHandle each : family) {
      used += each.info().totalCpuDuration().orElse(Duration.ZERO).toNanos();
    }
    if (used > cpu) advanced = now;
    cpu = Math.max(cpu, used);
    boolean working =
        advanced == now
            || (THREADS_VISIBLE
                ? family.stream().anyMatch(Meter::runnable)
                : now - advanced < STILL_NANOS);
    // A sample that was itself held up by a busy machine speaks for no more than its share.
    if (!working && !excused) idle += Math.min(now - sampled, 5 * PERIOD_MILLIS * 1_000_000);
    if (!working && now - listed > RELIST_NANOS) {
      family = Stream.concat(Stream.of(process), process.descendants()).toList();
      listed = now;
    }
    sampled = now;
    return working;
  }

  /** Whether a thread runs, is ready to, or waits for the disk. */
  private static boolean runnable(ProcessHandle process) {
    File[] threads = new File("/proc/" + process.pid() + "/task").listFiles();
    for (File thread : threads == null ? new File[0] : threads) {
      try (InputStream in = new FileInputStream(new File(thread, "stat"))) {
        String stat = new String(in.readNBytes(128), StandardCharsets.ISO_8859_1);
        if (stat.contains(") R ") || stat.contains(") D ")) return true;
      } catch (IOException ended) {
        return true; // it was running a moment ago
      }
    }
    return false;
  }

  /** Counts from the last sample on. */
  void reset() {
    cpuBefore = cpu;
    idle = 0;
  }

  Duration cpu() {
    return Duration.ofNanos(cpu - cpuBefore);
  }

  Duration idle() {
    return Duration.ofNanos(idle);
  }
}
