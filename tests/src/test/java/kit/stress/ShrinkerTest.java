package kit.stress;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kit.base.Progress;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Each row needs one of the edits, or the guesses: from its tape, nothing else reaches its end. */
class ShrinkerTest {
  private static List<Integer> list(Random random) {
    return random.ints(random.nextInt(30), 0, 100).boxed().toList();
  }

  private static int[] numbers(String text) {
    return Pattern.compile("-?\\d+")
        .matcher(text)
        .results()
        .mapToInt(each -> Integer.parseInt(each.group()))
        .toArray();
  }

  private static final Map<String, Function<Random, Object>> GENERATORS =
      Map.of(
          "number", random -> random.nextInt(),
          "centred", random -> random.nextInt(2_000_001) - 1_000_000,
          "pair", random -> List.of(random.nextInt(1 << 30), random.nextInt(1 << 30)),
          "list", ShrinkerTest::list,
          "rows",
              random ->
                  Stream.generate(() -> random.ints(3, 0, 100).boxed().toList())
                      .limit(random.nextInt(30))
                      .toList(),
          "lists", random -> Stream.generate(() -> list(random)).limit(random.nextInt(30)).toList(),
          "twins",
              random -> {
                int count = 1 + random.nextInt(30);
                return List.of(
                    random.ints(count, 0, 100).boxed().toList(),
                    random.ints(count, 0, 100).boxed().toList());
              },
          "tree", ShrinkerTest::tree,
          "open",
              random ->
                  Stream.generate(() -> random.nextInt(100)).takeWhile(item -> item > 0).toList());

  private static String tree(Random random) {
    return random.nextBoolean()
        ? "(" + tree(random) + " " + tree(random) + ")"
        : "" + random.nextInt(100);
  }

  private static Arguments row(
      String name, String generator, String tape, Predicate<int[]> flaw, String smallest) {
    return Arguments.argumentSet(name, generator, tape, flaw, smallest);
  }

  private static boolean has(int[] numbers, int... wanted) {
    return IntStream.of(wanted)
        .allMatch(each -> IntStream.of(numbers).anyMatch(other -> other == each));
  }

  static Stream<Arguments> values() {
    return Stream.of(
        row("to 0 at one go", "number", "123457", a -> a[0] == 0 || a[0] == 123457, "0"),
        row("to 1 at one go", "number", "123457", a -> a[0] == 1 || a[0] == 123457, "1"),
        row("the other sign", "number", "-123457", a -> Math.abs(a[0]) == 123457, "123457"),
        row("to the middle", "centred", "1123457", a -> a[0] == 0 || a[0] == 123457, "0"),
        row("beside the middle", "centred", "1123457", a -> a[0] == 1 || a[0] == 123457, "1"),
        row("across the middle", "centred", "876543", a -> Math.abs(a[0]) == 123457, "123457"),
        row("down to a threshold", "number", "2000000000", a -> a[0] >= 1234, "1234"),
        row("up to a threshold", "centred", "5", a -> a[0] <= -1234, "-1234"),
        row("a difference", "pair", "900000 900003", a -> a[0] > 9 && a[1] - a[0] == 3, "[10, 13]"),
        row(
            "a sum",
            "pair",
            "900000 100000",
            a -> a[0] + a[1] == 1_000_000 && a[0] > 6,
            "[7, 999993]"),
        row("a swap", "pair", "97 13", a -> has(a, 13, 97), "[13, 97]"));
  }

  static Stream<Arguments> structures() {
    return Stream.of(
        row(
            "equal values",
            "list",
            "3 77 77 77",
            a -> a.length == 3 && a[0] == a[1] && a[1] == a[2] && a[0] > 4,
            "[5, 5, 5]"),
        row(
            "items from anywhere",
            "list",
            "9 1 2 3 40 5 6 70 8 9",
            a -> has(a, 40, 70),
            "[40, 70]"),
        row(
            "two items at once",
            "list",
            "5 1 2 3 4 50",
            a -> a.length % 2 == 1 && has(a, 50),
            "[50]"),
        row(
            "whole rows",
            "rows",
            "3 1 2 3 4 5 6 7 80 9",
            a -> a.length > 0 && a[a.length - 2] == 80,
            "[[0, 80, 0]]"),
        row(
            "an item of each twin",
            "twins",
            "2 1 50 3 4 60 6",
            a ->
                IntStream.range(0, a.length / 2)
                    .anyMatch(i -> a[i] == 50 && a[i + a.length / 2] == 60),
            "[[50], [60]]"),
        row(
            "lists that join",
            "lists",
            "3 1 10 1 20 1 30",
            a -> has(a, 10, 20, 30),
            "[[10, 20, 30]]"),
        row(
            "indices",
            "list",
            "5 0 0 0 4 3",
            a ->
                IntStream.range(0, a.length)
                    .anyMatch(i -> a[i] != i && a[i] < a.length && a[a[i]] == i),
            "[1, 0]"),
        row("items that add up", "open", "30 30 30 0", a -> IntStream.of(a).sum() == 90, "[90]"),
        row("a subtree", "tree", "1 1 0 1 0 2 1 0 30 0 40", a -> has(a, 30, 40), "(30 40)"),
        row(
            "a block of zeros",
            "list",
            "5 50 60 5 7 12",
            a ->
                a.length == 5
                    && has(a, 50, 60)
                    && (a[2] + a[3] + a[4] == 0 || a[2] == 5 && a[3] == 7 && a[4] == 12)
                    && a[0] == 50,
            "[50, 60, 0, 0, 0]"));
  }

  @ParameterizedTest
  @MethodSource({"values", "structures"})
  void theEditsReach(String generator, String tape, Predicate<int[]> flaw, String smallest) {
    assertEquals(smallest, shrink(generator, tape, flaw, false));
  }

  static Stream<Arguments> guesses() {
    return Stream.of(
        row(
            "a small value",
            "list",
            "3 90 91 77",
            a -> a.length == 3 && a[0] == 90 && a[1] == 91 && a[2] % 74 == 3,
            "[90, 91, 3]"),
        row("near the middle", "centred", "1123457", a -> a[0] == 123457 || a[0] == -2, "-2"),
        row(
            "the top of a range",
            "list",
            "2 41 53",
            a -> has(a, 41, 53) || a.length == 1 && a[0] == 99,
            "[99]"),
        row(
            "a block elsewhere",
            "list",
            "4 71 83 17 29",
            a -> Set.of("[71, 83, 17, 29]", "[17, 29, 71, 83]").contains(Arrays.toString(a)),
            "[17, 29, 71, 83]"));
  }

  @ParameterizedTest
  @MethodSource("guesses")
  void onlyTheGuessesReach(String generator, String tape, Predicate<int[]> flaw, String smallest) {
    assertEquals(smallest, shrink(generator, tape, flaw, true));
    assertNotEquals(smallest, shrink(generator, tape, flaw, false));
  }

  private static String shrink(
      String generator, String tape, Predicate<int[]> flaw, boolean guesses) {
    Recipe recipe = Fake.recipe((random, size) -> GENERATORS.get(generator).apply(random));
    List<Choices.Choice> log = new ArrayList<>(List.of(new Choices.Choice(1, 1, 1)));
    String text =
        recipe.make(
            new Choices(IntStream.of(numbers("1 " + tape)).asLongStream().toArray(), log), 1);
    Trial trial = new Fake(input -> flaw.test(numbers(input))).trial(guesses);
    Outcome failure = trial.confirm(new Tape.Replay(text, log));
    assertTrue(failure.failed(), text);
    Shrinker shrinker = new Shrinker(trial, failure, Progress.NONE);
    Tape edited = new Tape(recipe, log, text, shrinker);
    new Edits(edited, shrinker).run();
    return recipe.make(new Choices(edited.values(), null), 1);
  }
}
