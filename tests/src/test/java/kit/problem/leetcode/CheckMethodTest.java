package kit.problem.leetcode;

import java.nio.file.Path;
import kit.Suite;
import kit.Support;
import kit.UserFolder;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A checker that does not return is named with its cause. */
@Tag(Suite.SLOW)
class CheckMethodTest {
  @TempDir Path folder;

  private Support.Output judgeWith(String body) {
    Support.write(
        folder.resolve("statement.txt"), "Return any of them.\nInput: n = 1\nOutput: 1\n");
    Support.write(
        folder.resolve("Solution.java"), "class Solution { public int f(int n) { return -n; } }");
    Support.write(
        folder.resolve("Check.java"),
        "class Check { static boolean check(int n, int result) throws Exception { %s return true; } }"
            .formatted(body));
    return UserFolder.inside(
        folder, "", "judge", "Solution.java", "statement.txt", "--checker", "Check.java");
  }

  @Test
  void oneThatExits() {
    judgeWith("System.exit(0);").assertRefused("the checker crashed: called System.exit");
  }

  @Test
  void oneWhoseThreadThrows() {
    judgeWith("Thread t = new Thread(() -> { throw new Error(); }); t.start(); t.join();")
        .assertRefused("the checker crashed: java.lang.Error in another thread");
  }
}
