package kit.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BooleanSupplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import kit.base.BadInput;
import kit.base.Text;
import kit.exec.Workspace;
import kit.judge.Report;
import kit.judge.Result;
import kit.judge.Submission;
import kit.problem.Fixture;
import kit.problem.Problem;
import kit.problem.Settings.Key;
import kit.stress.Findings;
import kit.stress.GenerateMethod;
import kit.stress.Hunt;
import kit.stress.Outcome;
import kit.stress.Solver;
import kit.stress.Trial;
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

  /** How long to look for a smaller input than a fixture that fails and is short. */
  private static final Duration SECOND_LOOK = Duration.ofSeconds(2);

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
    Optional<GenerateMethod> method = generator.flatMap(GenerateMethod::of);
    StressSetup setup =
        new StressSetup(
            problem, generator, method, fixedSize(generator.isPresent()), seed, workspace);
    BooleanSupplier hunt = () -> hunt(setup.cast(file, reference), out);
    return method.map(guard -> guard.guard(hunt::getAsBoolean)).orElseGet(hunt::getAsBoolean);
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

  private boolean hunt(StressSetup.Cast cast, PrintWriter out) {
    Trial trial = cast.trial();
    cast.notes().forEach(out::println);
    Optional<Result> failed = firstFailure(trial.attempt().submission(), cast.fixtures(), out);
    Duration budget = Duration.ofMillis((long) (seconds * 1000));
    if (failed.isPresent() && failed.get().fixture().input().size() < 1000) {
      budget = Collections.min(List.of(budget, SECOND_LOOK));
    }
    Hunt hunt = new Hunt(trial, cast.generator(), progress());
    Optional<Hunt.Find> find =
        hunt.run(budget)
            .filter(found -> failed.isEmpty() || Findings.isSmaller(found, failed.get().fixture()));
    hunt.notes().forEach(out::println);
    if (find.isEmpty() && failed.isPresent()) {
      out.println(
          failed.get().finding().verdict()
              + " on "
              + Text.show(failed.get().fixture().name())
              + ", and on no smaller input that was found.");
      return false;
    }
    if (find.isEmpty() && (trial.large() || trial.reference() == Solver.NONE)) {
      Outcome slowest = hunt.slowest();
      if (slowest.failed()) {
        find = Optional.of(new Hunt.Find(slowest, "not shrunk"));
      } else {
        out.println(
            Report.slowest(
                "in a fresh JVM",
                slowest.run().time(),
                trial.attempt().submission().problem().limits()));
      }
    }
    find.ifPresent(
        new Findings(trial.attempt().submission().problem(), seed, cast.caveat(), save, out)
            ::print);
    String nothing =
        trial.reference() == Solver.NONE ? "No crash and no limit passed" : "No disagreement";
    if (find.isEmpty()) out.printf("%s in %,d cases (seed %d).%n", nothing, hunt.tried(), seed);
    return find.isEmpty();
  }

  private static Optional<Result> firstFailure(
      Submission submission, List<Fixture> fixtures, PrintWriter out) {
    List<Result> failures = new ArrayList<>();
    submission.judge(fixtures, result -> result.finding().accepted() || !failures.add(result));
    for (Result result : failures) {
      out.println(
          result.finding().verdict()
              + " on the fixture "
              + Text.show(result.fixture().name())
              + ":");
      Stream.concat(
              result.finding().details().stream(),
              Report.input(result.fixture().input(), UnaryOperator.identity()).stream())
          .forEach(line -> out.println("  " + line));
    }
    return failures.stream().findFirst();
  }
}
