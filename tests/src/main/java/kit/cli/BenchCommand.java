package kit.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import kit.base.BadInput;
import kit.bench.Bench;
import kit.bench.Workload;
import kit.exec.Parallel;
import kit.exec.Workspace;
import kit.puzzles.Puzzle;
import kit.source.Outline;
import kit.source.Source;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "bench",
    description = {
      "Time both solutions beside a plain baseline and any FILEs.",
      "A file with findMinStep is timed on Zuma, any other with main on Pebble Solitaire."
    })
final class BenchCommand extends KitCommand {
  private static final int MAX_ROUNDS = 1000;

  @Parameters(paramLabel = "FILE", description = "A rival solution.")
  private List<Path> files = List.of();

  @Option(names = "--rounds", paramLabel = "N", description = "Runs of each file (default: 9).")
  private int rounds = 9;

  @Option(names = "--seed", paramLabel = "N", description = "Picks the random cases (default: 1).")
  private long seed = 1;

  @Override
  boolean run(Workspace workspace, PrintWriter out) {
    if (rounds < 1 || rounds > MAX_ROUNDS) {
      throw new BadInput("--rounds", "found " + rounds + ", expected 1 to " + MAX_ROUNDS);
    }
    List<Puzzle> puzzles = Puzzles.all(workspace);
    Map<Puzzle, List<Source>> rivals = new LinkedHashMap<>();
    puzzles.forEach(puzzle -> rivals.put(puzzle, new ArrayList<>()));
    for (Path file : files) {
      // Named by the path, as rivals are so often all called Solution.java.
      Source source = new Source(file.toString(), Source.read(file).text());
      Outline outline = new Outline(source);
      Puzzle solved =
          puzzles.stream()
              .filter(puzzle -> puzzle.recognises(outline))
              .findFirst()
              .orElseThrow(() -> new BadInput(file, "found neither findMinStep nor main"));
      rivals.get(solved).add(source);
    }
    List<Workload> workloads = new ArrayList<>();
    rivals.forEach(
        (puzzle, sources) -> workloads.addAll(puzzle.workloads(sources, new Random(seed))));

    out.printf(
        "Java %s, %s, %d cores%n%n",
        Runtime.version(), System.getProperty("os.name"), Parallel.CORES);
    Bench bench = new Bench(rounds, progress(), out);
    boolean right = true;
    for (Workload workload : workloads) right &= bench.run(workload);
    return right;
  }
}
