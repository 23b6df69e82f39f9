package kit.hunt;

import static kit.Support.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import kit.Suite;
import kit.Support;
import kit.Support.Output;
import kit.UserFolder;
import kit.problem.Home;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The stress command, on right solutions with a flaw put in. */
class StressTest {
  private UserFolder user;

  @BeforeEach
  void setUp(@TempDir Path folder) {
    user = new UserFolder(folder);
  }

  private static String pebbleWith(String flaw) {
    String text = Home.source("tests/baselines/PlainPebble.java").text();
    return text.replace(
        "private static int mask(String row) {",
        "static int calls; private static int mask(String row) {" + flaw);
  }

  private static String zumaWith(String flaw) {
    return Home.source("Zuma.java")
        .text()
        .replace("return budget;", "return " + flaw + " ? -1 : budget;");
  }

  @Test
  void shrinksAndSavesWithoutOverwriting() throws IOException {
    Path problem = user.folder().resolve("uva-10651");
    Support.write(problem.resolve("stress-1.in"), "mine");
    Files.copy(
        Home.PROBLEMS.resolve("uva-10651/problem.properties"),
        problem.resolve("problem.properties"));
    Output output =
        user.run(
            "stress",
            pebbleWith("if (row.startsWith(\"---oo\")) return 0;"),
            problem.toString(),
            "--save");
    assertEquals(1, output.status());
    assertContains(
        output.out(),
        "1\n---oo-------\n",
        "expected \"1\", got \"0\"",
        "explain uva-10651 ---oo-------");
    assertEquals("mine", Files.readString(problem.resolve("stress-1.in")));
    assertEquals("1\n---oo-------\n", Files.readString(problem.resolve("stress-2.in")));
    assertEquals("1\n", Files.readString(problem.resolve("stress-2.out")));
  }

  @Test
  @Tag(Suite.SLOW)
  void findsNothingInARightSolution() {
    Output output = user.run("stress", pebbleWith(""), "uva-10651", "--seconds", Support.PATIENCE);
    assertEquals(0, output.status());
    assertContains(output.out(), "No disagreement in 4");
  }

  @Test
  @Tag(Suite.SLOW)
  void shrinksACrash() {
    Output output =
        user.run(
            "stress", pebbleWith("if (row.contains(\"oooo\")) throw new Error();"), "uva-10651");
    assertContains(output.out(), "RE on this input");
    assertEquals("oooo", output.out().lines().toList().get(3).replace("-", ""));
  }

  @Test
  @Tag(Suite.SLOW)
  void keepsTheCasesThatAFlawOfStateNeeds() {
    Output output = user.run("stress", pebbleWith("if (++calls == 3) return 1;"), "uva-10651");
    assertContains(output.out(), "\n3\n" + "------------\n".repeat(2), "line 3: expected");
  }

  @Test
  @Tag(Suite.SLOW)
  void catchesAFlawOnOneFullWinInAThousandThatPassesEveryFixture() {
    String code = zumaWith("budget == 5 && board.length() > 14 && board.hashCode() % 1009 == 0");
    user.run("judge", code, "leetcode-488").assertVerdict("AC");
    Output output = user.run("stress", code, "leetcode-488", "--seconds", Support.PATIENCE);
    assertEquals(1, output.status());
    assertContains(output.out(), "expected 5, got -1", "explain leetcode-488 ");
  }

  @Test
  @Tag(Suite.SLOW)
  void shrinksTheBoardAndTheHand() {
    Output output = user.run("stress", zumaWith("board.contains(\"G\")"), "leetcode-488");
    assertContains(output.out(), "\"G\"\n\"GG\"\n");
  }
}
