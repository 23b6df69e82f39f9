package kit.exec.run;

import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import kit.base.BadInput;
import kit.base.Data;
import kit.exec.Child;
import kit.exec.Command;
import kit.exec.Ending;
import kit.exec.Footprint;
import kit.exec.Limits;
import kit.exec.Meter;
import kit.exec.Parallel;
import kit.exec.Run;
import kit.exec.Workspace;
import kit.exec.run.child.Server;

/**
 * A child JVM that runs a {@link Server}: it takes one request after another, each within limits.
 */
public final class Reused implements Runner {
  private static final Duration START_UP = Duration.ofSeconds(20);
  private static final int MAX_BATCH_BYTES = 1 << 18;
  private static final long LAST_WORDS_MILLIS = 500;

  /** Processor time for each byte that the server decodes or encodes, which is not the user's. */
  private static final int NANOS_A_BYTE = 400;

  private final Command command;
  private final Workspace workspace;
  private SearchOptions options = SearchOptions.USUAL;
  private Workspace part;
  private Child child;
  private DataInputStream replies;
  private DataOutputStream requests;

  // What the watchdog holds the child to. The limits are null between requests.
  private Limits limits;
  private Duration cutoff;
  private long bytes;
  private Ending stopped;

  /** The JVM starts with the first request, and again after any that ends it. */
  public Reused(Command command, Workspace workspace) {
    this.command = command;
    this.workspace = workspace;
  }

  @Override
  public void setOptions(SearchOptions next) {
    options = next;
  }

  public boolean isRunning() {
    return child != null;
  }

  /** Runs the requests in order, up to and including any that ends the JVM. */
  @Override
  public List<Run> run(List<Data> inputs, Limits within, Duration stopAt, Workspace scratch) {
    List<byte[]> all = inputs.stream().map(Data::bytes).toList();
    List<Run> runs = new ArrayList<>();
    try {
      if (child == null) start(within.withTime(within.time().plus(START_UP)));
      while (runs.size() < all.size()) {
        int end = runs.size() + 1;
        for (long size = all.get(end - 1).length;
            end < all.size() && size + all.get(end).length < MAX_BATCH_BYTES;
            end++) {
          size += all.get(end).length;
        }
        List<byte[]> batch = all.subList(runs.size(), end);
        send(batch);
        for (byte[] request : batch) runs.add(receive(request, within, stopAt));
      }
    } catch (IOException e) {
      runs.add(lost(within));
    } finally {
      watch(null, null, 0);
    }
    return runs;
  }

  private void start(Limits patience) throws IOException {
    part = workspace.part();
    Child started = new Child(command, null, null, part);
    synchronized (this) {
      child = started;
      stopped = null;
    }
    replies = new DataInputStream(child.process.getInputStream());
    requests = new DataOutputStream(child.process.getOutputStream());
    Parallel.background(() -> guard(started));
    watch(patience, patience.time(), 0);
    try {
      replies.readInt();
    } catch (EOFException e) {
      throw new BadInput("the kit", "its child JVM did not start: " + lost(patience).notes());
    }
    synchronized (this) {
      child.meter.sample(true);
    }
  }

  private void send(List<byte[]> batch) throws IOException {
    requests.writeLong(options.steps());
    requests.writeInt(options.change());
    requests.writeInt(batch.size());
    for (byte[] request : batch) {
      requests.writeInt(request.length);
      requests.write(request);
    }
    requests.flush();
  }

  private Run receive(byte[] request, Limits within, Duration stopAt) throws IOException {
    watch(within, stopAt, request.length);
    ByteArrayOutputStream output = new ByteArrayOutputStream();
    for (int size; (size = replies.readInt()) != 0; ) {
      synchronized (this) {
        bytes += size;
        if (size < 0 || (long) output.size() + size > within.outputBytes()) {
          stopped = Ending.FLOODED;
          throw new EOFException();
        }
      }
      output.write(replies.readNBytes(size));
    }
    Ending told = Ending.values()[replies.readByte()];
    String thrown = replies.readUTF();
    long heap = replies.readLong();
    long steps = replies.readLong();
    Footprint footprint = Footprint.read(replies);
    Duration clock = Duration.ofNanos(replies.readLong());
    List<String> notes = replies.readUTF().lines().toList();
    Duration time = clock;
    if (clock.toMillis() > 2 * Meter.PERIOD_MILLIS) {
      // The clock leaves out the server's own work, and the meter leaves out a busy machine.
      synchronized (this) {
        if (stopped != null) throw new EOFException(); // its reply came while it was being stopped
        child.meter.sample(true);
        time = Collections.min(List.of(clock, child.meter.cpu()));
      }
    }
    Ending ending = time.compareTo(within.time()) > 0 ? Ending.LATE : told;
    Run.Usage used = new Run.Usage(time, clock, heap, steps, footprint);
    return new Run(ending, 0, thrown, Data.of(output.toByteArray()), notes, used, List.of());
  }

  private synchronized void watch(Limits within, Duration stopAt, long size) {
    limits = within;
    cutoff = stopAt;
    bytes = size;
    if (child != null) child.meter.reset();
  }

  private void guard(Child watched) {
    while (!watched.endsWithin(Meter.PERIOD_MILLIS)) {
      synchronized (this) {
        if (child != watched || limits == null) continue;
        watched.meter.sample(false);
        Ending breach =
            watched.breach(limits, cutoff.plusNanos(bytes * NANOS_A_BYTE).plusMillis(100));
        if (breach == null) continue;
        stopped = breach;
        watched.process.descendants().forEach(ProcessHandle::destroyForcibly);
        watched.process.toHandle().destroy();
        if (!watched.endsWithin(LAST_WORDS_MILLIS)) watched.process.toHandle().destroyForcibly();
      }
    }
  }

  /** The run during which the JVM ended, or had to be. */
  private Run lost(Limits within) {
    Ending why;
    synchronized (this) {
      limits = null;
      why = stopped;
    }
    if (why == null) child.endsWithin(2000);
    Run run = child.end(why, within);
    close();
    return run.finished() ? Run.of(Ending.CRASHED, Data.EMPTY, "called System.exit") : run;
  }

  /** Ends the JVM, so that the next request gets a new one. */
  public synchronized void close() {
    if (child != null) part.close();
    child = null;
  }
}
