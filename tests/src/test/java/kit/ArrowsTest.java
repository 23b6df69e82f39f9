package kit;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import kit.base.Folders;
import kit.base.Text;
import kit.problem.Home;
import org.junit.jupiter.api.Test;

/** Each package may use only those before it in the list, so that none depends on its users. */
class ArrowsTest {
  private static final List<String> ORDER =
      List.of(
          "base",
          "exec.child",
          "exec",
          "build",
          "run.child",
          "run",
          "check",
          "document",
          "problem",
          "leetcode.literal",
          "leetcode.shape",
          "leetcode.statement",
          "pack",
          "leetcode.convention",
          "leetcode.child",
          "leetcode",
          "judge",
          "why.child",
          "why",
          "stress.generate",
          "stress.model",
          "stress.describe",
          "stress.format",
          "stress.shrink",
          "stress.hunt",
          "stress.mend",
          "start",
          "archive",
          "bench",
          "puzzles",
          "puzzles.pebble",
          "puzzles.zuma",
          "cli");

  @Test
  void allArrowsPointOneWay() {
    Map<String, Path> files = Folders.files(Home.ROOT.resolve("tests/src/main/java/kit"));
    assertTrue(files.containsKey("cli/Kit.java"));
    files.forEach(
        (path, file) -> {
          String own = path.replaceFirst("/?[^/]+$", "").replace('/', '.');
          assertTrue(ORDER.contains(own), path);
          for (MatchResult use :
              Pattern.compile("(?<![\\w.\"])kit((?:\\.[a-z]+)*)\\.[A-Z]")
                  .matcher(Text.read(file))
                  .results()
                  .toList()) {
            String used = use.group(1).replaceFirst("^\\.", "");
            assertTrue(ORDER.indexOf(used) <= ORDER.indexOf(own), path + " uses kit." + used);
          }
        });
  }
}
