package kit.cli;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import kit.Home;
import kit.Submissions;
import kit.base.BadInput;
import kit.base.Folders;
import kit.exec.Workspace;
import kit.judge.Program;
import kit.problem.Problem;
import kit.puzzles.Puzzle;
import kit.source.Source;
import kit.stress.Hunt;
import kit.stress.Shrinker;
import kit.stress.Trial;
import kit.stress.Trial.Failure;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "stress",
    sortOptions = false,
    description = {
      "Hunt for an input that FILE gets wrong, and shrink it.",
      "PROBLEM is uva-10651 or leetcode-488. Exit status 1 if one was found, 0 if not."
    })
final class StressCommand extends KitCommand {
  private static final int MAX_SECONDS = 600;
  private static final Duration ROUND = Duration.ofSeconds(4);

  @Mixin private Attempt attempt;

  @Option(names = "--seconds", paramLabel = "N", description = "How long to hunt (default: 20).")
  private double seconds = 20;

  @Option(names = "--seed", paramLabel = "N", description = "Picks the cases (default: 1).")
  private long seed = 1;

  @Option(names = "--save", description = "Add the input to the problem's fixtures.")
  private boolean save;

  @Override
  boolean run(Workspace workspace, PrintWriter out) {
    if (!(seconds > 0 && seconds <= MAX_SECONDS)) {
      throw new BadInput(
          "--seconds", "found " + seconds + ", expected over 0, up to " + MAX_SECONDS);
    }
    Problem problem = attempt.problem(workspace);
    Source source = Source.read(attempt.file(problem));
    Puzzle puzzle = puzzle(Folders.name(problem.path()), workspace);
    List<String> known =
        Home.problem(puzzle.name(), workspace).fixtures(false).stream()
            .flatMap(fixture -> puzzle.cases(fixture.input().text()).stream())
            .toList();
    Trial trial = new Trial(puzzle, Submissions.compile(source, problem, workspace));
    Hunt hunt = new Hunt(trial, progress());
    // A program's time limit is for a whole batch, which therefore has to stay well within it.
    Duration round =
        trial.attempt() instanceof Program ? problem.limits().time().dividedBy(3) : ROUND;
    Duration budget = Duration.ofMillis((long) (seconds * 1000));
    Optional<Failure> found = hunt.run(puzzle.candidates(known, new Random(seed)), budget, round);
    if (found.isEmpty()) {
      out.printf("No disagreement in %,d cases (seed %d).%n", hunt.tried(), seed);
      return true;
    }

    Shrinker shrinker = new Shrinker(trial, progress());
    Failure failure = shrinker.shrink(found.get());
    String size = shrinker.outOfTime() ? "shrunk until time ran out" : "shrunk";
    out.printf("%s on this input (seed %d, %s):%n", failure.finding().verdict(), seed, size);
    out.print(puzzle.input(failure.cases()));
    failure.finding().details().forEach(line -> out.println("  " + line));
    List<String> cases = failure.cases();
    String blamed = cases.get(failure.finding().blamed(cases.size()));
    out.println("The answer to " + blamed + " is " + puzzle.answer(blamed) + ". To see why:");
    out.println("  " + Home.command() + " explain " + puzzle.name() + " " + blamed);
    if (save) out.println("Saved as " + save(cases, puzzle, problem) + ".in and .out");
    return false;
  }

  /** Under the first free name. The jar cannot take it, so there it goes to a folder here. */
  private static Path save(List<String> cases, Puzzle puzzle, Problem problem) {
    boolean onDisk = problem.path().getFileSystem() == FileSystems.getDefault();
    Path folder = onDisk ? problem.path() : Path.of(puzzle.name());
    String expected = cases.stream().map(each -> puzzle.oracle(each) + "\n").collect(joining());
    for (int number = 1; ; number++) {
      String name = "stress-" + number;
      if (Stream.of(".in", ".out", ".ans")
          .anyMatch(end -> Files.exists(folder.resolve(name + end)))) {
        continue;
      }
      try {
        Files.createDirectories(folder);
        Files.writeString(folder.resolve(name + ".in"), puzzle.input(cases), CREATE_NEW);
        Files.writeString(folder.resolve(name + ".out"), expected, CREATE_NEW);
        return folder.resolve(name);
      } catch (IOException e) {
        throw new BadInput(folder, "cannot be written (" + e.getClass().getSimpleName() + ")");
      }
    }
  }
}
