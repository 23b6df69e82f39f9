package kit.exec;

import java.io.File;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import kit.base.Data;
import kit.base.Tail;
import kit.exec.child.Gauge;

/** A child process, held to its limits. */
public final class Child {
  private static final int CTRL_C = 130;

  /** How long to wait for the rest of a pipe. Only a process left behind keeps one open. */
  private static final long PIPE_GRACE_MILLIS = 2000;

  public final Process process;
  public final Meter meter;
  private final Workspace workspace;
  private final Tail stderr = new Tail();
  private final Thread stderrReader;
  private final Path stdout;
  private final File heapDump;
  private long start;

  /** Null for stdin or stdout makes it a pipe. Files cannot block, whatever the child does. */
  public Child(Command command, Path stdin, Path stdout, Workspace workspace) {
    this(command, stdin, stdout, null, workspace);
  }

  /** With the folder to run in; null for a new and empty one. */
  public Child(Command command, Path stdin, Path stdout, Path folder, Workspace workspace) {
    this.workspace = workspace;
    this.stdout = stdout;
    Path own = workspace.fill(made -> Files.createDirectory(made.resolve("run")));
    ProcessBuilder builder = new ProcessBuilder(command.words());
    builder.directory(Objects.requireNonNullElse(folder, own.resolve("run")).toFile());
    if (stdin != null) builder.redirectInput(stdin.toFile());
    if (stdout != null) builder.redirectOutput(stdout.toFile());
    Map<String, String> variables = builder.environment();
    variables.keySet().removeAll(Jvm.OPTION_VARIABLES);
    variables.put("TMPDIR", own.toString());
    variables.put(Gauge.FILE, own.resolve("gauge").toString());
    if (Meter.BLIND) variables.put(Gauge.BLIND, "yes");
    heapDump = builder.directory().toPath().resolveSibling(Jvm.HEAP_DUMP).toFile();
    process = workspace.start(builder);
    if (!command.words().get(0).equals(Jvm.tool("java"))) StrayProcesses.watch(process);
    start = System.nanoTime();
    meter = new Meter(process, own.resolve("gauge"));
    OutputStream errors = command.echo().orElse(stderr);
    stderrReader = Parallel.background(() -> process.getErrorStream().transferTo(errors));
  }

  /** Runs a command to its end. The output lasts as long as the workspace. */
  public static Run run(Command command, Data input, Limits limits, Workspace workspace) {
    return new Child(command, workspace.file(input), workspace.write(""), workspace)
        .await(limits, limits.time());
  }

  /** Forgets the time so far. */
  public void restartClock() {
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
    return await(limits, cutoff, false);
  }

  /** Excused is whether it may wait for as long as it likes. */
  public Run await(Limits limits, Duration cutoff, boolean excused) {
    Ending stopped = null;
    while (stopped == null && !endsWithin(Meter.PERIOD_MILLIS)) {
      meter.sample(excused);
      stopped = breach(limits, cutoff);
    }
    return end(stopped, limits);
  }

  /** Why it has to be stopped now, or null. */
  public Ending breach(Limits limits, Duration cutoff) {
    if (heapDump.exists()) return Ending.OUT_OF_MEMORY;
    if (flooded(limits)) return Ending.FLOODED;
    if (meter.cpu().compareTo(cutoff) > 0) return Ending.BUSY;
    return meter.idle().compareTo(limits.idle()) > 0 ? Ending.IDLE : null;
  }

  private boolean flooded(Limits limits) {
    long printed = stdout == null ? 0 : stdout.toFile().length();
    return printed + (limits.stderrCounts() ? stderr.total() : 0) > limits.outputBytes();
  }

  public boolean endsWithin(long millis) {
    try {
      return process.waitFor(millis, TimeUnit.MILLISECONDS);
    } catch (InterruptedException e) {
      throw new CancellationException();
    }
  }

  /** Ends it if it still runs. The reason for that is null if it has ended by itself. */
  public Run end(Ending stopped, Limits limits) {
    Duration clock = Duration.ofNanos(System.nanoTime() - start);
    try {
      // A terminal's Ctrl-C reaches the child too: let it reach us before we blame the program.
      if (!process.isAlive() && process.exitValue() == CTRL_C) Thread.sleep(500);
      workspace.stop(process);
      stderrReader.join(PIPE_GRACE_MILLIS);
    } catch (InterruptedException e) {
      throw new CancellationException();
    }
    meter.sample(true);
    Ending ending = stopped != null ? stopped : ending(limits);
    List<String> notes = ending == Ending.OUT_OF_MEMORY ? List.of() : stderr.drain("stderr ends:");
    Duration time = ending == Ending.IDLE ? meter.cpu().plus(meter.idle()) : meter.cpu();
    Meter.Reading told = meter.reading();
    Data output = stdout == null ? Data.EMPTY : Data.of(stdout);
    Run.Usage used = new Run.Usage(time, clock, told.heap(), 0, Footprint.NONE);
    return new Run(ending, process.exitValue(), told.thrown(), output, notes, used, List.of());
  }

  private Ending ending(Limits limits) {
    if (heapDump.exists()) return Ending.OUT_OF_MEMORY;
    if (flooded(limits)) return Ending.FLOODED;
    if (meter.cpu().compareTo(limits.time()) > 0) return Ending.LATE;
    return process.exitValue() == 0 ? Ending.FINISHED : Ending.CRASHED;
  }
}
