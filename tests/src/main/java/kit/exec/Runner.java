package kit.exec;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import kit.check.Finding;
import kit.check.Verdict;
import kit.problem.Settings;
import kit.problem.Settings.Key;

/** Runs a class in a child JVM, with a judge's flags and within its limits. */
public record Runner(Workspace workspace, Settings settings, String classPath, String mainClass) {
  /** Stack traces are cut to this depth, so that the tail of stderr still has the exception. */
  private static final int TRACE_DEPTH = 12;

  private static final int OUT_OF_MEMORY = 3;
  private static final int CTRL_C = 130;

  /** How long to wait for the rest of a pipe. Only a process left behind keeps one open. */
  private static final long PIPE_GRACE_MILLIS = 2000;

  public Run run(Path stdin) {
    return run(stdin, settings.timeLimit(), List.of());
  }

  public Run run(Path stdin, Duration timeLimit, List<String> arguments) {
    // From a file, stdin cannot block, whether or not the program reads it.
    ProcessBuilder builder = new ProcessBuilder(command(arguments)).redirectInput(stdin.toFile());
    ByteArrayOutputStream stdout = new ByteArrayOutputStream();
    Tail stderr = new Tail();
    Process process = workspace.start(builder);
    long start = System.nanoTime();
    Thread out = drain(process, process.getInputStream(), stdout, settings.outputLimitBytes());
    Thread err = drain(process, process.getErrorStream(), stderr, Long.MAX_VALUE);
    try {
      boolean inTime = process.waitFor(timeLimit.toMillis(), TimeUnit.MILLISECONDS);
      Duration time = Duration.ofNanos(System.nanoTime() - start);
      // A terminal's Ctrl-C reaches the child too: let it reach us before we blame the program.
      if (inTime && process.exitValue() == CTRL_C) Thread.sleep(500);
      workspace.stop(process);
      out.join(PIPE_GRACE_MILLIS);
      err.join(PIPE_GRACE_MILLIS);
      boolean flooded = stdout.size() > settings.outputLimitBytes();
      String output = flooded ? "" : stdout.toString(StandardCharsets.UTF_8);
      Finding ending = ending(process.exitValue(), inTime, flooded, output);
      return new Run(ending, process.exitValue(), output, stderr.drain("stderr ends:"), time);
    } catch (InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }

  public static Finding timedOut(Settings settings) {
    return Finding.of(Verdict.TLE, "still running after " + settings.get(Key.TIME_LIMIT) + " s");
  }

  private Finding ending(int status, boolean inTime, boolean flooded, String output) {
    if (flooded) {
      return Finding.of(Verdict.OLE, "printed over " + settings.get(Key.OUTPUT_LIMIT) + " MB");
    }
    if (!inTime) return timedOut(settings);
    if (status == OUT_OF_MEMORY && output.contains("Terminating due to java.lang.OutOfMemory")) {
      return Finding.of(
          Verdict.MLE, "needs over " + settings.get(Key.MEMORY_LIMIT) + " MB of heap");
    }
    return status == 0 ? Finding.ACCEPTED : Finding.of(Verdict.RE, "exit status " + status);
  }

  private List<String> command(List<String> arguments) {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-Xss64m", "-XX:+UseSerialGC", "-Dfile.encoding=UTF-8"));
    command.add("-Xmx" + settings.get(Key.MEMORY_LIMIT) + "m");
    // The JVM itself reports a full heap, on stdout: a program can neither fake nor hide it there.
    command.add("-XX:+ExitOnOutOfMemoryError");
    command.add("-XX:MaxJavaStackTraceDepth=" + TRACE_DEPTH);
    // No file outside the workspace, and the same output whatever the user's locale.
    command.addAll(List.of("-XX:-UsePerfData", "-Djava.io.tmpdir=."));
    command.addAll(List.of("-Duser.language=en", "-Duser.country=US", "-Dstdout.encoding=UTF-8"));
    command.addAll(List.of("-Dline.separator=\n", "-cp", classPath, mainClass));
    command.addAll(arguments);
    return command;
  }

  /** Copies a pipe in the background, and stops the process once it has sent more than most. */
  private Thread drain(Process process, InputStream pipe, OutputStream sink, long most) {
    Runnable copy =
        () -> {
          byte[] block = new byte[1 << 16];
          try (pipe) {
            long total = 0;
            for (int size; total <= most && (size = pipe.read(block)) >= 0; total += size) {
              sink.write(block, 0, size);
            }
            if (total > most) workspace.stop(process);
          } catch (IOException e) {
            workspace.stop(process);
          }
        };
    Thread thread = new Thread(copy);
    thread.setDaemon(true);
    thread.start();
    return thread;
  }
}
