package kit.hunt.search;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.BiFunction;
import java.util.function.IntSupplier;
import java.util.stream.Stream;
import kit.hunt.shrink.Input;
import kit.hunt.shrink.Work;
import kit.input.choice.Choices;
import kit.input.choice.Dice;
import kit.input.choice.Dice.Mood;
import kit.input.choice.EchoDice;
import kit.input.choice.EchoDice.Echo;
import kit.input.choice.GenerateMethod;
import kit.input.choice.Recipe;
import kit.input.choice.Trend;

/**
 * The largest inputs. They take turns: a plain trend, the best small input stretched, and a fresh
 * draw.
 */
final class LargeInputs {
  /** How often an input is tried at one size, before that is cut. */
  private static final int TRIES_A_SIZE = 2;

  /** After so many in a row that could not be made, there are taken to be none. */
  private static final int MAX_FAILURES = 6;

  private static final List<Echo> STRETCHES = List.of(Echo.WHOLE, Echo.EACH, Echo.MIDDLE);

  private final Recipe recipe;
  private final Pool pool;
  private final IntSupplier most;
  private final SplittableRandom random;
  private final Work work;
  private final Map<String, Integer> stretched = new HashMap<>();
  private int turn;
  private int trends;

  LargeInputs(Recipe recipe, Pool pool, IntSupplier most, long seed, Work work) {
    this.recipe = recipe;
    this.pool = pool;
    this.most = most;
    this.work = work;
    random = new SplittableRandom(seed);
  }

  Optional<Input> next() {
    return Stream.generate(this::dice)
        .limit(MAX_FAILURES)
        .flatMap(dice -> made(dice).stream())
        .findFirst();
  }

  /** For a seed and a size. */
  private BiFunction<Long, Integer, Dice> dice() {
    int kind = turn++ % 4;
    Optional<BiFunction<Long, Integer, Dice>> stretch = kind == 1 ? stretch() : Optional.empty();
    if (stretch.isPresent()) return stretch.get();
    int all = Trend.values().length;
    if (kind == 3 || trends == all) return (seed, size) -> new Dice(seed, Mood.LARGE, size);
    int trend = trends++;
    return (seed, size) -> new Dice(seed / 2 / all * all + trend, Mood.PLAIN, size);
  }

  /** Of the most promising input that has been stretched the least often. */
  private Optional<BiFunction<Long, Integer, Dice>> stretch() {
    Optional<RandomInput> best =
        pool.promising().stream()
            .min(Comparator.comparing(input -> stretched.getOrDefault(input.text(), 0)));
    int times = best.map(input -> stretched.merge(input.text(), 1, Integer::sum) - 1).orElse(0);
    return best.filter(any -> times < STRETCHES.size())
        .flatMap(RandomInput::choices)
        .map(model -> (seed, size) -> new EchoDice(seed, STRETCHES.get(times), model, size));
  }

  /** At the largest size, or the nearest that can be had. */
  private Optional<Input> made(BiFunction<Long, Integer, Dice> dice) {
    for (int size = most.getAsInt(), tries = 1; size > 0; tries++) {
      long seed = random.nextLong();
      long before = work.spent();
      try {
        return Optional.of(RandomInput.make(recipe, at -> dice.apply(seed, at), size, work));
      } catch (Choices.Unfit e) {
        if (recipe instanceof GenerateMethod) break;
        if (e.getMessage() != null) pool.noteFilter(e.getMessage());
        // The size may be far above any length, and a try that cost little has none that is long.
        if (tries % TRIES_A_SIZE == 0) {
          size = (int) Math.min(size, (work.spent() - before) / Work.CHOICE) / 3;
        }
      }
    }
    return Optional.empty();
  }
}
