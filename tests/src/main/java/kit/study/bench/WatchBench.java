package kit.study.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import kit.base.BadInput;
import kit.base.Data;
import kit.exec.Child;
import kit.exec.Command;
import kit.exec.Jvm;
import kit.exec.Run;
import kit.exec.Workspace;
import kit.problem.Templates;
import kit.problem.compare.Finding;
import kit.problem.compare.Verdict;
import kit.study.bench.Workload.Entrant;
import kit.study.bench.Workload.Sample;

/** From a save to its verdict on three samples: by a watch, by plain judge, and by hand. */
public record WatchBench(Workspace workspace) {
  /** Between saves, a watch has time to start its spare JVMs. */
  private static final long THINKING_MILLIS = 700;

  private static final int LIBRARY_FILES = 300;

  private static final String LOOP =
      """
      cd "$0" && "$1" -d "$3" Main.java && for input in *.in; do "$2" -cp "$3" Main <"$input" | cmp - "${input%in}out" || exit; done
      """;

  public Workload workload() {
    String code = Templates.startingFile("out.println(in.nextLong() + in.nextLong());");
    String user =
        "import algo.p0.*;\n"
            + Templates.startingFile("out.println(new Sum0().add(in.nextLong(), in.nextLong()));");
    Path plain = workspace.fill(samples(code));
    Path library = workspace.fill(WatchBench::writeLibrary);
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
            watch("judge --watch", code, List.of()),
            watch(
                "the same, with a library of " + LIBRARY_FILES + " files",
                user,
                List.of("--library", library.toString())),
            new Entrant("judge", () -> timed(judge)),
            new Entrant("javac and a shell loop", () -> timed(loop))));
  }

  private static Workspace.Filler samples(String code) {
    return folder -> {
      Files.writeString(folder.resolve("Main.java"), code);
      for (int i = 1; i <= 3; i++) {
        Files.writeString(folder.resolve(i + ".in"), i + " " + i + "\n");
        Files.writeString(folder.resolve(i + ".out"), 2 * i + "\n");
      }
    };
  }

  /** Each class has twenty methods, and the first needs two of the others. */
  private static void writeLibrary(Path folder) throws IOException {
    String spare =
        IntStream.range(0, 20)
            .mapToObj(i -> "  public long times%d(long a) { return a * %d; }\n".formatted(i, i))
            .collect(joining());
    for (int i = 0; i < LIBRARY_FILES; i++) {
      String sum = i < 2 ? "new Sum%d().add(a, b)".formatted(i + 1) : "a + b";
      Files.writeString(
          Files.createDirectories(folder.resolve("algo/p" + i / 20)).resolve("Sum" + i + ".java"),
          "package algo.p%d;\npublic class Sum%d {\n  public long add(long a, long b) { return %s; }\n%s}\n"
              .formatted(i / 20, i, sum, spare));
    }
  }

  private Entrant watch(String name, String code, List<String> flags) {
    Path watched = workspace.fill(samples(code));
    Path log = workspace.write("");
    new Child(
        Command.of().with(Shell.kit(List.of("judge", "--watch", watched.toString()))).with(flags),
        null,
        log,
        workspace);
    awaitVerdict(log, 0);
    return new Entrant(name, () -> save(watched.resolve("Main.java"), code, log));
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
