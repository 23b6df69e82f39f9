package kit.hunt;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.Future;
import java.util.function.IntPredicate;
import java.util.stream.LongStream;
import kit.base.BadInput;
import kit.base.Data;
import kit.exec.Child;
import kit.exec.Limits;
import kit.exec.Parallel;
import kit.exec.Run;
import kit.exec.Workspace;
import kit.exec.compile.Tool;
import kit.hunt.shrink.Input;
import kit.hunt.shrink.Shrinker;
import kit.hunt.shrink.Weight;

/** A generator as testlib has them: a program that takes a seed and prints an input. */
public final class SeedProgram implements Generator {
  private static final Limits LIMITS = Tool.limits(Duration.ofSeconds(10));
  private static final int SEEDS_A_HUNT = 1_000_000;

  /** After a failure, so many more inputs are looked at for a smaller one. */
  private static final int AFTERMATH = 50;

  private static final long AFTERMATH_NANOS = 20_000_000_000L;

  private final Tool tool;
  private final Workspace workspace;
  private final Queue<Future<Printed>> coming = new ArrayDeque<>();
  private final long first;
  private long started;

  /** With the seed 1, the program gets 1, 2, 3 and so on. */
  public SeedProgram(Path file, long seed, Workspace workspace) {
    tool = Tool.build(file, workspace);
    this.workspace = workspace;
    first = (seed - 1) * SEEDS_A_HUNT + 1;
  }

  @Override
  public Optional<Input> next(IntPredicate wanted) {
    while (coming.size() <= Parallel.CORES) {
      long index = started++;
      coming.add(Parallel.start(() -> print(index)));
    }
    return Optional.of(Parallel.join(coming.remove()));
  }

  @Override
  public String example() {
    return print(0).text();
  }

  private Printed print(long index) {
    long seed = Math.floorMod(first + index, Integer.MAX_VALUE);
    try (Workspace scratch = workspace.part()) {
      Run run = Child.run(tool.command().with(List.of(seed)), Data.EMPTY, LIMITS, scratch);
      if (!run.finished()) throw tool.failure("generator, given " + seed + ",", run);
      if (run.output().size() == 0) {
        throw new BadInput(tool.name(), "the generator, given " + seed + ", prints nothing");
      }
      return new Printed(run.output().text(), index, seed, this);
    }
  }

  private record Printed(String text, long index, long seed, SeedProgram program) implements Input {
    @Override
    public Optional<String> shrink(Shrinker shrinker) {
      long deadline = System.nanoTime() + AFTERMATH_NANOS;
      Printed[] smallest = {this};
      Parallel.map(
          LongStream.rangeClosed(index + 1, index + AFTERMATH).boxed().toList(),
          Parallel.CORES,
          program::print,
          other -> {
            if (Weight.of(other.text).compareTo(Weight.of(smallest[0].text)) < 0
                && shrinker.adopts(other)) {
              smallest[0] = other;
            }
            return System.nanoTime() < deadline && !shrinker.outOfTime();
          });
      return Optional.of(
          "the smallest met, from the argument "
              + smallest[0].seed
              + ": a program's output cannot be shrunk");
    }
  }
}
