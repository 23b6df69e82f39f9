package kit.judge;

import static kit.Support.assertContains;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.nio.file.Path;
import kit.Suite;
import kit.Support;
import kit.Support.Output;
import kit.UserFolder;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The judge command on files without main. */
class JudgeLeetCodeTest {
  private UserFolder user;

  @BeforeEach
  void setUp(@TempDir Path folder) {
    user = new UserFolder(folder);
  }

  private static String solution(String members) {
    return "class Solution {\n" + members + "\n}\n";
  }

  @Test
  void impliesImportsSuppliesNodesAndIgnoresPrinting() {
    String code =
        solution(
            """
            public List<Integer> inorder(TreeNode tree, ListNode more) {
              System.out.println("[0]");
              List<Integer> values = new ArrayList<>();
              walk(tree, values);
              for (; more != null; more = more.next) values.add(new Pair<>(more.val, 0).getKey());
              return values.stream().collect(Collectors.toList());
            }
            public void walk(TreeNode tree, List<Integer> values) {
              if (tree == null) return;
              walk(tree.left, values);
              values.add(tree.val);
              walk(tree.right, values);
            }\
            """);
    user.pair("a", "[1,null,2,3]\n[7,8]\n\n[]\n[]\n", "[1, 3, 2, 7, 8]\n[]")
        .judge(code)
        .assertVerdict("AC");
  }

  @Test
  @Tag(Suite.SLOW)
  void judgesAVoidMethodOnItsFirstArgument() {
    user.pair("a", "[\"a\",\"b\"]\n\"z\"\n", "[\"z\",\"b\"]\n")
        .pair("b", "[\"a\"]\n\"z\"\n", "[\"a\"]\n")
        .judge(
            solution("public void set(char[] s, char c) { s[0] = c; System.out.print(\"dbg\"); }"))
        .assertVerdict(
            "WA",
            "AC   a",
            "case 1, at line 1: [\"a\"] \"z\"",
            "expected [\"a\"], got [\"z\"]",
            "dbg");
  }

  @Test
  @Tag(Suite.SLOW)
  void takesTheOrderThatTheOptionFrees() {
    user.pair("a", "[[1,2],[3]]\n", "[[3],[1,2]]\n").pair("b", "[[1,2],[3]]\n", "[[3],[2,1]]\n");
    String code = solution("public int[][] same(int[][] rows) { return rows; }");
    user.judge(code, "--any-order=outer").assertVerdict("WA", "AC   a");
    user.judge(code, "--any-order").assertVerdict("AC");
  }

  @Test
  @Tag(Suite.SLOW)
  void judgesADesignProblem() {
    String code =
        "class Counter { int n; Counter(int n) { this.n = n; } void reset() { n = 0; } int add(int"
            + " k) { return n += k; } }";
    user.pair(
            "a", "[\"Counter\",\"add\",\"reset\",\"add\"]\n[[1],[2],[],[5]]\n", "[null,3,null,5]\n")
        .pair("b", "[\"Counter\",\"add\",\"add\"]\n[[1],[2],[1]]\n", "[null,4,3]\n")
        .judge(code, "--any-order")
        .assertVerdict("WA", "AC   a", "got [null,3,4]");
  }

  @Test
  void namesTheStaticFieldThatCarriedOver() {
    String code =
        solution(
            """
            static final int[] CONSTANT = {1};
            static class Seen { static final Deque<Integer> all = new ArrayDeque<>(); }
            public int count(int n) { Seen.all.add(n); return CONSTANT[Seen.all.size() - 1]; }\
            """);
    Output output = user.pair("a", "5\n", "1\n").pair("b", "6\n", "1\n").judge(code);
    output.assertVerdict("WA", "AC   a", "passes alone; static state", "Seen.all");
    assertFalse(output.out().contains("Solution.CONSTANT"), output.out());
  }

  @Test
  @Tag(Suite.SLOW)
  void goesOnAfterACaseThatThrowsOrEndsItsJvm() {
    String code =
        solution(
            "public int f(int n) {\nif (n == 7) System.exit(0);\nreturn new long[n].length; }");
    user.pair("a", "-1\n", "0\n")
        .pair("b", "1\n99999999\n1\n", "1\n0\n1\n")
        .pair("c", "7\n", "7\n")
        .pair("d", "2\n", "2\n")
        .judge(code)
        .assertVerdict(
            "RE",
            "NegativeArraySize",
            "Attempt.java:4",
            "MLE  b",
            "case 2",
            "System.exit",
            "AC   d");
  }

  @Test
  @Tag(Suite.SLOW)
  void goesOnAfterACaseThatNeverEnds() {
    user.pair("a", "true\n", "0\n")
        .pair("b", "false\n", "0\n")
        .judge(
            solution(
                "public int f(boolean b) { while (b) System.out.println(\"again\"); return 0; }"),
            "--time-limit",
            "3")
        .assertVerdict("TLE", "again", "AC   b");
  }

  private Output judgeOn(String statement, String code, String... options) {
    return user.run(
        "judge", code, Support.write(user.folder().resolve("statement.txt"), statement), options);
  }

  @Test
  void aStatementThatAllowsSeveralAnswersSaysSoUntilACheckerDecides() {
    String statement = "Return any of them.\nInput: a = [1,2]\nOutput: 1\n";
    String code =
        solution("public int f(int[] a) { return a[1]; } public static void main(String[] a) {}");
    judgeOn(statement, code).assertRefused("no verdict");
    assertContains(
        judgeOn(statement, code).out(), "calling f as LeetCode does", "may be right", "--checker");
    String checker =
        Support.write(
            user.folder().resolve("Check.java"),
            "class Check { static boolean check(int[] a, int result) { return"
                + " Arrays.binarySearch(a, result) >= 0; } }");
    judgeOn(statement, code, "--checker", checker).assertVerdict("AC");
    judgeOn(
            statement + "Input: a = [5,0,7]\nOutput: 7",
            code.replace("a[1]", "3"),
            "--checker",
            checker)
        .assertVerdict("WA", "the checker rejects 3");
  }

  @Test
  void refusesRandomAnswers() {
    judgeOn(
            "Return a random item.\nInput: a = [1,2]\nOutput: 1",
            solution("public int f(int[] a) { return a[new Random().nextInt(2)]; }"))
        .assertRefused("random answers");
  }

  @Test
  void theCasesTellADebuggingMainFromAProgram() {
    Support.write(Path.of(user.problem(), "statement.txt"), "Input: a = 5, b = 1\nOutput: 4");
    String code =
        solution(
            "public int f(int a, int b) { return a - b; } public static void main(String[] a) {"
                + " MAIN }");
    user.pair("a", "b = 1, a = 3\n", "2\n")
        .judge(code.replace("MAIN", ""))
        .assertVerdict("AC", "example-1", "2 of 2");
    user.pair("a", "3\n1\n", "3\n")
        .judge(code.replace("MAIN", "System.out.println(new java.util.Scanner(System.in).next());"))
        .assertVerdict("AC", "1 of 1");
  }

  @Test
  @Tag(Suite.SLOW)
  void theDriversMemoryIsNotTheSolutions() {
    user.pair("a", "[" + "1000000,".repeat(999_999) + "1]\n", "1000000\n");
    user.judge(solution("public int f(int[] a) { return a.length; }"), "--memory-limit", "16")
        .assertVerdict("AC");
    user.judge(
            solution("public int f(int[] a) { return new long[1 << 24].length; }"),
            "--memory-limit",
            "64")
        .assertVerdict("MLE");
  }

  @Test
  void compilerErrorsKeepTheirLines() {
    user.pair("a", "1\n", "1\n")
        .judge(solution("public int f(int n) {\nreturn m; }"))
        .assertVerdict("CE", "Attempt.java:3: error: cannot find symbol");
  }

  @Test
  void namesAnUnsupportedType() {
    user.pair("a", "1\n", "1\n")
        .judge(solution("public Map<String, int[]> f(int n) { return null; }"))
        .assertRefused("Attempt.java", "Map<String, int[]>");
  }

  @Test
  void namesTheLineOfABadLiteral() {
    String code = solution("public int f(int[] a, int b) { return b; }");
    user.pair("a", "[1]\n2\n[1,\n2\n", "2\n2\n").judge(code).assertRefused("a.in:3", "malformed");
    user.pair("a", "[1]\n\"2\"\n", "2\n")
        .judge(code)
        .assertRefused("a.in", "line 1", "expected int");
    user.pair("a", "[1]\n", "2\n").judge(code).assertRefused("a.in", "2 a case");
    user.pair("a", "[1]\n2\n", "2\n2\n").judge(code).assertRefused("a.out", "expected 1");
  }

  @Test
  @Tag(Suite.SLOW)
  void asksWhichMethodIfTwoWouldDo() {
    String code = solution("public int f(int n) { return 1; } public int g(int n) { return 2; }");
    user.pair("a", "0\n", "2\n").judge(code).assertRefused("[f, g]", "problem.properties");
    user.settings("method = g").judge(code).assertVerdict("AC");
  }
}
