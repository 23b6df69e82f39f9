package kit.problem.leetcode;

import static kit.Support.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import kit.problem.compare.AnyOrder;
import kit.problem.compare.Comparison;
import kit.problem.compare.Tolerance;
import kit.problem.leetcode.convention.Api;
import kit.problem.leetcode.convention.Case;
import kit.problem.leetcode.convention.DesignCalls;
import kit.problem.leetcode.convention.IteratorCalls;
import kit.problem.leetcode.convention.MethodCall;
import kit.problem.leetcode.convention.Target;
import kit.problem.leetcode.literal.Literal;
import kit.problem.leetcode.literal.Misfit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AnswersTest {
  private static final Api METHOD = new IteratorCalls(Object.class);

  private static List<String> difference(Api api, AnyOrder order, String expected, String actual) {
    Case calls =
        new Case(
            List.of("", ""),
            List.of(Literal.of("[\"C\",\"f\",\"g\"]"), Literal.of("[[],[1],[2,3]]")),
            0,
            1);
    Comparison rules =
        new Comparison(Comparison.Spacing.TOKENS, false, Optional.of(Tolerance.of("1e-5")), order);
    return new Answers(rules, api, false)
        .difference(calls, Literal.of(expected), Literal.of(actual));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          true  | NOWHERE    | 2.00000          | 2.000009
          false | NOWHERE    | 2.00000          | 2.0001
          true  | NOWHERE    | [0.33333]        | [0.3333333333]
          false | NOWHERE    | 9007199254740993 | 9007199254740992
          false | NOWHERE    | 1                | "1"
          false | NOWHERE    | "a"              | "A"
          false | NOWHERE    | [1,2]            | [2,1]
          false | NOWHERE    | [1,2]            | [1]
          false | NOWHERE    | [1]              | [1,2]
          false | NOWHERE    | []               | null
          false | NOWHERE    | 1                | [1]
          true  | OUTER      | [[1,2],[2,1]]    | [[2,1],[1,2]]
          false | OUTER      | [[1,2],[2,1]]    | [[1,2],[1,2]]
          true  | OUTER      | [10.0,9.999999]  | [10.00001,10.0]
          true  | EVERYWHERE | [[1,2],[3]]      | [[3],[2,1]]
          true  | OUTER      | [[10.0],[9.0]]   | [[8.999999],[9.999999]]
          true  | OUTER      | [1,[2],null]     | [null,[2],1]
          false | EVERYWHERE | [1,1,2]          | [1,2,2]
          true  | NOWHERE    | 1                | tail connects to node index 1
          false | NOWHERE    | tail connects to node index 2 | tail connects to node index 1
          true  | NOWHERE    | -1               | no cycle
          false | NOWHERE    | 0                | no cycle
          true  | NOWHERE    | No intersection  | No intersection
          true  | NOWHERE    | 0                | No intersection
          true  | NOWHERE    | 8                | Intersected at '8'
          false | NOWHERE    | null             | Intersected at '8'
          """)
  void fractionsAreCloseAndAllElseExact(
      boolean agree, AnyOrder order, String expected, String actual) {
    assertEquals(agree, difference(METHOD, order, expected, actual).isEmpty());
  }

  @Test
  void saysWhenOnlyTheOrderDiffers() {
    assertContains(
        difference(METHOD, AnyOrder.NOWHERE, "[1,2]", "[2,1]").get(1), "--any-order=outer");
    assertContains(
        difference(METHOD, AnyOrder.OUTER, "[[1,2]]", "[[2,1]]").get(1), "inside inner lists");
    assertEquals(
        List.of("expected [1,2], got [1,3]"),
        difference(METHOD, AnyOrder.NOWHERE, "[1,2]", "[1,3]"));
  }

  @Test
  void namesTheFirstWrongIndexOfALongList() {
    String start = "[" + "0,".repeat(70);
    assertEquals(
        "the first wrong index is 70: expected 1, got 2",
        difference(METHOD, AnyOrder.NOWHERE, start + "1]", start + "2]").get(1));
    assertEquals(
        "expected 72 items, got 71",
        difference(METHOD, AnyOrder.NOWHERE, start + "1,1]", start + "1]").get(1));
  }

  @Test
  void namesTheFirstWrongCallAndKeepsTheOrderOfCalls() {
    Api design = new DesignCalls(Object.class);
    assertEquals(List.of(), difference(design, AnyOrder.OUTER, "[null,[1,2],3]", "[null,[2,1],3]"));
    assertEquals(
        "the first wrong call is at index 2, g(2,3): expected 3, got 4",
        difference(design, AnyOrder.OUTER, "[null,[1,2],3]", "[null,[2,1],4]").get(1));
    assertFalse(difference(design, AnyOrder.EVERYWHERE, "[null,1,2]", "[null,2,1]").isEmpty());
  }

  @Test
  void anAnswerIsReadInTheLightOfItsType() throws NoSuchMethodException {
    Api text =
        new MethodCall(String.class, String.class.getMethod("concat", String.class), Set.of());
    assertEquals(List.of(), difference(text, AnyOrder.NOWHERE, "a b", "\"a b\""));
    Api prefix =
        new MethodCall(
            Arrays.class,
            Arrays.class.getMethod("hashCode", int[].class),
            Set.of(Target.Quirk.PREFIX));
    assertEquals(List.of(), difference(prefix, AnyOrder.NOWHERE, "2", "[5,6]"));
    assertEquals(1, difference(METHOD, AnyOrder.NOWHERE, "[[0,0]]", "[[0,1]]").size());
    Comparison anyCase =
        new Comparison(Comparison.Spacing.TOKENS, true, Optional.empty(), AnyOrder.NOWHERE);
    assertEquals(
        List.of(),
        new Answers(anyCase, text, false)
            .difference(null, Literal.of("\"a\""), Literal.of("\"A\"")));
  }

  @Test
  void proseIsNoAnswer() {
    assertThrows(Misfit.class, () -> difference(METHOD, AnyOrder.NOWHERE, "All is clean.", "1"));
  }
}
