package kit.study.pebble;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import kit.Support;
import kit.exec.compile.Source;
import kit.judge.Submission;
import kit.judge.Submissions;
import kit.problem.Fixture;
import kit.problem.Home;
import kit.study.Disagreement;
import kit.study.Paint;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** The oracle against the golden files and Main.java, and the games that explain draws. */
@DisplayName(Pebble.NAME)
class PebbleTest {
  private final Pebble pebble = new Pebble(Support.WORKSPACE);

  @TestFactory
  Stream<DynamicTest> theOracleAgreesWithTheGoldenFile() {
    return Support.problem(Pebble.NAME).cases().inFiles(true).stream()
        .map(fixture -> dynamicTest(fixture.name(), () -> checkGolden(fixture)));
  }

  private static void checkGolden(Fixture fixture) {
    String answers =
        Arrays.stream(fixture.input().text().strip().replace('O', 'o').split("\\s+"))
            .skip(1)
            .map(board -> PebbleOracle.fewest(board) + "\n")
            .collect(joining());
    Support.assertAnswer(fixture, answers);
  }

  @Test
  void theOracleFindsTheKnownCounts() {
    assertEquals(
        Map.of(0, 1L, 1, 243L, 2, 1187L, 3, 1572L, 4, 860L, 5, 215L, 6, 17L, 12, 1L),
        PebbleDomain.allBoards().stream().collect(groupingBy(PebbleOracle::fewest, counting())));
  }

  @Test
  void theSolutionAgreesWithTheOracleOnAllBoards() {
    StringWriter out = new StringWriter();
    pebble.prove(Support.program(Pebble.NAME), new PrintWriter(out));
    Support.assertContains(out.toString(), "agrees with the oracle on each");
  }

  @Test
  void theProofNamesTheBoardThatFails() {
    String text = Home.source("tests/baselines/PlainPebble.java").text();
    Source flawed =
        new Source(
            "Main.java",
            text.replace("solve(mask(", "flawed(mask(")
                .replace(
                    "private static int solve",
                    "static int flawed(int mask) { return mask == 5 ? 1 : solve(mask); } static int"
                        + " solve"));
    Submission program =
        Submissions.compile(flawed, Support.problem(Pebble.NAME), Support.WORKSPACE);
    Disagreement found =
        assertThrows(
            Disagreement.class, () -> pebble.prove(program, new PrintWriter(Writer.nullWriter())));
    Support.assertContains(found.getMessage(), "---------o-o");
  }

  @Test
  void everyGameDrawnIsLegalAndOptimal() {
    for (String board : PebbleDomain.allBoards()) {
      StringWriter out = new StringWriter();
      pebble.explain(List.of(board), new Paint(false), new PrintWriter(out));
      int pebbles = PebbleOracle.pebbles(board);
      for (String line : out.toString().lines().skip(2).toList()) {
        String[] words = line.strip().split(" +"); // BOARD FROM jumps over OVER to TO
        PebbleOracle.Jump jump =
            new PebbleOracle.Jump(Integer.parseInt(words[1]) - 1, Integer.parseInt(words[6]) - 1);
        assertTrue(PebbleOracle.jumps(pebbles, board.length()).contains(jump), line);
        pebbles = jump.apply(pebbles);
        assertEquals(pebbles, PebbleOracle.pebbles(words[0]), line);
      }
      assertEquals(PebbleOracle.fewest(board), Integer.bitCount(pebbles), board);
    }
  }
}
