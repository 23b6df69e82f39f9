package kit.stress.describe;

import static kit.Support.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kit.leetcode.convention.Signature;
import kit.leetcode.convention.Signature.Call;
import kit.leetcode.convention.Signature.Kind;
import kit.leetcode.convention.Signature.Slot;
import kit.problem.Statement;
import kit.stress.generate.Maker;
import kit.stress.generate.Shape;
import kit.stress.hunt.Draws;
import org.junit.jupiter.api.Test;

/** What is promised holds of every input that is made. */
class PromisesTest {
  private static final Slot NUMS = new Slot("nums", List.of(Kind.LIST, Kind.INT), false);
  private static final String BOUNDS = "Constraints:\n2 <= nums.length <= 30\n-9 <= nums[i] <= 9\n";

  private static Slot number(String name) {
    return new Slot(name, List.of(Kind.INT), false);
  }

  private static Constraints read(String statement, Call... calls) {
    return new Constraints(
        new Signature("S.java", calls.length > 1, List.of(calls)),
        Description.of(Optional.of(Statement.of("s", statement))));
  }

  private static List<List<Made>> cases(Constraints constraints) {
    assertEquals(List.of(), constraints.unknown());
    assertEquals(List.of(), constraints.promises());
    List<List<Made>> cases = new ArrayList<>();
    Draws draws = new Draws(new Maker(constraints, made -> String.valueOf(cases.add(made))), 1);
    for (int i = 0; i < 400; i++) draws.next(size -> size < 30);
    Stream.of(Shape.values()).forEach(shape -> draws.large(shape, 0, 30));
    return cases;
  }

  private static List<Long> nums(List<Made> made) {
    return ((List<?>) made.get(0).values().get(0)).stream().map(Long.class::cast).toList();
  }

  @Test
  void justOnePairAddsUp() {
    String statement =
        "Find two numbers that add up to the target.\n"
            + BOUNDS
            + "-9 <= target <= 9\nOnly one valid answer exists.";
    for (List<Made> made : cases(read(statement, new Call("", List.of(NUMS, number("target")))))) {
      List<Long> nums = nums(made);
      long pairs =
          IntStream.range(0, nums.size())
              .mapToLong(
                  i ->
                      Collections.frequency(
                          nums.subList(0, i), (Long) made.get(0).values().get(1) - nums.get(i)))
              .sum();
      assertEquals(1, pairs, made.toString());
    }
  }

  @Test
  void aMajorityExists() {
    for (List<Made> made :
        cases(
            read(
                "You may assume that the majority element always exists in the array.\n" + BOUNDS,
                new Call("", List.of(NUMS))))) {
      assertTrue(
          nums(made).stream()
              .anyMatch(item -> 2 * Collections.frequency(nums(made), item) > nums(made).size()),
          made.toString());
    }
  }

  @Test
  void aRotatedListFallsAtMostOnceAround() {
    List<List<Made>> cases =
        cases(
            read(
                BOUNDS + "nums is sorted and rotated between 1 and n times.",
                new Call("", List.of(NUMS))));
    for (List<Long> nums : cases.stream().map(PromisesTest::nums).toList()) {
      assertTrue(
          IntStream.range(0, nums.size())
                  .filter(i -> nums.get(i) > nums.get((i + 1) % nums.size()))
                  .count()
              <= 1,
          nums.toString());
    }
    assertTrue(cases.stream().anyMatch(made -> nums(made).get(0) > nums(made).get(1)));
  }

  @Test
  void nothingIsPoppedFromAnEmptyStackAndTimeRises() {
    String statement =
        "Constraints:\n"
            + "1 <= time <= 99\n"
            + "At most 30 calls will be made.\n"
            + "pop is always called on non-empty stacks.\n"
            + "The values of time are strictly increasing.";
    List<List<Made>> cases =
        cases(
            read(
                statement,
                new Call("S", List.of()),
                new Call("push", List.of(number("time"))),
                new Call("pop", List.of())));
    for (List<Made> calls : cases) {
      int stored = 0;
      long time = 0;
      for (Made made : calls.subList(1, calls.size())) {
        stored += made.values().isEmpty() ? -1 : 1;
        assertTrue(
            stored >= 0 && (made.values().isEmpty() || (Long) made.values().get(0) > time),
            calls.toString());
        time = made.values().isEmpty() ? time : (Long) made.values().get(0);
      }
    }
    assertContains(cases.toString(), "pop");
  }

  @Test
  void anotherPromiseIsKeptToBeQuoted() {
    assertEquals(
        List.of("It is guaranteed that the end can be reached"),
        read(
                "Jump. It is guaranteed that the end can be reached.\n" + BOUNDS,
                new Call("", List.of(NUMS)))
            .promises());
  }
}
