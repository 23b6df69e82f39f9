package kit.problem.leetcode;

import static kit.Support.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.reflect.Field;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import kit.Suite;
import kit.base.BadInput;
import kit.base.Data;
import kit.exec.compile.Classes;
import kit.exec.compile.Compiler;
import kit.exec.compile.Source;
import kit.exec.run.child.Objection;
import kit.problem.leetcode.literal.Literal;
import kit.problem.leetcode.literal.LiteralReader;
import kit.problem.leetcode.literal.Misfit;
import kit.problem.leetcode.shape.JavaValues;
import kit.problem.leetcode.shape.Members;
import kit.problem.leetcode.statement.Environment;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Literals as people write them, as Java values, and back. */
class LiteralsTest {
  /** The types that the tests name. */
  private static final Map<String, Type> TYPES = types();

  private static Map<String, Type> types() {
    String fields =
        "int anInt; long aLong; short aShort; byte aByte; double aDouble; float aFloat; boolean"
            + " aBoolean; char aChar; String string; char[][] grid; List<List<Integer>> lists;"
            + " List<String>[] arrayOfLists; TreeNode tree; ListNode[] chains; GraphNode graph;"
            + " NaryNode nary; RandomNode random; RandomTreeNode randomTree; DoublyNode doubly;"
            + " ParentNode parent; QuadNode quad; PolyNode poly; List<NestedInteger> nested;"
            + " Interval interval; List<Employee> employees; MultilevelNode multilevel;";
    Classes classes =
        Environment.compile(
            new Source("Types.java", "class Types {" + fields + "}").outline(), Compiler.LOCAL, "");
    Class<?> holder = Members.reflect(() -> classes.loader().loadClass("Types"));
    return Arrays.stream(holder.getDeclaredFields())
        .collect(Collectors.toMap(Field::getName, Field::getGenericType));
  }

  private static Literal read(String text) {
    List<LiteralReader.Named> values = new LiteralReader(Data.of(text)).arguments();
    assertEquals(1, values.size());
    return values.get(0).value();
  }

  private static Object decode(String type, String text) {
    return new JavaValues().decode(read(text), TYPES.get(type));
  }

  private static String encode(String type, Object value) {
    StringBuilder text = new StringBuilder();
    new JavaValues().encode(value, TYPES.get(type), text::append);
    return text.toString();
  }

  private static Object follow(Object node, String... fields) {
    for (String field : fields) node = new Members(node.getClass()).get(node, field);
    return node;
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          anInt        | -2147483648
          aLong        | 9007199254740993
          aShort       | 7
          aByte        | 7
          aDouble      | 2.5
          aFloat       | 2.5
          aBoolean     | true
          aBoolean     | false
          aChar        | "c"
          string       | "a \\"b\\" <c>"
          string       | "\\\\"
          string       | "\\n"
          grid         | [["a","]"],[],[",","\\""]]
          lists        | [[1,null],[]]
          arrayOfLists | [["a"]]
          tree         | [1,null,2,3]
          tree         | []
          chains       | [[1,2],[]]
          graph        | [[2,3],[1],[1]]
          graph        | []
          nary         | [1,null,2,3,null,null,4]
          nary         | []
          random       | [[5,2],[6,null],[7,0]]
          randomTree   | [[1,2],null,[4,0]]
          doubly       | [1,2,3]
          parent       | [1,2,3]
          quad         | [[0,1],[1,0],[1,1],[1,1],[1,0]]
          poly         | [[3,2],[1,0]]
          nested       | [1,[2,[]],[[3]]]
          interval     | [1,2]
          employees    | [[1,5,[2]],[2,3,[]]]
          multilevel   | [1,2]
          """)
  void aLiteralComesBackUnchanged(String type, String literal) {
    assertEquals(literal, encode(type, decode(type, literal)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          [ 1, -2 ,]           | [1,-2]
          a = [True, None]     | [true,null]
          ['x', '"']           | ["x","\\""]
          \u201Ca b\u201D      | "a b"
          "\\u0041\\/"         | "A/"
          "\\d"                | "\\\\d"
          n = \u22125.         | -5
          Input: n = 7         | 7
          """)
  void readsWhatPeopleWrite(String written, String plain) {
    assertEquals(plain, read(written).toString());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "abc",
        "[1 2]",
        "[1,,2]",
        "[,1]",
        "[1",
        "]",
        "\"a",
        "\"a\nb\"",
        "[\"a\n]",
        "[;]",
        "a ="
      })
  void refusesAMalformedLiteralByItsLine(String text) {
    assertContains(
        assertThrows(BadInput.class, () -> read("\n" + text)).getMessage(),
        ":2: found the malformed literal");
  }

  @Test
  void readsAnswersWithWhatSurroundsThem() {
    Data answers = Data.of("2, nums = [1,2,_]\n\n[1,\n2].\n5 (binary 101)\nno cycle\n0, a = []");
    assertEquals(
        "[[1,2], [1,2], 5, no cycle, []]", new LiteralReader(answers).answers().toString());
    assertThrows(BadInput.class, () -> new LiteralReader(Data.of("2, a = [1]")).answers());
    assertThrows(BadInput.class, () -> new LiteralReader(Data.of("[1] 2")).answers());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          anInt    | 2147483648
          anInt    | 1.5
          anInt    | null
          anInt    | "1"
          aDouble  | "1"
          aBoolean | 1
          aChar    | "ab"
          string   | 1
          lists    | [1]
          tree     | [null,1]
          tree     | 1
          chains   | [[1,null,2]]
          graph    | [[2]]
          graph    | [[0]]
          nary     | [1,2]
          random   | [[1,1]]
          random   | [[1,-1]]
          random   | [[1]]
          interval | [1]
          multilevel | [1,null,null,2]
          """)
  void aLiteralThatDoesNotFitIsRefused(String type, String literal) {
    assertThrows(Misfit.class, () -> decode(type, literal));
  }

  @Test
  void linksLeadWhereTheLiteralSays() {
    assertEquals(3, follow(decode("tree", "[1,null,2,3]"), "right", "left", "val"));
    assertEquals(1, follow(decode("parent", "[1,2]"), "left", "parent", "val"));
    assertEquals(7, follow(decode("random", "[[5,2],[6,null],[7,0]]"), "random", "val"));
    assertEquals(
        5, follow(decode("multilevel", "[1,2,3,null,null,4,5]"), "next", "child", "next", "val"));
    assertEquals(-3, decode("anInt", "1".repeat(30) + "01"));
    assertEquals(1000L, decode("aLong", "1e3"));
  }

  @ParameterizedTest
  @CsvSource({
    "tree, '[1,2,3,4]', left, left, cycle",
    "doubly, '[1,2,3]', next, next, cycle",
    "parent, '[1,2,null,3]', left left, parent, does not lead back",
    "multilevel, '[1,2]', next, child, still has a child"
  })
  void aResultThatIsWrongInItselfIsNamed(
      String type, String literal, String path, String link, String cause) {
    Object root = decode(type, literal);
    new Members(root.getClass()).set(follow(root, path.split(" ")), link, root);
    assertContains(assertThrows(Objection.class, () -> encode(type, root)).getMessage(), cause);
  }

  @Test
  void aMisfitNamesTheTypeThatWasWanted() {
    assertEquals(
        "found 1, expected List<List<Integer>>",
        assertThrows(Misfit.class, () -> decode("lists", "1")).getMessage());
    assertEquals(
        "found 1, expected TreeNode",
        assertThrows(Misfit.class, () -> decode("tree", "1")).getMessage());
    assertThrows(Misfit.class, () -> new JavaValues().decode(read("1"), Object.class));
    assertFalse(JavaValues.supports(Object[].class));
  }

  @Test
  @Tag(Suite.SLOW)
  void aLargeTreeIsNoCycle() {
    String large = Literal.list(Collections.nCopies(500_001, 1)).toString();
    assertTrue(large.equals(encode("tree", decode("tree", large))));
  }
}
