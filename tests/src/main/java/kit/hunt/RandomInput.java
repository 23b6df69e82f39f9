package kit.hunt;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import kit.base.BadInput;
import kit.hunt.shrink.Edits;
import kit.hunt.shrink.Input;
import kit.hunt.shrink.Shrinker;
import kit.hunt.shrink.Tape;
import kit.input.choice.Choices;
import kit.input.choice.Dice;
import kit.input.choice.Recipe;

/**
 * An input of a recipe. Its choices are not kept, as the dice can be rolled again.
 *
 * @param dice those that it came from, for any size
 */
record RandomInput(
    String text, int size, Optional<String> shape, Recipe recipe, IntFunction<Dice> dice)
    implements Input {
  @Override
  public Optional<String> shrink(Shrinker shrinker) {
    RandomInput least = isLong() ? atLeastSize(shrinker) : this;
    List<Choices.Choice> log =
        new ArrayList<>(
            List.of(
                new Choices.Choice(1, Math.max(least.size, RandomInputs.MAX_SIZE), least.size)));
    if (!recipe.make(new Choices(dice.apply(least.size), log), least.size).equals(least.text)) {
      return Optional.of(
          "not shrunk, as the generator has other chances than the Random that it is given");
    }
    new Edits(new Tape(recipe, log, least.text, shrinker), shrinker).run();
    return Optional.empty();
  }

  /** The same dice at the least size that fails: sought by doubling, as small runs are cheap. */
  private RandomInput atLeastSize(Shrinker shrinker) {
    RandomInput least = this;
    for (int passes = 0; passes + 1 < least.size && !shrinker.outOfTime(); ) {
      int next = (int) Math.min(2L * passes + 1, (passes + (long) least.size) / 2);
      Optional<RandomInput> other = at(next);
      String best = least.text;
      if (other
          .filter(
              each ->
                  each.text.equals(best)
                      || each.text.length() < best.length() && shrinker.adopts(each))
          .isPresent()) {
        least = other.get();
      } else {
        passes = next;
      }
    }
    return least;
  }

  private Optional<RandomInput> at(int other) {
    try {
      return Optional.of(
          new RandomInput(
              recipe.make(new Choices(dice.apply(other), null), other),
              other,
              shape,
              recipe,
              dice));
    } catch (Choices.Unfit | BadInput e) {
      return Optional.empty();
    }
  }
}
