package kit.study.bench;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import kit.exec.Workspace;
import kit.exec.compile.Source;
import kit.problem.Fixture;
import kit.problem.Home;
import kit.problem.Problem;
import kit.problem.Settings;
import kit.problem.Settings.Key;
import kit.problem.Templates;

/** The starting file's reader and writer, beside the JDK's and any rivals. */
public record IoBench(Workspace workspace) {
  private static final Problem BENCHED =
      Problem.PLAIN.with(Settings.NONE.with(Key.TIME_LIMIT, "60"));
  private static final int COUNT = 5_000_000;
  private static final int A_LINE = 10;
  private static final int MOST = 1_000_000_000;

  /** Each reads a count and then so many ints, and prints them, one a line. */
  public Workload workload(List<Source> rivals, Random random) {
    String copy = "for (int n = in.nextInt(); n > 0; n--) out.println(in.nextInt());";
    Stream<Source> own =
        Stream.of(
            new Source("the starting file", Templates.startingFile(copy)),
            Home.source("tests/baselines/BufferedCopy.java"),
            Home.source("tests/baselines/ScannerCopy.java"));
    List<Contender> programs =
        Stream.concat(own, rivals.stream())
            .map(source -> new Contender(source, BENCHED, workspace))
            .toList();
    StringBuilder input = new StringBuilder(COUNT + "\n");
    StringBuilder expected = new StringBuilder();
    for (int i = 1; i <= COUNT; i++) {
      int number = random.nextInt(-MOST, MOST + 1);
      input.append(number).append(i % A_LINE == 0 ? '\n' : ' ');
      expected.append(number).append('\n');
    }
    Fixture fixture = new Fixture("ints", input.toString(), expected.toString());
    return new Workload(
        "io: %,d ints read and written, whole process".formatted(COUNT),
        1,
        Contender.on(fixture, programs, workspace));
  }
}
