package kit;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import kit.base.Folders;
import kit.base.Text;
import kit.problem.Home;
import org.junit.jupiter.api.Test;

/** Each package may use only those before it, so that none depends on its users. */
class RoomsTest {
  /** A line for each room, with its packages in order. */
  private static final String ROOMS =
      """
      base
      exec.child exec exec.compile exec.run.child exec.run
      problem.compare problem.document problem problem.leetcode.literal problem.leetcode.shape \
      problem.leetcode.statement problem.leetcode.convention problem.leetcode.child problem.leetcode
      judge.pack judge judge.why.child judge.why judge.archive
      input.choice input.model input.constraint input.format input
      hunt.shrink hunt.search hunt.repair hunt
      study.bench study study.pebble study.zuma
      cli.start cli
      """;

  private static final List<String> ORDER = List.of(ROOMS.split("\\s+"));
  private static final Pattern USE = Pattern.compile("(?<![\\w.\"])kit\\.([a-z.]+)\\.[A-Z]");
  private static final Path SOURCES = Home.ROOT.resolve("tests/src/main/java/kit");

  @Test
  void allArrowsPointOneWay() {
    Map<String, Path> files = Folders.files(SOURCES);
    assertTrue(files.containsKey("cli/Kit.java"));
    files.forEach(
        (path, file) -> {
          String own = path.replaceFirst("/?[^/]+$", "").replace('/', '.');
          assertTrue(ORDER.contains(own), path);
          for (MatchResult use : USE.matcher(Text.read(file)).results().toList()) {
            assertTrue(
                ORDER.indexOf(use.group(1)) <= ORDER.indexOf(own),
                path + " uses kit." + use.group(1));
          }
        });
  }

  @Test
  void eachRoomSaysItsJob() {
    for (Path room : Folders.entries(SOURCES)) {
      assertTrue(Files.exists(room.resolve("package-info.java")), room.toString());
    }
  }

  @Test
  void theInputLanguageKnowsNothingOfVerdictsOrHunts() {
    Folders.files(SOURCES.resolve("input"))
        .forEach(
            (path, file) ->
                assertFalse(Text.read(file).matches("(?s).*kit\\.(judge|hunt)\\..*"), path));
  }
}
