package kit.exec.child;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.Consumer;

/**
 * A thread by which a child JVM tells the kit, in a file, what cannot be seen from outside on every
 * system. It ends the JVM when the kit has gone. It has no lambdas, which would slow each start.
 */
public final class Gauge extends Thread implements Thread.UncaughtExceptionHandler {
  /** The variables that name the file to write, and the one that a living kit holds locked. */
  public static final String FILE = "JUDGE_KIT_GAUGE";

  public static final String LOCK = "JUDGE_KIT_LOCK";

  /** Set where the kit cannot see a process's time. A user may set it, to try that out. */
  public static final String BLIND = "JUDGE_KIT_BLIND";

  /**
   * The properties that give the MB which the whole process may have, as a sum. With no limit only
   * the heap counts.
   */
  public static final String LIMIT = "kit.memory.limit";

  public static final String EXTRA = "kit.memory.extra";

  /** The file beside the program's folder that says that the memory has run out. */
  public static final String FULL = "heap";

  private static final long LIMIT_MB = Long.getLong(LIMIT, 0);
  private static final File STATUS = new File("/proc/self/status");

  public static final int BEAT_MILLIS = 20;
  private static final int BEATS_A_LOOK = 20;

  /** The exception that nothing of the user's caught last, or null. */
  public static volatile Throwable thrown;

  /** Is told of each such exception, in a watched run; or null. */
  public static volatile Consumer<Throwable> witness;

  private static long peak;
  private static RandomAccessFile file;

  private final boolean lasting;

  private Gauge(boolean lasting) {
    // Outside the program's own group, where it might be counted or waited for.
    super(currentThread().getThreadGroup().getParent(), null, "gauge", 1 << 18);
    this.lasting = lasting;
    setDaemon(true);
  }

  static void begin() throws IOException {
    if (System.getenv(FILE) == null) return;
    file = new RandomAccessFile(System.getenv(FILE), "rw");
    Gauge beating = new Gauge(true);
    setDefaultUncaughtExceptionHandler(beating);
    Runtime.getRuntime().addShutdownHook(new Gauge(false));
    beating.start();
  }

  @Override
  public void run() {
    try {
      write();
      for (int beats = 1; lasting; beats++) {
        sleep(BEAT_MILLIS);
        write();
        if (beats % BEATS_A_LOOK == 0 && kitHasGone()) {
          ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
          Runtime.getRuntime().halt(1);
        }
      }
    } catch (IOException | InterruptedException | OutOfMemoryError e) {
      return; // the kit takes a silent JVM for one at work
    }
  }

  @Override
  public void uncaughtException(Thread thread, Throwable uncaught) {
    saw(uncaught);
    System.err.print("Exception in thread \"" + thread.getName() + "\" ");
    uncaught.printStackTrace();
  }

  public static void saw(Throwable exception) {
    thrown = exception;
    if (witness != null) witness.accept(exception);
  }

  /** The most bytes of heap that were seen in use. */
  public static synchronized long peak() {
    Runtime runtime = Runtime.getRuntime();
    peak = Math.max(peak, runtime.totalMemory() - runtime.freeMemory());
    return peak;
  }

  /**
   * Counts all that the process has ever had in memory, its stacks above all. Only Linux tells
   * that.
   */
  private static void checkProcessMemory() throws IOException {
    if (LIMIT_MB == 0 || System.getenv(BLIND) != null || !STATUS.exists()) return;
    try (FileInputStream in = new FileInputStream(STATUS)) {
      String status = new String(in.readAllBytes(), UTF_8);
      int start = status.indexOf("VmHWM:");
      if (start < 0) return;
      peak =
          Math.max(
              peak,
              1024
                  * Long.parseLong(
                      status
                          .substring(start + "VmHWM:".length(), status.indexOf("kB", start))
                          .strip()));
    }
    if (peak >> 20 > LIMIT_MB + Long.getLong(EXTRA, 0)) {
      new File("..", FULL).createNewFile();
    }
  }

  /** The clock, the processor time, the peak, and the exception's class. */
  private static synchronized void write() throws IOException {
    long cpu =
        System.getenv(BLIND) == null
            ? 0
            : ProcessHandle.current().info().totalCpuDuration().orElse(Duration.ZERO).toNanos();
    checkProcessMemory();
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(bytes);
    out.writeLong(System.currentTimeMillis());
    out.writeLong(cpu);
    out.writeLong(peak());
    out.writeUTF(thrown == null ? "" : thrown.getClass().getName());
    file.seek(0);
    file.write(bytes.toByteArray());
  }

  private static boolean kitHasGone() {
    try (FileChannel lock = FileChannel.open(Path.of(System.getenv(LOCK)))) {
      return lock.tryLock(0, Long.MAX_VALUE, true) != null;
    } catch (IOException e) {
      return e instanceof java.nio.file.NoSuchFileException; // a later kit has cleared up
    }
  }
}
