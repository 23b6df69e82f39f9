package kit.exec;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import kit.exec.child.Gauge;

/**
 * Samples a process: the processor time that it has used, and the time that it has slept or waited.
 * Neither grows while it only waits its turn on a busy machine.
 */
public final class Meter {
  public static final long PERIOD_MILLIS = 10;

  private static final long RELIST_NANOS = 200_000_000;

  /** Where threads cannot be seen, a process is asleep once it has used no time for so long. */
  private static final long STILL_NANOS = 300_000_000;

  /** The time that counts as a sign of life. The gauge's own thread uses a little. */
  private static final long STEP_NANOS = 20_000_000;

  /** Only Linux shows all of another process. Elsewhere a JVM's gauge tells of its time. */
  public static final boolean BLIND =
      !System.getProperty("os.name").equals("Linux")
          || !new File("/proc/self/task").exists()
          || System.getenv(Gauge.BLIND) != null;

  /** What a {@link Gauge} has written; zeros for a process that has none. */
  record Reading(long clock, long cpu, long heap, String thrown) {}

  private final ProcessHandle process;
  private final Path gauge;
  private List<ProcessHandle> family;
  private long sampled = System.nanoTime();
  private long listed = sampled;
  private long advanced = sampled;
  private long cpu;
  private long cpuAdvanced;
  private long cpuBefore;
  private long silence;
  private long idle;

  Meter(Process process, Path gauge) {
    this.process = process.toHandle();
    this.gauge = gauge;
    family = List.of(this.process);
  }

  Reading reading() {
    try (DataInputStream in =
        new DataInputStream(new ByteArrayInputStream(Files.readAllBytes(gauge)))) {
      return new Reading(in.readLong(), in.readLong(), in.readLong(), in.readUTF());
    } catch (IOException none) {
      return new Reading(0, 0, 0, "");
    }
  }

  /**
   * Returns whether the process is at work.
   *
   * @param excused whether it has a reason to wait, which is then not held against it
   */
  public boolean sample(boolean excused) {
    long now = System.nanoTime();
    boolean working = BLIND ? ask(now) : look(now);
    // A sample that was itself held up by a busy machine speaks for no more than its share.
    if (!working && !excused) idle += Math.min(now - sampled, 5 * PERIOD_MILLIS * 1_000_000);
    sampled = now;
    return working;
  }

  private boolean look(long now) {
    long used = 0;
    for (ProcessHandle each : family) {
      used += each.info().totalCpuDuration().orElse(Duration.ZERO).toNanos();
    }
    boolean working = used > cpu || family.stream().anyMatch(Meter::runnable);
    cpu = Math.max(cpu, used);
    if (!working && now - listed > RELIST_NANOS) {
      family = Stream.concat(Stream.of(process), process.descendants()).toList();
      listed = now;
    }
    return working;
  }

  /** A gauge stands still while its JVM collects garbage, so a long silence counts as work. */
  private boolean ask(long now) {
    Reading told = reading();
    cpu = Math.max(cpu, told.cpu());
    long since = 1_000_000 * (System.currentTimeMillis() - told.clock());
    silence = told.clock() > 0 && since > STILL_NANOS && process.isAlive() ? since : 0;
    if (silence > 0 || cpu - cpuAdvanced >= STEP_NANOS) {
      advanced = now;
      cpuAdvanced = cpu;
    }
    return now - advanced < STILL_NANOS;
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
  public void reset() {
    cpuBefore = cpu;
    idle = 0;
  }

  public Duration cpu() {
    return Duration.ofNanos(cpu - cpuBefore + silence);
  }

  Duration idle() {
    return Duration.ofNanos(idle);
  }
}
