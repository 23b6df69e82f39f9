package kit.hunt;

import static kit.Support.assertContains;

import java.nio.file.Path;
import kit.Suite;
import kit.Support;
import kit.Support.Output;
import kit.UserFolder;
import kit.base.Text;
import kit.problem.Home;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What judge would find, stress finds too. */
@Tag(Suite.SLOW)
class LostFindingsTest {
  private static final String READ = "int n = new java.util.Scanner(System.in).nextInt();";
  private static final String GENERATOR =
      "class Gen { static String generate(java.util.Random r, int size) { return \"\" +"
          + " r.nextInt(1000); } }";

  private UserFolder user;

  @BeforeEach
  void setUp(@TempDir Path folder) {
    user = new UserFolder(folder).settings("reference = Brute.java\ngenerator = Gen.java");
    user.file(
        "Brute.java",
        "import static java.lang.System.exit;"
            + UserFolder.program(READ + "System.out.println(n); exit(0);"));
    user.file("Gen.java", GENERATOR);
  }

  private Output stress(String body, String... options) {
    String code =
        UserFolder.program(READ + body)
            .replace(
                "{ public", "{ static int d(int n) { return n == 0 ? 0 : 1 + d(n - 1); } public");
    return user.run("stress", code, user.problem(), options);
  }

  @Test
  void aStackThatOnlyAFreshJvmOverflows() {
    assertContains(
        stress("d(n == 777 ? 30_000_000 : 5000); System.out.println(n);").out(),
        "RE on this input",
        "777");
  }

  @Test
  void aPoolThatIsNeverShutDown() {
    String body =
        "if (n == 777) java.util.concurrent.Executors.newFixedThreadPool(1).submit(() -> 1);"
            + " System.out.println(n);";
    assertContains(stress(body, "--time-limit", "1").out(), "TLE on this input", "777");
  }

  @Test
  void shrinkingKeepsTheKindOfFailure() {
    assertContains(
        stress(
                "System.out.println(n == 0 ? 1 / n : n == 999 ? 0 : n);",
                "--gen",
                user.file(
                    "G.java",
                    GENERATOR.replace("r.nextInt(1000)", "(size < 3 ? 999 : r.nextInt(1000))")))
            .out(),
        "WA on this input");
  }

  @Test
  void aGeneratorThatExitsIsBlamed() {
    user.file("Gen.java", GENERATOR.replace("return", "Runtime.getRuntime().exit(0); return"));
    stress("").assertRefused("the generator throws", "exit status 0");
  }

  @Test
  void twoSilentProgramsProveNothing() {
    user.file("Brute.java", UserFolder.program(""));
    stress("", "--seconds=1").assertRefused("nothing was compared");
  }

  @Test
  void aCopyOfABundledProblemHasItsOwnCasesTried() {
    Path own = user.folder().resolve("uva-10651");
    Support.write(
        own.resolve("problem.properties"),
        Text.read(Home.PROBLEMS.resolve("uva-10651/problem.properties")));
    Support.write(own.resolve("mine.in"), "1\noo----------\n");
    Support.write(own.resolve("mine.out"), "7\n");
    assertContains(
        user.run("stress", Home.source("Main.java").text(), own.toString()).out(),
        "WA on the case mine");
  }

  private Output hunt(String constraints, String method, String... options) {
    String statement =
        Support.write(user.folder().resolve("statement.txt"), "Constraints:\n" + constraints);
    return user.run("stress", "class Solution { public " + method + " }", statement, options);
  }

  @Test
  void whatIsSavedBesideAStatementIsJudgedWithIt() {
    String right = user.file("B.java", "class Solution { public int f(int n) { return n; } }");
    hunt("0 <= n <= 9", "int f(int n) { return 0; }", "--against", right, "--save");
    Support.kit("judge", right, user.folder().resolve("statement.txt").toString())
        .assertVerdict("AC", "stress-1");
  }

  @Test
  void inputsAreMadeWhereverTheConstraintsLeaveAny() {
    assertContains(
        hunt("0 < p < 1", "int f(double p) { return 1 / (int) (4 * p - 1); }").out(),
        "p = 0.",
        "/ by zero");
    assertContains(
        hunt(
                "s.length == 2\ns consists of digits.\ns[1] is either 'M' or 'F'.",
                "int f(String s) { return Integer.parseInt(s); }")
            .out(),
        "s = \"0F\"");
    assertContains(hunt("", "int f(Node head) { return head.next.val; }").out(), "head = [0]");
    hunt("1 <= k <= 5\n1 <= n <= 3\nn > 7", "int f(int n, int k) { return 0; }")
        .assertRefused("meets '1 <= n <= 3' and 'n > 7'");
  }
}
