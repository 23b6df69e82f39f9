package kit.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CancellationException;
import kit.base.BadInput;
import kit.base.Data;
import kit.bench.Workload.Entrant;
import kit.bench.Workload.Sample;
import kit.check.Finding;
import kit.check.Verdict;
import kit.exec.Child;
import kit.exec.Command;
import kit.exec.Jvm;
import kit.exec.Run;
import kit.exec.Workspace;
import kit.start.Folder;

/** From a save to its verdict on three samples: by a watch, by plain judge, and by hand. */
public record WatchBench(Workspace workspace) {
  /** Between saves, a watch has time to start its spare JVMs. */
  private static final long THINKING_MILLIS = 700;

  private static final String LOOP =
      """
      cd "$0" && "$1" -d "$3" Main.java && for input in *.in; do "$2" -cp "$3" Main <"$input" | cmp - "${input%in}out" || exit; done
      """;

  public Workload workload() {
    String code = Folder.startingFile("out.println(in.nextLong() + in.nextLong());");
    Workspace.Filler samples =
        folder -> {
          Files.writeString(folder.resolve("Main.java"), code);
          for (int i = 1; i <= 3; i++) {
            Files.writeString(folder.resolve(i + ".in"), i + " " + i + "\n");
            Files.writeString(folder.resolve(i + ".out"), 2 * i + "\n");
          }
        };
    Path watched = workspace.fill(samples);
    Path plain = workspace.fill(samples);
    Path log = workspace.write("");
    new Child(
        Command.of().with(Shell.kit(List.of("judge", "--watch", watched.toString()))),
        null,
        log,
        workspace);
    awaitVerdict(log, 0);
    List<String> judge =
        Shell.kit(List.of("judge", plain.resolve("Main.java").toString(), plain.toString()));
    List<String> loop =
        List.of(
            "sh",
            "-c",
            LOOP,
            plain.toString(),
            Jvm.tool("javac"),
            Jvm.tool("java"),
            workspace.fill(folder -> {}).toString());
    return new Workload(
        "watch: from a save to the verdict on three samples",
        2,
        List.of(
            new Entrant("judge --watch", () -> save(watched.resolve("Main.java"), code, log)),
            new Entrant("judge", () -> timed(judge)),
            new Entrant("javac and a shell loop", () -> timed(loop))));
  }

  private Sample timed(List<String> command) {
    Run run = Shell.run(command, workspace);
    return new Sample(
        run.used().clock(),
        run.finished() ? Finding.ACCEPTED : Finding.of(Verdict.RE, "exit status " + run.status()));
  }

  private static Sample save(Path file, String code, Path log) {
    long printed = Data.of(log).size();
    long start = System.nanoTime();
    try {
      Files.writeString(file, code + "// " + start + "\n");
    } catch (IOException e) {
      throw BadInput.unwritable(file, e);
    }
    return new Sample(Duration.ofNanos(awaitVerdict(log, printed) - start), Finding.ACCEPTED);
  }

  /** Returns when the log had it, but only after the watch has come to rest. */
  private static long awaitVerdict(Path log, long from) {
    try {
      for (int waited = 0;
          !new String(Data.of(log).bytes(from, 1 << 16), UTF_8).contains("AC (3 of 3");
          waited++) {
        if (waited > 60_000) {
          throw new BadInput("the benchmark of watch", "found no AC in a minute");
        }
        Thread.sleep(1);
      }
      long end = System.nanoTime();
      Thread.sleep(THINKING_MILLIS);
      return end;
    } catch (InterruptedException e) {
      throw new CancellationException();
    }
  }
}
