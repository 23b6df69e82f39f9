package kit.exec.run.child;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import kit.exec.Ending;
import kit.exec.child.Gauge;

/** What a program in a reused JVM gets for the end of the process, and its own stdin and stdout. */
public final class StandIns {
  /**
   * Compiled code has far smaller frames than the interpreter's, with which a fresh JVM starts. So
   * a reused one gets no more stack than this, and leaves a run that needs more to a fresh one.
   */
  public static final long STACK_BYTES = 4 << 20;

  /** By this factor a stack is larger where an overflow has to be a sure one. */
  public static final int ROOMY = 4;

  private static final Path STDIN = Path.of("stdin");
  private static final Path STDOUT = Path.of("stdout");

  private static final Queue<Thread> HOOKS = new ConcurrentLinkedQueue<>();

  private static byte[] input;
  private static OutputStream printed;
  private static BufferedReader lines;
  private static FileInputStream stdin;
  private static FileOutputStream stdout;
  private static volatile Exit exited;

  /** Unwinds a thread that has called exit. */
  static final class Exit extends Objection {
    private static final long serialVersionUID = 1;
    final int status;

    Exit(int status) {
      // Only a program has an input and a status. A helper's method is to return.
      super(
          Ending.CRASHED,
          (input == null ? "called System.exit with " : "") + "exit status " + status);
      this.status = status;
    }
  }

  private StandIns() {}

  static synchronized void begin(byte[] request, OutputStream result) {
    input = request;
    printed = result;
    exited = null;
    lines = null;
    System.setIn(new ByteArrayInputStream(request));
    System.setOut(new PrintStream(result, false, UTF_8));
    System.setErr(Server.aside());
  }

  /** Null if the run has not called exit. */
  static Exit exited() {
    return exited;
  }

  /** Ends the output: what the program prints from here on, a real process would not have. */
  private static synchronized void finish() throws IOException {
    if (stdout != null) Files.copy(STDOUT, printed);
    for (Closeable open : new Closeable[] {printed, stdout, stdin}) {
      if (open != null) open.close();
    }
    stdout = null;
    stdin = null;
  }

  /** Runs the program's shutdown hooks, and then ends its output. */
  static void shutDown() throws IOException {
    try {
      for (Thread hook; (hook = HOOKS.poll()) != null; ) hook.run();
    } finally {
      HOOKS.clear();
      finish();
    }
  }

  public static void addShutdownHook(Runtime runtime, Thread hook) {
    HOOKS.add(hook);
  }

  public static void exit(int status) throws IOException {
    if (exited == null) exited = new Exit(status);
    shutDown();
    throw new Exit(status);
  }

  public static void halt(Runtime runtime, int status) throws IOException {
    HOOKS.clear();
    exit(status);
  }

  public static void exit(Runtime runtime, int status) throws IOException {
    exit(status);
  }

  public static synchronized FileDescriptor in() throws IOException {
    if (stdin == null) {
      Files.deleteIfExists(STDIN); // a new file is quicker than a shortened one
      stdin = new FileInputStream(Files.write(STDIN, input).toFile());
    }
    return stdin.getFD();
  }

  public static String inPath() throws IOException {
    in();
    return STDIN.toString();
  }

  public static synchronized FileDescriptor out() throws IOException {
    if (stdout == null) {
      Files.deleteIfExists(STDOUT);
      stdout = new FileOutputStream(STDOUT.toFile());
    }
    return stdout.getFD();
  }

  public static synchronized String readln() throws IOException {
    if (lines == null) lines = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    return lines.readLine();
  }

  public static String readln(String prompt) throws IOException {
    System.out.print(prompt);
    return readln();
  }

  /** Runs it to its end in the caller's thread. */
  public static void start(Thread thread) {
    try {
      thread.run();
    } catch (Throwable thrown) {
      thread.getUncaughtExceptionHandler().uncaughtException(thread, thrown);
    }
  }

  /** The stack that a thread gets which asks for this one. */
  public static long stack(long bytes) {
    return Math.min(bytes, STACK_BYTES);
  }

  public static long roomyStack(long bytes) {
    return ROOMY * bytes;
  }

  /** A program may catch everything, only to print it and exit. */
  public static void caught(Throwable thrown) {
    if (!(thrown instanceof Exit)) Gauge.saw(thrown);
  }
}
