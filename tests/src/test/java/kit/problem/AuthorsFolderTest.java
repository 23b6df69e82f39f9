package kit.problem;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import kit.Support;
import kit.problem.compare.Comparison;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Folders as Polygon and library-checker keep them. */
class AuthorsFolderTest {
  @TempDir private Path folder;

  private Problem open(String index, String text, String... files) {
    Support.write(folder.resolve(index), text);
    for (String file : files) Support.write(folder.resolve(file), "");
    return Problem.open(folder, Support.WORKSPACE);
  }

  @Test
  void polygonStatesItsLimitsAndHelpers() {
    Problem problem =
        open(
            "problem.xml",
            """
            <time-limit>1500</time-limit><memory-limit>67108864</memory-limit>
            <checker type="testlib"> <source path="files/c.cpp"/></checker>
            <interactor><source path="files/i.cpp"/></interactor>
            """,
            "files/c.cpp",
            "files/i.cpp",
            "tests/01",
            "tests/01.a");
    assertEquals(Duration.ofMillis(1500), problem.allowance().limits().time());
    assertEquals(64, problem.allowance().limits().memoryMb());
    assertEquals(
        List.of(folder.resolve("files/c.cpp")), problem.rules().checker().orElseThrow().programs());
    assertEquals(
        List.of(folder.resolve("files/i.cpp")),
        problem.rules().interactor().orElseThrow().programs());
    assertEquals(
        List.of("tests/01"), problem.cases().inFiles(false).stream().map(Fixture::name).toList());
  }

  @Test
  void withNoCheckerLibraryCheckersTokensAreCompared() {
    Problem problem = open("info.toml", "title = 'Sum'\ntimelimit = 2.5\n", "in/a.in", "out/a.out");
    assertEquals(Duration.ofMillis(2500), problem.allowance().limits().time());
    assertEquals(Optional.empty(), problem.rules().checker());
    assertEquals(
        Comparison.TOKENS, problem.rules().comparison(problem.cases().inFiles(false).get(0)));
  }
}
