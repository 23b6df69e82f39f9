package kit.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalInt;
import kit.base.BadInput;
import kit.base.Folders;
import kit.base.Text;
import kit.exec.Workspace;
import kit.problem.Problem;
import kit.problem.Settings.Key;
import kit.puzzles.Puzzle;
import kit.stress.hunt.Domain;
import kit.stress.hunt.Stress;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "stress",
    sortOptions = false,
    description = {
      "Hunt for an input that FILE gets wrong, and shrink it.",
      "A program needs a generator. A LeetCode file gets its inputs from its types and its"
          + " statement, and a bundled problem brings all that it needs. Exit status 1 if an input"
          + " was found, 0 if not."
    })
final class StressCommand extends KitCommand {
  private static final int MAX_SECONDS = 600;
  private static final int MAX_SIZE = 10_000_000;

  @Mixin private Attempt attempt;

  @Option(
      names = "--against",
      paramLabel = "FILE",
      description = "A solution that you trust. Without one, only crashes and limits count.")
  private Path against;

  @Option(
      names = "--gen",
      paramLabel = "FILE",
      description =
          "A Java file with static String generate(Random random, int size), or a program that"
              + " takes a seed.")
  private Path gen;

  @Option(
      names = "--size",
      paramLabel = "N|max",
      description = "Fix the size, to time the attempt. A statement knows its max.")
  private String size;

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
    Problem problem = attempt.problemIfAny(workspace);
    Path file = attempt.file(problem, against, gen);
    Optional<Path> reference =
        Optional.ofNullable(against).or(() -> problem.setting(Key.REFERENCE).map(Path::of));
    Optional<Path> generator =
        Optional.ofNullable(gen).or(() -> problem.setting(Key.GENERATOR).map(Path::of));
    Optional<Domain> domain =
        Puzzles.find(Folders.name(problem.path()), workspace).map(Puzzle::domain);
    Duration budget = Duration.ofMillis((long) (seconds * 1000));
    return new Stress(
            domain.isPresent() ? problem.lenient() : problem,
            file,
            reference,
            generator,
            domain,
            fixedSize(generator.isPresent()),
            budget,
            seed,
            save,
            attempt.wantsWhy())
        .run(workspace, progress(), out);
  }

  private OptionalInt fixedSize(boolean ownGenerator) {
    if (size == null) return OptionalInt.empty();
    if (size.equalsIgnoreCase("max") && !ownGenerator) return OptionalInt.of(MAX_SIZE);
    if (size.matches("0*[1-9]\\d{0,7}") && Integer.parseInt(size) <= MAX_SIZE) {
      return OptionalInt.of(Integer.parseInt(size));
    }
    throw new BadInput(
        "--size",
        "found '"
            + Text.show(size)
            + "', expected 1 to "
            + MAX_SIZE
            + ", or max where the inputs come from a statement");
  }
}
