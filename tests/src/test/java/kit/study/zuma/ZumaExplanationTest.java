package kit.study.zuma;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.Random;
import kit.Support;
import kit.study.Paint;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;

@DisplayName(Zuma.NAME)
class ZumaExplanationTest {
  private static String explain(String position, boolean colour) {
    StringWriter out = new StringWriter();
    ZumaSolutionTest.ZUMA.explain(List.of(position), new Paint(colour), new PrintWriter(out));
    return out.toString();
  }

  @Test
  void theFixturesGamesReplayUnderTheOraclesRules() {
    for (String name : List.of("public-cases", "starting-runs", "twenty-balls")) {
      Position.parseAll(Support.problem(Zuma.NAME).cases().named(name).input().text())
          .forEach(this::replay);
    }
  }

  @Test
  void seededGamesReplayUnderTheOraclesRules() {
    Generators generators = new Generators(new Random(1));
    for (int i = 0; i < 200; i++) replay(generators.winning(16, 1 + i % 5));
  }

  private void replay(Position start) {
    int answer = ZumaSolutionTest.solve(start);
    String text = explain(start.toString(), false);
    Support.assertContains(text, start + ": " + answer);
    if (answer < 0) return;
    String played = start.board();
    String drawn = start.board();
    String hand = start.hand();
    for (String word : text.split("\\s+")) {
      if (word.contains("[")) {
        assertEquals(played, drawn, text);
        assertEquals(played, word.replaceAll("\\[.]", ""), text);
        int gap = word.indexOf('[');
        char ball = word.charAt(gap + 1);
        assertTrue(hand.indexOf(ball) >= 0, text);
        hand = Position.without(hand, hand.indexOf(ball));
        played = ZumaOracle.play(played, gap, ball);
        drawn = word.replaceAll("[\\[\\]]", "");
      } else if (word.contains("(")) {
        assertEquals(drawn, word.replaceAll("[()]", ""), text);
        drawn = word.replaceFirst("\\((.)\\1{2,}\\)", "");
      }
    }
    assertEquals("", played + drawn, text);
    assertEquals(answer, start.hand().length() - hand.length(), text);
  }

  @Test
  void aLostPositionGetsItsReason() {
    Support.assertContains(explain("WRRBBW RB", false), "cannot be cleared", "W can never make");
    Support.assertContains(
        explain("WWBBWBBWW BB", false), "cannot be cleared", "no order of moves");
  }

  @Test
  void colourChangesNothingElse() {
    String plain = explain("RRWWRRBBRR WB", false);
    String coloured = explain("RRWWRRBBRR WB", true);
    assertNotEquals(plain, coloured);
    assertEquals(plain, coloured.replaceAll("\033\\[[\\d;]+m", ""));
  }
}
