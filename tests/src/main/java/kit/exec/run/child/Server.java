package kit.exec.run.child;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import kit.base.Tail;
import kit.base.Text;
import kit.exec.Ending;
import kit.exec.Jvm;
import kit.exec.child.Gauge;
import kit.exec.child.Launcher;

/** The child's side of a reused JVM: it answers each request on stdin with a reply on stdout. */
public final class Server {
  /** Does what a request asks. */
  public interface Handler {
    /**
     * Prints the result, and runs the user's part of the job through {@link Server#timed}.
     *
     * @throws Throwable whatever the user's code throws
     */
    void handle(byte[] request, OutputStream result) throws Throwable;
  }

  private static final Tail PRINTED = new Tail();
  private static final PrintStream STDERR = System.err;
  private static long nanos;

  private Server() {}

  /** Runs the part of a request that counts against the time limit. */
  public static <T> T timed(Callable<T> job) throws Exception {
    long start = System.nanoTime();
    try {
      return job.call();
    } finally {
      nanos += System.nanoTime() - start;
    }
  }

  /** A stream whose end is shown if the request fails. */
  public static PrintStream aside() {
    return new PrintStream(Boolean.getBoolean(Jvm.ECHO) ? STDERR : PRINTED, true, UTF_8);
  }

  /** Never returns. A reply is chunks of the result, a 0, and then the rest of a run. */
  public static void serve(Handler handler) throws IOException {
    DataInputStream in =
        new DataInputStream(new BufferedInputStream(new FileInputStream(FileDescriptor.in)));
    DataOutputStream out =
        new DataOutputStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)));
    // A request that is stopped gets no reply, so what it has printed leaves by stderr.

    Runtime.getRuntime()
        .addShutdownHook(new Thread(() -> PRINTED.drain().forEach(STDERR::println)));
    System.setIn(InputStream.nullInputStream());
    System.setOut(aside());
    System.setErr(aside());
    out.writeInt(0); // ready
    out.flush();
    try {
      while (true) {
        // All of a batch is read first, so that neither side can block the other by writing.
        Queue<byte[]> batch = new ArrayDeque<>();
        long steps = in.readLong();
        Counters.change = in.readInt();
        for (int count = in.readInt(); count > 0; count--) {
          byte[] request = new byte[in.readInt()];
          in.readFully(request);
          batch.add(request);
        }
        while (!batch.isEmpty()) {
          Counters.allow(steps);
          reply(handler, batch.remove(), out);
        }
      }
    } catch (EOFException e) {
      Runtime.getRuntime().halt(0); // the user's threads end too
    }
  }

  private static void reply(Handler handler, byte[] request, DataOutputStream out)
      throws IOException {
    nanos = 0;
    Gauge.thrown = null;
    Ending ending = Ending.FINISHED;
    List<String> notes = new ArrayList<>();
    try (OutputStream result = new Chunks(out)) {
      handler.handle(request, result);
    } catch (Throwable wrapped) {
      Throwable thrown = unwrapped(wrapped);
      ending = thrown instanceof Objection objection ? objection.ending : Ending.CRASHED;
      if (!(thrown instanceof Objection)) Gauge.saw(thrown);
      notes.addAll(trace(thrown));
    }
    out.writeInt(0);
    out.writeByte((Counters.ranOut() ? Ending.OUT_OF_STEPS : ending).ordinal());
    out.writeUTF(Gauge.thrown == null ? "" : Gauge.thrown.getClass().getName());
    out.writeLong(Gauge.peak());
    out.writeLong(Counters.steps());
    Marks.drain(out);
    out.writeLong(nanos);
    notes.addAll(PRINTED.drain("it printed:"));
    out.writeUTF(String.join("\n", notes));
    out.flush();
  }

  private static Throwable unwrapped(Throwable thrown) {
    boolean wrapper =
        thrown instanceof InvocationTargetException
            || thrown instanceof ExceptionInInitializerError;
    return wrapper && thrown.getCause() != null ? unwrapped(thrown.getCause()) : thrown;
  }

  /** The exception, and where it was in the user's code. */
  public static List<String> trace(Throwable wrapped) {
    Throwable thrown = unwrapped(wrapped);
    if (thrown instanceof Objection) return List.of(thrown.getMessage());
    Stream<String> frames =
        Stream.of(thrown.getStackTrace()).filter(Launcher::isUsers).map(frame -> "  at " + frame);
    return Stream.concat(Stream.of(thrown.toString()), frames.distinct())
        .limit(12)
        .map(Text::show)
        .toList();
  }

  /** One result. What a stray thread writes after its end is dropped. */
  private static final class Chunks extends OutputStream {
    private final DataOutputStream out;
    private boolean closed;

    Chunks(DataOutputStream out) {
      this.out = out;
    }

    @Override
    public void write(int b) throws IOException {
      write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public synchronized void write(byte[] bytes, int offset, int length) throws IOException {
      if (closed || length == 0) return;
      out.writeInt(length);
      out.write(bytes, offset, length);
    }

    @Override
    public synchronized void close() {
      closed = true;
    }
  }
}
