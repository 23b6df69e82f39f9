package kit.hunt;

import static kit.Support.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.LongFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;
import kit.base.BadInput;
import kit.exec.Ending;
import kit.hunt.shrink.Shrinker;
import kit.input.choice.Recipe;
import org.junit.jupiter.api.Test;

/** What a hunt believes, with programs that are predicates. */
class HuntTest {
  private static final Recipe NUMBER = Fake.recipe((random, size) -> random.nextInt(1000));

  private static Hunt hunt(Trial trial, Recipe recipe, long seed) {
    return new Hunt(trial, new RandomInputs(recipe, seed), Confirmer.QUIET);
  }

  private static boolean isLarge(String input) {
    return Integer.parseInt(input) > 500;
  }

  private static String found(Hunt hunt) {
    Shrinker.Shrunk find = hunt.run(Duration.ofMinutes(1)).orElseThrow();
    return find.outcome().input().text() + ", " + find.how();
  }

  @Test
  void aSeedGivesTheSameInputsAndSizesRiseFromOne() {
    LongFunction<List<String>> inputs =
        seed -> {
          RandomInputs draws =
              new RandomInputs(Fake.recipe((random, size) -> size + " " + random.nextInt()), seed);
          return Stream.generate(() -> draws.next(size -> true).orElseThrow().text())
              .limit(2000)
              .toList();
        };
    assertEquals(inputs.apply(1), inputs.apply(1));
    assertNotEquals(inputs.apply(1), inputs.apply(2));
    assertTrue(inputs.apply(1).get(0).startsWith("1 "));
    assertTrue(inputs.apply(1).stream().anyMatch(text -> text.matches("\\d{3} .*")));
  }

  @Test
  void aFailureThatOnlyAReusedJvmShowsIsNotReported() {
    Fake fake =
        new Fake(
            input -> input.equals("0"),
            input -> !input.equals("0") && isLarge(input),
            Ending.CRASHED);
    Hunt hunt = hunt(fake.trial(), NUMBER, 1);
    assertEquals("0, shrunk", found(hunt));
    assertContains(hunt.tally().notes().toString(), "Each case took a fresh JVM");
  }

  @Test
  void aReusedJvmThatHidesAFailureIsGivenUp() {
    Fake fake = new Fake(input -> true, input -> false, Ending.CRASHED);
    assertEquals("0, shrunk", found(hunt(fake.trial(), NUMBER, 1)));
  }

  @Test
  void anInputThatTheReferenceThrowsOnIsDroppedAndCounted() {
    Contestant attempt = new Fake(input -> Integer.parseInt(input) < 700).runner();
    Hunt hunt =
        hunt(
            new Trial(
                attempt, Optional.of(new Fake(input -> Integer.parseInt(input) < 699).runner())),
            NUMBER,
            1);
    assertEquals("699, shrunk", found(hunt));
    assertContains(hunt.tally().notes().get(0), "Dropped ", "Fake.java could not answer");
    Hunt vain = hunt(new Trial(attempt, Optional.of(new Fake(input -> true).runner())), NUMBER, 1);
    assertContains(
        assertThrows(BadInput.class, () -> vain.run(Duration.ZERO)).getMessage(), "answers none");
  }

  @Test
  void aGeneratorWithChancesOfItsOwnIsNotShrunk() {
    AtomicInteger calls = new AtomicInteger(600);
    Recipe own = Fake.recipe((random, size) -> calls.incrementAndGet());
    assertContains(found(hunt(new Fake(HuntTest::isLarge).trial(), own, 1)), "601, not shrunk");
  }

  @Test
  void onlySoManyTimeOutsAreWaitedFor() {
    AtomicInteger waits = new AtomicInteger();
    Predicate<String> slow = input -> input.chars().filter(c -> c == '7').count() > 20;
    Fake fake =
        new Fake(slow, input -> slow.test(input) && waits.incrementAndGet() > 0, Ending.BUSY);
    Recipe digits = Fake.recipe((random, size) -> random.ints(400, 0, 10).boxed().toList());
    assertContains(found(hunt(fake.trial(), digits, 1)), "shrunk until time ran out");
    assertEquals(1 + 12, waits.get());
  }

  @Test
  void aLongInputThatIsTooSlowStaysAsItIs() {
    Fake fake = new Fake(input -> true, input -> true, Ending.BUSY);
    Recipe large = Fake.recipe((random, size) -> random.ints(1000, 0, 10).boxed().toList());
    assertContains(found(hunt(fake.trial(), large, 1)), ", not shrunk");
  }
}
