package kit.problem;

import static kit.Support.assertContains;
import static kit.Support.write;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import kit.base.BadInput;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProblemTest {
  @TempDir private Path folder;

  private void touch(String... files) {
    for (String file : files) write(folder.resolve(file), file);
  }

  private String refusal() {
    return assertThrows(BadInput.class, () -> Problem.in(folder).fixtures()).getMessage();
  }

  @Test
  void findsPairsInANaturalOrder() {
    touch("10.in", "10.out", "2.IN", "2.ans", "2.out", "sample.in", "sample.out", "notes.txt");
    touch("more/a.in", "more/a.ans", "beyond-limits/b.in", "beyond-limits/b.out", "._2.in");
    Problem problem = Problem.in(folder);
    assertEquals(
        List.of("sample.out", "2.ans", "10.out", "more/a.ans"),
        problem.fixtures().stream().map(Fixture::expected).toList());
    assertEquals("beyond-limits/b", problem.allFixtures().get(4).name());
  }

  @Test
  void forgivesFilesSavedOnWindows() {
    write(folder.resolve("a.in"), "\uFEFF1\r\n");
    write(folder.resolve("a.out"), "\uFEFF2\r\n");
    write(folder.resolve("problem.properties"), "\uFEFFtime-limit = 1.5 \r\n");
    Problem problem = Problem.in(folder);
    assertEquals("1\n2\n", problem.fixture("a").input() + problem.fixture("a").expected());
    assertEquals(Duration.ofMillis(1500), problem.settings().timeLimit());
  }

  @Test
  void refusesAnInputWithoutItsOutput() {
    touch("a.in", "a.out", "b.in");
    assertContains(refusal(), "b.in", "no .out or .ans");
  }

  @Test
  void refusesAnOutputWithoutItsInput() {
    touch("a.in", "a.out", "b.out");
    assertContains(refusal(), "b.out", "no .in");
  }

  @Test
  void refusesAFolderWithoutPairs() {
    assertContains(refusal(), folder.toString(), "no .in and .out pairs");
  }

  @Test
  void refusesUtf16() throws IOException {
    touch("a.in");
    Files.writeString(folder.resolve("a.out"), "1\n", StandardCharsets.UTF_16);
    assertContains(refusal(), "a.out", "UTF-16");
  }

  @ParameterizedTest
  @CsvSource({
    "timelimit = 2, unknown setting 'timelimit'",
    "time-limit = soon, time-limit: found 'soon'",
    "memory-limit = 0, memory-limit: found '0'",
    "java-release = 1.8, java-release: found '1.8'",
    "compare = loosely, expected exact or tokens"
  })
  void refusesABadSetting(String line, String cause) {
    write(folder.resolve("problem.properties"), line);
    assertContains(refusal(), "problem.properties", cause);
  }
}
