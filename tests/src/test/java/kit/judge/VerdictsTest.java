package kit.judge;

import static org.junit.jupiter.api.Assertions.assertFalse;

import java.nio.file.Path;
import kit.Support;
import kit.Support.Output;
import kit.cli.Desk;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files that are easy to judge wrongly, and advice that is easy to give wrongly. */
class VerdictsTest {
  private static final String ECHO = Desk.program("System.in.transferTo(System.out);");
  private static final String SAME =
      "class Solution { CONSTRUCTOR public int[] f(int[] a) { return a; } }";

  private Desk desk;

  @BeforeEach
  void setUp(@TempDir Path folder) {
    desk = new Desk(folder);
  }

  private Output judgeOn(String statement, String code, String... options) {
    desk.file("statement.txt", statement);
    return desk.judge(code.replace("CONSTRUCTOR", ""), options);
  }

  @ParameterizedTest
  @ValueSource(strings = {"private Solution() {}", "Solution(int n) {}"})
  void leetCodeNeedsAPlainConstructor(String constructor) {
    desk.pair("a", "[1]", "[1]")
        .judge(SAME.replace("CONSTRUCTOR", constructor))
        .assertVerdict("CE", "new Solution()");
  }

  @Test
  void aCheckerThatThrowsInAnyThreadGivesNoVerdict() {
    String checker =
        desk.file("Check.java", Desk.program("new Thread(() -> { throw new Error(); }).start();"));
    desk.pair("a", "1\n", "2\n")
        .judge(ECHO, "--checker", checker)
        .assertRefused("the checker crashed");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          AC | Return all items in any order.
          AC | The answer may be returned in any order.
          WA | Return the array after all the steps, which may be taken in any order.
          WA | Return the best array that you get from swapping pairs in any order.
          """)
  void onlyWordsAboutTheAnswerFreeItsOrder(String verdict, String prose) {
    judgeOn(prose + "\nInput: a = [1,2]\nOutput: [2,1]", SAME).assertVerdict(verdict);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "If there are multiple answers, return the answer that occurs last.",
        "Answers within 10-5 will be accepted.",
        "You can move to any other cell."
      })
  void oneAnswerIsNeverDoubtedNorARearrangementFreed(String prose) {
    Output output = judgeOn(prose + "\nInput: a = [1,2]\nOutput: [2,1]", SAME);
    output.assertVerdict("WA", "only the order differs\n");
    assertFalse(output.out().contains("may be right"), output.out());
  }

  @Test
  void aNameAsksForNoCopyAndExactComparesValues() {
    desk.pair("a", "[1,2]", "[1,2]")
        .judge(
            "class Solution { public TreeNode removeCopies(TreeNode root) { return root; } }",
            "--compare=exact")
        .assertVerdict("AC");
  }

  @Test
  void namesTheLinkThatLeavesARingOpen() {
    desk.pair("a", "[1,null,2]", "[1,2]")
        .judge("class Solution { public Node f(Node a) { a.right.left = a; return a; } }")
        .assertVerdict("WA", "the right of node 2 is null, and should be node 1");
  }

  @Test
  void namesTheFlagThatWouldLetAnOutputPass() {
    desk.pair("a", "Yes\n", "YES\n")
        .pair("b", "0.3333333\n", "0.33333333\n")
        .judge(ECHO)
        .assertVerdict("WA", "pass --ignore-case", "pass --tolerance 1e-6");
  }

  @Test
  void anInteractorGetsTheAnswerAndIsAlwaysHeard() {
    String talker =
        desk.file(
            "talk",
            "#!/bin/sh\nread -r guess; cat >/dev/null; echo \"not $(cat \"$3\")\" >&2; exit 1");
    desk.pair("a", "", "5")
        .judge(Desk.program("System.out.println(4); System.exit(3);"), "--interactor", talker)
        .assertVerdict("RE", "the interactor says: not 5");
  }

  @Test
  void pointsPassOnlyIfTheyAreAsManyAsTheAnswers() {
    String checker = desk.file("c", "#!/bin/sh\necho \"points $(cat \"$2\")\" >&2; exit 7");
    desk.pair("a", "9", "9")
        .pair("b", "4.5", "9")
        .judge(ECHO, "--checker", checker)
        .assertVerdict("WA", "AC   a", "points 4.5");
  }

  @Test
  void halfAPairHoldsUpOnlyTheWholeFolder() {
    desk.pair("1", "1\n", "1\n").file("2.in", "2\n");
    desk.judge(ECHO).assertRefused("2.in: found no .out", " run < ");
    desk.judge(ECHO, "--only=1").assertVerdict("AC", "left out");
    desk.judge(ECHO, "--only=2").assertRefused("2.in: found no .out");
  }

  @Test
  void anotherLanguageIsRefused() {
    Support.kit("judge", desk.file("sum.cpp", "int main() {}"), desk.problem())
        .assertRefused("expected Java");
  }
}
