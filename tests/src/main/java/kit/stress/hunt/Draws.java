package kit.stress.hunt;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import kit.stress.generate.Choices;
import kit.stress.generate.Dice;
import kit.stress.generate.GenerateMethod;
import kit.stress.generate.Recipe;
import kit.stress.shrink.Edits;
import kit.stress.shrink.Input;
import kit.stress.shrink.Shrinker;
import kit.stress.shrink.Tape;

/** The inputs of a recipe: at sizes that rise from 1 and are mostly small, or at one fixed size. */
public final class Draws implements Generator {
  public static final int MAX_SIZE = 1000;
  private static final int INPUTS_A_SIZE = 10;
  private static final int MEDIAN_SIZE = 7;
  private static final int MAX_UNFIT = 2000;
  private static final int MAX_UNFIT_WHEN_FIXED = 20;

  private final Recipe recipe;
  private final long seed;
  private final OptionalInt fixed;
  private final SplittableRandom random;
  private long index;

  public Draws(Recipe recipe, long seed, OptionalInt fixed) {
    this.recipe = recipe;
    this.seed = seed;
    this.fixed = fixed;
    random = new SplittableRandom(seed);
  }

  @Override
  public Optional<Input> next(IntPredicate wanted) {
    for (int unfit = 0; unfit < (fixed.isPresent() ? MAX_UNFIT_WHEN_FIXED : MAX_UNFIT); ) {
      int size = fixed.orElseGet(this::size);
      Dice.Mood mood = Dice.Mood.values()[(int) (index++ % Dice.Mood.values().length)];
      long own = random.nextLong();
      if (fixed.isEmpty() && !wanted.test(size)) continue;
      Dice dice = new Dice(own, mood, size);
      try {
        return Optional.of(
            new Drawn(
                recipe.make(new Choices(dice, null), size),
                size,
                recipe,
                () -> new Dice(own, mood, size)));
      } catch (Choices.Unfit e) {
        // Fair choices that never end are the recipe's fault. Edgy ones may be ours.
        if (recipe instanceof GenerateMethod && dice.isFair()) break;
        unfit++;
      }
    }
    throw recipe.barren();
  }

  /**
   * The chance of a size over s falls as 1/s, so that each order of magnitude gets as much time.
   */
  private int size() {
    long most = Math.min(MAX_SIZE, 1 + index / INPUTS_A_SIZE);
    return (int) (1 + (long) (MEDIAN_SIZE * (1 / (1 - random.nextDouble()) - 1)) % most);
  }

  @Override
  public String example() {
    return new Draws(recipe, seed, OptionalInt.empty()).next(size -> true).orElseThrow().text();
  }

  /** The choices are not kept, as the dice can be rolled again. */
  private record Drawn(String text, int size, Recipe recipe, Supplier<Dice> dice) implements Input {
    @Override
    public String shrink(Shrinker shrinker) {
      List<Choices.Choice> log =
          new ArrayList<>(List.of(new Choices.Choice(1, Math.max(size, MAX_SIZE), size)));
      if (!recipe.make(new Choices(dice.get(), log), size).equals(text)) {
        return "not shrunk, as the generator has other chances than the Random that it is given";
      }
      new Edits(new Tape(recipe, log, text, shrinker), shrinker).run();
      return "shrunk";
    }
  }
}
