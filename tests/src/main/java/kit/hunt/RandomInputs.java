package kit.hunt;

import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import kit.hunt.shrink.Input;
import kit.input.choice.Choices;
import kit.input.choice.Dice;
import kit.input.choice.GenerateMethod;
import kit.input.choice.InputShape;
import kit.input.choice.Recipe;
import kit.input.choice.ShapedDice;

/**
 * The inputs of a recipe: at sizes that rise from 1 and are mostly small, or large and in a shape.
 */
public final class RandomInputs implements Generator {
  public static final int MAX_SIZE = 1000;
  private static final int INPUTS_A_SIZE = 10;
  private static final int MEDIAN_SIZE = 7;
  private static final int MAX_UNFIT = 2000;

  /** Of the small inputs, one in so many has a shape. */
  private static final int SHAPED = 5;

  /** How often a large input is tried at one size, before that is halved. */
  private static final int TRIES_A_SIZE = 3;

  private static final int MAX_TRIES = 60;

  private final Recipe recipe;
  private final long seed;
  private final SplittableRandom random;
  private long index;
  private final Set<String> filters = new LinkedHashSet<>();

  /**
   * An input in a shape.
   *
   * @param size that of its longest list, or the one that a generator was given
   * @param cut whether it is smaller than a statement allows
   * @param idle the shapes that mean nothing to such an input
   */
  public record Large(Input input, long size, boolean cut, Set<InputShape> idle) {}

  public RandomInputs(Recipe recipe, long seed) {
    this.recipe = recipe;
    this.seed = seed;
    random = new SplittableRandom(seed);
  }

  @Override
  public Optional<Input> next(IntPredicate wanted) {
    for (int unfit = 0; unfit < MAX_UNFIT; ) {
      int size = size();
      Dice.Mood mood = Dice.Mood.values()[(int) (index++ % Dice.Mood.values().length)];
      long own = random.nextLong();
      if (!wanted.test(size)) continue;
      InputShape shape = InputShape.values()[Math.floorMod(own, InputShape.values().length)];
      int round = Math.floorMod(own >> Integer.SIZE, 2 * ShapedDice.ROUNDS);
      boolean shaped = size > Dice.SMALL && index % SHAPED == 0;
      IntFunction<Dice> dice =
          at -> shaped ? new ShapedDice(own, shape, round, at) : new Dice(own, mood, at);
      try {
        return Optional.of(
            new RandomInput(
                recipe.make(new Choices(dice.apply(size), null), size),
                size,
                Optional.empty(),
                recipe,
                dice));
      } catch (Choices.Unfit e) {
        // Fair choices that never end are the recipe's fault. Others may be ours.
        if (recipe instanceof GenerateMethod && dice.apply(size).isFair()) break;
        unfit++;
      }
    }
    throw recipe.noInputError();
  }

  /**
   * The chance of a size over s falls as 1/s, so that each order of magnitude gets as much time.
   */
  private int size() {
    long most = Math.min(MAX_SIZE, 1 + index / INPUTS_A_SIZE);
    return (int) (1 + (long) (MEDIAN_SIZE * (1 / (1 - random.nextDouble()) - 1)) % most);
  }

  /**
   * At this size, or the nearest that can be had. Nothing if the shape does not suit the recipe.
   */
  public Optional<Large> large(InputShape shape, int round, int most) {
    int size = most;
    for (int tries = 0; tries < MAX_TRIES && size > 0; tries++) {

      long own = new SplittableRandom(seed).nextLong() + (long) round * MAX_TRIES + tries;
      int turn = round + tries % TRIES_A_SIZE;
      ShapedDice dice = new ShapedDice(own, shape, turn, size);
      try {
        String text = recipe.make(new Choices(dice, null), size);
        RandomInput drawn =
            new RandomInput(
                text,
                size,
                Optional.of(shape.toString()),
                recipe,
                at -> new ShapedDice(own, shape, turn, at));
        return Optional.of(
            new Large(
                drawn,
                recipe instanceof GenerateMethod ? size : dice.longest(),
                dice.isCut(),
                dice.idle()));
      } catch (Choices.Unfit e) {
        if (recipe instanceof GenerateMethod) break;
        if (e.getMessage() != null) filters.add(e.getMessage());
        if ((tries + 1) % TRIES_A_SIZE == 0) size = (int) Math.min(size, dice.longest()) / 2;
      }
    }
    return Optional.empty();
  }

  @Override
  public String example() {
    return new RandomInputs(recipe, seed).next(size -> true).orElseThrow().text();
  }

  /** The constraints that have turned large inputs away once they were made. */
  Set<String> filters() {
    return filters;
  }

  /** With other chances. */
  @Override
  public Generator restarted() {
    return new RandomInputs(recipe, random.nextLong());
  }
}
