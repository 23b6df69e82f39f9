package kit.input.constraint;

import static kit.Support.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import kit.base.Data;
import kit.input.Drawn;
import kit.input.format.MethodInput;
import kit.problem.Statement;
import kit.problem.leetcode.convention.Signature;
import kit.problem.leetcode.convention.Signature.Callee;
import kit.problem.leetcode.convention.Signature.Parameter;
import kit.problem.leetcode.literal.Literal;
import kit.problem.leetcode.literal.LiteralReader;
import org.junit.jupiter.api.Test;

/** What is promised holds of every input that is made. */
class PromisesTest {
  private static final Parameter NUMS = new Parameter("nums", int[].class, false);
  private static final String BOUNDS = "Constraints:\n2 <= nums.length <= 30\n-9 <= nums[i] <= 9\n";

  private static Parameter number(String name) {
    return new Parameter(name, int.class, false);
  }

  private static Reading read(String statement, Callee... methods) {
    return MethodInput.read(
        new Signature("S.java", methods.length > 1, List.of(methods)),
        Optional.of(Statement.of("s", statement)),
        List.of());
  }

  /** The values of each case. */
  private static List<List<Literal>> cases(Reading reading) {
    assertEquals(List.of(), reading.unknown());
    assertEquals(List.of(), reading.promises());
    return Drawn.all(reading.spec(), 400, 29, 30).stream()
        .map(
            input ->
                new LiteralReader(Data.of(input))
                    .arguments().stream().map(LiteralReader.Named::value).toList())
        .toList();
  }

  private static List<Long> nums(List<Literal> made) {
    return made.get(0).items().stream().map(item -> Long.valueOf(item.toString())).toList();
  }

  @Test
  void justOnePairAddsUp() {
    String statement =
        "Find two numbers that add up to the target.\n"
            + BOUNDS
            + "-9 <= target <= 9\nOnly one valid answer exists.";
    for (List<Literal> made :
        cases(read(statement, new Callee("", List.of(NUMS, number("target")))))) {
      List<Long> nums = nums(made);
      long pairs =
          IntStream.range(0, nums.size())
              .mapToLong(
                  i ->
                      Collections.frequency(
                          nums.subList(0, i), Long.parseLong(made.get(1).toString()) - nums.get(i)))
              .sum();
      assertEquals(1, pairs, made.toString());
    }
  }

  @Test
  void aMajorityExists() {
    for (List<Literal> made :
        cases(
            read(
                "You may assume that the majority element always exists in the array.\n" + BOUNDS,
                new Callee("", List.of(NUMS))))) {
      assertTrue(
          nums(made).stream()
              .anyMatch(item -> 2 * Collections.frequency(nums(made), item) > nums(made).size()),
          made.toString());
    }
  }

  @Test
  void aRotatedListFallsAtMostOnceAround() {
    List<List<Literal>> cases =
        cases(
            read(
                BOUNDS + "nums is sorted and rotated between 1 and n times.",
                new Callee("", List.of(NUMS))));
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
    List<List<Literal>> cases =
        cases(
            read(
                statement,
                new Callee("S", List.of()),
                new Callee("push", List.of(number("time"))),
                new Callee("pop", List.of())));
    for (List<Literal> calls : cases) {
      int stored = 0;
      long time = 0;
      for (Literal arguments : calls.get(1).items().subList(1, calls.get(1).size())) {
        long now = arguments.size() == 0 ? time : nums(List.of(arguments)).get(0);
        stored += arguments.size() == 0 ? -1 : 1;
        assertTrue(stored >= 0 && (arguments.size() == 0 || now > time), calls.toString());
        time = now;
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
                new Callee("", List.of(NUMS)))
            .promises());
  }
}
