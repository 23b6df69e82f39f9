package kit.input;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kit.input.choice.Choices;
import kit.input.choice.Dice;
import kit.input.choice.EchoDice;
import kit.input.choice.Recipe;
import kit.input.choice.Trend;

/** Inputs of a recipe in every mood and trend, as a hunt would make them. */
public final class Drawn {
  private Drawn() {}

  /** So many at sizes up to this one. */
  public static List<String> small(Recipe recipe, int count, int size) {
    return Stream.iterate(0, seed -> seed + 1)
        .limit(50L * count)
        .flatMap(
            seed ->
                made(recipe, new Dice(seed, Dice.Mood.values()[seed % 4], 1 + seed / 4 % size))
                    .stream())
        .limit(count)
        .toList();
  }

  /** Those that can be made at this size: in each trend, mixed, and stretched from small ones. */
  public static List<String> large(Recipe recipe, int size) {
    Stream<Dice> dice =
        IntStream.range(0, 2 * Trend.values().length)
            .boxed()
            .flatMap(
                seed ->
                    Stream.of(
                        new Dice(seed, Dice.Mood.PLAIN, size),
                        new Dice(seed, Dice.Mood.LARGE, size),
                        stretched(recipe, seed, size)));
    List<String> inputs = dice.flatMap(each -> made(recipe, each).stream()).toList();
    assertFalse(inputs.isEmpty());
    return inputs;
  }

  private static Dice stretched(Recipe recipe, int seed, int size) {
    List<Choices.Choice> model = new ArrayList<>();
    made(recipe, new Choices(new Dice(seed, Dice.Mood.MIXED, 5), model));
    return new EchoDice(seed, EchoDice.Echo.values()[seed % 4], model, size);
  }

  public static List<String> all(Recipe recipe, int count, int smallSize, int largeSize) {
    List<String> small = small(recipe, count, smallSize);
    assertEquals(count, small.size());
    return Stream.concat(small.stream(), large(recipe, largeSize).stream()).toList();
  }

  public static Optional<String> made(Recipe recipe, Dice dice) {
    return made(recipe, new Choices(dice, null));
  }

  private static Optional<String> made(Recipe recipe, Choices choices) {
    try {
      return Optional.of(recipe.make(choices, 0));
    } catch (Choices.Unfit e) {
      return Optional.empty();
    }
  }
}
