package kit.hunt.search;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Optional;
import java.util.PrimitiveIterator;
import java.util.Queue;
import java.util.concurrent.Future;
import java.util.function.Supplier;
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
import kit.hunt.shrink.Work;

/** A generator as testlib has them: a program that takes a seed and prints an input. */
public final class SeedProgram implements Generator {
  private static final Limits LIMITS = Tool.limits(Duration.ofSeconds(10));
  private static final int SEEDS_A_HUNT = 1_000_000;

  /** After a failure, so many more inputs are looked at for a smaller one. */
  private static final int AFTERMATH = 50;

  private final Tool tool;
  private final Workspace workspace;

  public SeedProgram(Path file, Workspace workspace) {
    tool = Tool.build(file, workspace);
    this.workspace = workspace;
  }

  /** With the seed 1, the program gets 1, 2, 3 and so on. */
  @Override
  public List<Feed> feeds(long seed, Pool pool, Work work) {
    Queue<Future<Printed>> coming = new ArrayDeque<>();
    PrimitiveIterator.OfLong seeds =
        LongStream.iterate((seed - 1) * SEEDS_A_HUNT + 1, own -> own + 1).iterator();
    Supplier<Optional<Input>> next =
        () -> {
          while (coming.size() <= Parallel.CORES) {
            long own = seeds.nextLong();
            coming.add(Parallel.start(() -> print(own)));
          }
          work.add(Work.PROCESS / 5);
          return Optional.of(Parallel.join(coming.remove()));
        };
    return List.of(new Feed(1, 0, next));
  }

  @Override
  public String example() {
    return print(1).text();
  }

  private Printed print(long number) {
    long seed = Math.floorMod(number, Integer.MAX_VALUE);
    try (Workspace scratch = workspace.part()) {
      Run run = Child.run(tool.command().with(List.of(seed)), Data.EMPTY, LIMITS, scratch);
      if (!run.finished()) throw tool.failure("generator, given " + seed + ",", run);
      if (run.output().size() == 0) {
        throw new BadInput(tool.name(), "the generator, given " + seed + ", prints nothing");
      }
      return new Printed(run.output().text(), seed, this);
    }
  }

  private record Printed(String text, long seed, SeedProgram program) implements Input {
    @Override
    public Optional<String> shrink(Shrinker shrinker) {

      Printed[] smallest = {this};
      Parallel.map(
          LongStream.rangeClosed(seed + 1, seed + AFTERMATH).boxed().toList(),
          Parallel.CORES,
          program::print,
          other -> {
            if (Weight.of(other.text).compareTo(Weight.of(smallest[0].text)) < 0
                && shrinker.adopts(other)) {
              smallest[0] = other;
            }
            return !shrinker.isOver();
          });
      return Optional.of(
          "the smallest met, from the argument "
              + smallest[0].seed
              + ": a program's output cannot be shrunk");
    }
  }
}
