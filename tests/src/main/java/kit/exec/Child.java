package kit.exec;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import kit.base.Data;

/** A child process, held to its limits. */
public final class Child {
  private static final int OUT_OF_MEMORY = 3;
  private static final int CTRL_C = 130;

  /** How long to wait for the rest of a pipe. Only a process left behind keeps one open. */
  private static final long PIPE_GRACE_MILLIS = 2000;

  final Process process;
  final Meter meter;

  private final Workspace workspace;
  private final Tail stderr = new Tail();
  private final Thread stderrReader;
  private final Path stdout;
  private long start = System.nanoTime();

  /** Null for stdin or stdout makes it a pipe. Files cannot block, whatever the child does. */
  public Child(List<String> command, Path stdin, Path stdout, Workspace workspace) {
    this(builder(command, stdin, stdout), stdout, workspace);
  }

  Child(ProcessBuilder builder, Path stdout, Workspace workspace) {
    this.workspace = workspace;
    this.stdout = stdout;
    process = workspace.start(builder);
    start = System.nanoTime();
    meter = new Meter(process);
    stderrReader = Parallel.background(() -> process.getErrorStream().transferTo(stderr));
  }

  private static ProcessBuilder builder(List<String> command, Path stdin, Path stdout) {
    ProcessBuilder builder = new ProcessBuilder(command);
    if (stdin != null) builder.redirectInput(stdin.toFile());
    if (stdout != null) builder.redirectOutput(stdout.toFile());
    return builder;
  }

  /** Runs a command to its end. The output lasts as long as the workspace. */
  public static Run run(List<String> command, Data input, Limits limits, Workspace workspace) {
    return new Child(command, workspace.file(input), workspace.write(""), workspace)
        .await(limits, limits.time());
  }

  /** Forgets the time so far. */
  void restartClock() {
    meter.sample(true);
    meter.reset();
    start = System.nanoTime();
  }

  /**
   * Waits for the end.
   *
   * @param cutoff the time at which to stop it: past the limit, to tell a near miss from a loop
   */
  public Run await(Limits limits, Duration cutoff) {
    Ending stopped = null;
    while (stopped == null && !endsWithin(Meter.PERIOD_MILLIS)) {
      meter.sample(false);
      stopped = breach(limits, cutoff);
    }
    return end(stopped, limits);
  }

  /** Why it has to be stopped now, or null. */
  Ending breach(Limits limits, Duration cutoff) {
    if (flooded(limits)) return Ending.FLOODED;
    if (meter.cpu().compareTo(cutoff) > 0) return Ending.BUSY;
    return meter.idle().compareTo(limits.idle()) > 0 ? Ending.IDLE : null;
  }

  private boolean flooded(Limits limits) {
    return stdout != null && stdout.toFile().length() > limits.outputBytes();
  }

  boolean endsWithin(long millis) {
    try {
      return process.waitFor(millis, TimeUnit.MILLISECONDS);
    } catch (InterruptedException e) {
      throw new CancellationException();
    }
  }

  /** Ends it if it still runs. The reason for that is null if it has ended by itself. */
  Run end(Ending stopped, Limits limits) {
    Duration clock = Duration.ofNanos(System.nanoTime() - start);
    try {
      // A terminal's Ctrl-C reaches the child too: let it reach us before we blame the program.
      if (!process.isAlive() && process.exitValue() == CTRL_C) Thread.sleep(500);
      workspace.stop(process);
      stderrReader.join(PIPE_GRACE_MILLIS);
    } catch (InterruptedException e) {
      throw new CancellationException();
    }
    List<String> notes = stderr.drain("stderr ends:");
    Ending ending = stopped != null ? stopped : ending(limits, notes);
    if (ending == Ending.OUT_OF_MEMORY) notes = List.of();
    Duration time = ending == Ending.IDLE ? meter.cpu().plus(meter.idle()) : meter.cpu();
    return new Run(
        ending,
        process.exitValue(),
        stdout == null ? Data.EMPTY : Data.of(stdout),
        notes,
        time,
        clock);
  }

  private Ending ending(Limits limits, List<String> notes) {
    if (flooded(limits)) return Ending.FLOODED;

    if (process.exitValue() == OUT_OF_MEMORY && notes.toString().contains(Jvm.OUT_OF_MEMORY)) {
      return Ending.OUT_OF_MEMORY;
    }
    if (meter.cpu().compareTo(limits.time()) > 0) return Ending.LATE;
    return process.exitValue() == 0 ? Ending.FINISHED : Ending.CRASHED;
  }
}
