package kit.study.zuma;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.Random;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import kit.Support;
import kit.base.Progress;
import kit.study.Disagreement;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;

/** The proof on a small domain, and the parts that it and stress are built of. */
@DisplayName(Zuma.NAME)
class ZumaProofTest {
  private static int solve(Position position) {
    return ZumaSolutionTest.solve(position);
  }

  private static String prove(ToIntFunction<Position> solver) {
    StringWriter text = new StringWriter();
    PrintWriter out = new PrintWriter(text);
    new ZumaProof(new ZumaProof.Scope(10, 3, 7, 500), solver, new Progress(out, false), out).run();
    return text.toString();
  }

  private static String disagreement(ToIntFunction<Position> solver) {
    return assertThrows(Disagreement.class, () -> prove(solver)).getMessage();
  }

  @Test
  void passesTheSolution() {
    Support.assertContains(
        prove(ZumaProofTest::solve), "agrees with the oracle", "500 seeded losing");
  }

  @Test
  void passesTheSearchThatStressUses() {
    Support.assertContains(prove(QuickZuma::answer), "500 seeded losing");
  }

  @Test
  void namesTheOnePositionThatASolverMisses() {
    long flaw = Canonical.pack(new Position("RRWWRRBBRR", "WB"));
    Support.assertContains(
        disagreement(position -> Canonical.pack(position) == flaw ? -1 : solve(position)),
        Canonical.unpack(flaw) + ": the solution says -1, expected 2");
  }

  @Test
  void catchesASolverThatWinsLostGames() {
    Support.assertContains(disagreement(position -> Math.abs(solve(position))), "expected -1");
  }

  @Test
  void catchesASolverThatFavoursAColour() {
    Support.assertContains(
        disagreement(position -> position.board().startsWith("W") ? -1 : solve(position)), "on W");
  }

  @Test
  void packingIgnoresColoursAndDirectionButNothingElse() {
    Random random = new Random(1);
    Generators generators = new Generators(random);
    for (int i = 0; i < 1000; i++) {
      Position position = generators.uniform(1 + i % 20, 1 + i % 5, 2 + i % 4);
      long packed = Canonical.pack(position);
      assertEquals(packed, Canonical.pack(position.disguised(random)));
      assertEquals(solve(position), solve(Canonical.unpack(packed)));
      position.removals().forEach(less -> assertNotEquals(packed, Canonical.pack(less)));
    }
  }

  @Test
  void undoingMovesMakesWinsOfFullSize() {
    Generators generators = new Generators(new Random(1));
    List<Position> wins = Stream.generate(() -> generators.winning(16, 5)).limit(500).toList();
    wins.forEach(win -> assertTrue(win.withinJudgesLimits() && solve(win) > 0, win::toString));
    assertTrue(wins.stream().filter(win -> win.board().length() == 16).count() > 50);
  }
}
