package kit.judge;

import static kit.Support.assertContains;

import java.nio.file.Path;
import kit.Support;
import kit.UserFolder;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What Java 25 lets a program be. CI runs these on that JDK. */
@EnabledForJreRange(minVersion = 25)
class NewestJavaTest {
  private UserFolder user;

  @BeforeEach
  void setUp(@TempDir Path folder) {
    user = new UserFolder(folder).pair("1", "2\n", "4\n");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "abstract class Task { void main() { IO.println(4); } } public class Main extends Task {}",
        "interface Task { default void main() { IO.println(4); } } public class Main implements"
            + " Task {}",
        "public class Main { static int main(String[] words) { return 1; } static void main() {"
            + " IO.println(4); } }",
        "void main() { IO.println(Twice.of(2)); }"
      })
  void mainIsChosenAsTheLauncherChoosesIt(String code) {
    Support.write(
        user.folder().resolve("Twice.java"),
        "class Twice { int by = 2; static int of(int n) { return new Twice().by * n; } }");
    user.judge(code).assertVerdict("AC");
  }

  @Test
  void eachRunOfAHuntReadsItsOwnLines() {
    user.file("statement.txt", "Format:\nn\nConstraints:\n1 <= n <= 99");
    String code = "void main() { IO.println(2 * %s); }";
    String reference = user.file("Brute.java", code.formatted("Integer.parseInt(IO.readln())"));
    assertContains(
        user.run(
                "stress",
                code.formatted("Math.min(10, Integer.parseInt(IO.readln()))"),
                user.problem(),
                "--against",
                reference)
            .out(),
        "shrunk):\n11\n");
  }

  @Test
  void leetCodeHasJava21WithItsPreviews() {
    String statement = Support.write(user.folder().resolve("s.txt"), "Input: n = 2\nOutput: 4");
    user.run(
            "judge",
            "class Solution { public int f(int n) { int _ = 1; return n * n; } }",
            statement)
        .assertVerdict("AC");
    user.run(
            "judge",
            "class Solution { public int f(int n) { return Math.powExact(n, 2); } }",
            statement)
        .assertVerdict("CE");
  }
}
