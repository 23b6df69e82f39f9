package kit.exec.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintStream;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntPredicate;
import kit.base.Tail;
import kit.exec.Child;
import kit.exec.Ending;
import kit.exec.Limits;
import kit.exec.Meter;
import kit.exec.Parallel;
import kit.exec.Run;

/**
 * A program and an interactor, each reading what the other prints.
 *
 * @param interactorFirst whether the interactor had ended before the program did
 * @param transcript the last lines of both sides, in order
 */
public record Dialogue(
    Run program, Run interactor, boolean interactorFirst, List<String> transcript) {
  /**
   * Runs both to their ends.
   *
   * @param accepts the interactor's statuses for a success; after any other the program is stopped
   */
  public static Dialogue between(
      Child program,
      Limits limits,
      Duration cutoff,
      Child interactor,
      Limits patience,
      IntPredicate accepts) {
    Wire wire = new Wire();
    Thread asking = wire.join(interactor, program, Side.JUDGE);
    Thread answering = wire.join(program, interactor, Side.PROGRAM);
    Ending stopped = null;
    Ending hung = null;
    for (long heard = 0;
        stopped == null && hung == null && !program.endsWithin(Meter.PERIOD_MILLIS); ) {
      if (!interactor.process.isAlive() && !accepts.test(interactor.process.exitValue())) {
        wire.first.compareAndSet(null, interactor);
        break;
      }
      // Time is lost only while neither side works and nothing is under way between them.
      boolean quiet = !interactor.meter.sample(true) && heard == wire.bytes.get();
      heard = wire.bytes.get();
      program.meter.sample(!quiet);
      stopped =
          wire.printed.get() > limits.outputBytes()
              ? Ending.FLOODED
              : program.breach(limits, cutoff);
      hung = interactor.breach(patience, patience.time());
    }
    if (hung != null) wire.first.compareAndSet(null, interactor);
    wire.first.compareAndSet(null, program);
    Run programs = program.end(stopped, limits);
    Run interactors =
        hung != null ? interactor.end(hung, patience) : interactor.await(patience, patience.time());
    try {
      asking.join(Wire.GRACE_MILLIS);
      answering.join(Wire.GRACE_MILLIS);
    } catch (InterruptedException e) {
      throw new CancellationException();
    }
    return new Dialogue(
        programs,
        interactors,
        wire.first.get() == interactor,
        wire.record.drain("the dialogue ends:"));
  }

  private enum Side {
    JUDGE("judge:   "),
    PROGRAM("program: ");

    private final byte[] label;

    Side(String label) {
      this.label = label.getBytes(UTF_8);
    }
  }

  /** Carries both directions, and listens in. */
  private static final class Wire {
    private static final long GRACE_MILLIS = 1000;

    private final Tail record = new Tail();
    private final AtomicLong bytes = new AtomicLong();
    private final AtomicLong printed = new AtomicLong();
    private final AtomicReference<Child> first = new AtomicReference<>();
    private Side speaker;
    private boolean midLine;

    Thread join(Child from, Child to, Side side) {
      return Parallel.background(
          () -> {
            byte[] block = new byte[1 << 13];
            PrintStream out =
                new PrintStream(to.process.getOutputStream()); // goes on if nobody listens
            for (int size; (size = from.process.getInputStream().read(block)) >= 0; ) {
              note(side, block, size);
              out.write(block, 0, size);
              out.flush();
            }
            // The other side learns of the end only now, so whatever it then does comes second.
            if (from.endsWithin(GRACE_MILLIS / 4)) first.compareAndSet(null, from);
            out.close();
          });
    }

    private synchronized void note(Side side, byte[] block, int size) {
      bytes.addAndGet(size);
      if (side == Side.PROGRAM) printed.addAndGet(size);
      if (midLine && speaker != side) record.write('\n');
      midLine &= speaker == side;
      speaker = side;
      for (int start = 0, end = 0; start < size; start = end) {
        while (end < size && block[end] != '\n') end++;
        if (!midLine) record.write(side.label, 0, side.label.length);
        midLine = end == size;
        if (!midLine) end++;
        record.write(block, start, end - start);
      }
    }
  }
}
