package kit.leetcode;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.lang.reflect.Type;
import java.util.List;
import kit.problem.Settings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LiteralsTest {
  /** Each component is a type for the tests to name. */
  private record Types(
      int anInt,
      long aLong,
      double aDouble,
      boolean aBoolean,
      char aChar,
      String string,
      char[][] grid,
      List<List<Integer>> lists,
      List<String>[] arrayOfLists,
      TreeNode tree,
      ListNode[] chains) {}

  private static final class TreeNode {
    private int val;
    private TreeNode left;
    private TreeNode right;

    TreeNode(int val) {
      this.val = val;
    }
  }

  private static final class ListNode {
    private int val;
    private ListNode next;

    ListNode(int val) {
      this.val = val;
    }
  }

  private static Type type(String name) throws NoSuchFieldException {
    return Types.class.getDeclaredField(name).getGenericType();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          anInt        | -2147483648
          aLong        | 9007199254740993
          aDouble      | 2.5
          aBoolean     | true
          aChar        | "c"
          string       | "a \\"b\\" <c>"
          grid         | [["a","b"],[]]
          lists        | [[1,null],[]]
          arrayOfLists | [["a"]]
          tree         | [1,null,2,3]
          tree         | []
          chains       | [[1,2],[]]
          """)
  void aLiteralComesBackUnchanged(String name, String literal) throws NoSuchFieldException {
    Object value = Literals.decode(Literals.parse(literal), type(name));
    assertEquals(literal, Literals.encode(value, type(name)).toString());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          anInt    | 2147483648
          anInt    | 1.5
          anInt    | null
          anInt    | 1 2
          aBoolean | 1
          aChar    | "ab"
          string   | abc
          lists    | [1]
          tree     | [null,1]
          chains   | [[1,null,2]]
          """)
  void aLiteralThatDoesNotFitIsRefused(String name, String literal) throws NoSuchFieldException {
    Type type = type(name);
    assertThrows(
        IllegalArgumentException.class, () -> Literals.decode(Literals.parse(literal), type));
  }

  @Test
  void aTreeIsWrittenLevelByLevel() {
    TreeNode root = (TreeNode) Literals.decode(Literals.parse("[1,null,2,3]"), TreeNode.class);
    assertEquals(3, root.right.left.val);
  }

  @Test
  void aCycleDoesNotHang() {
    ListNode node = new ListNode(1);
    node.next = node;
    assertThrows(IllegalStateException.class, () -> Literals.encode(node, ListNode.class));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          true  | 2.00000          | 2.000009
          false | 2.00000          | 2.0001
          true  | [0.33333]        | [0.3333333333]
          false | 9007199254740993 | 9007199254740992
          false | 1                | "1"
          false | [1,2]            | [2,1]
          false | []               | null
          """)
  void fractionsAreCloseAndAllElseExact(boolean agree, String expected, String actual) {
    Answers answers = new Answers(Settings.DEFAULTS, false);
    assertEquals(agree, answers.agree(Literals.parse(expected), Literals.parse(actual)));
  }
}
