package kit.study.zuma;

import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.Stream;
import kit.Suite;
import kit.Support;
import kit.exec.compile.Source;
import kit.problem.Fixture;
import kit.problem.Home;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The oracle against class Solution and against the golden files. */
@DisplayName(Zuma.NAME)
class ZumaSolutionTest {
  static final Zuma ZUMA = new Zuma(Support.WORKSPACE);

  private static final int TOLD = 99;
  private static final Reference TELLING =
      new Reference(
          new Source(
              "Zuma.java",
              Home.source("Zuma.java")
                  .text()
                  .replace(
                      "inHand[ball]--;",
                      "if (gap == 0 && ball == 'R') return told = true; inHand[ball]--;")
                  .replace("return budget;", "return told ? " + TOLD + " : budget;")
                  .replace("class Solution {", "class Solution { boolean told;")));

  static int solve(Position position) {
    return ZUMA.reference().applyAsInt(position);
  }

  @Test
  void agreesOnAllSmallBoards() {
    agreesOnAll(5, 3, 8);
  }

  @Test
  @Tag(Suite.SLOW)
  void agreesOnAllSmallBoardsWithFullHands() {
    agreesOnAll(8, Position.MAX_KIT_HAND, 9);
  }

  private static void agreesOnAll(int maxBoard, int maxHand, int maxTogether) {
    for (String board : Generators.smallBoards(maxBoard)) {
      ZumaOracle oracle = new ZumaOracle();
      for (String hand : Generators.hands(Math.min(maxHand, maxTogether - board.length()))) {
        agrees(new Position(board, hand), oracle);
      }
    }
  }

  /** No position is known whose answer shows it, so the solution is made to tell. */
  @ParameterizedTest
  @CsvSource({
    "false, WWBBWBBWW BBRRY",
    "true, WWBBWBBWW BBRRYG",
    "true, GGGWWBBWBBWW BBRG",
    "true, WWBBWBBWWGYYGGYGG BBRYG"
  })
  void aLoneBallIsTriedAtTheRowsEndOnlyBeyondTheLimits(boolean tried, String position) {
    assertEquals(tried, TELLING.applyAsInt(Position.of(position)) == TOLD);
  }

  @Test
  void agreesOnSeededPositions() {
    agreesOnSeeded(300, 3);
  }

  @Test
  @Tag(Suite.SLOW)
  void agreesOnSeededPositionsWithLargerHands() {
    agreesOnSeeded(2000, 4);
    agreesOnSeeded(50, 5);
  }

  /** Wins of up to 20 balls, and their neighbours, which lose or start with runs of three. */
  private static void agreesOnSeeded(int count, int moves) {
    Generators generators = new Generators(new Random(moves));
    for (int i = 0; i < count; i++) {
      Position win = generators.winning(Position.MAX_KIT_BOARD, moves);
      agrees(win, new ZumaOracle());
      agrees(new Position(generators.nudged(win).board(), win.hand()), new ZumaOracle());
    }
  }

  private static void agrees(Position position, ZumaOracle oracle) {
    assertEquals(oracle.answer(position), solve(position), position::toString);
  }

  @TestFactory
  Stream<DynamicTest> theOracleAgreesWithTheGoldenFile() {
    return goldenFiles(ZumaSolutionTest::isQuick);
  }

  @TestFactory
  @Tag(Suite.SLOW)
  @Execution(ExecutionMode.SAME_THREAD) // each takes gigabytes
  Stream<DynamicTest> theOracleAgreesWithTheLargeGoldenFile() {
    return goldenFiles(fixture -> !isQuick(fixture));
  }

  /** Judged by a rough count of the states that the oracle meets. */
  private static boolean isQuick(Fixture fixture) {
    double states = 0;
    for (Position position : Position.parseAll(fixture.input().text())) {
      double moves = position.board().length() * position.hand().chars().distinct().count();
      states += Math.pow(moves, position.hand().length() - 1);
    }
    return states < 1e7;
  }

  private static Stream<DynamicTest> goldenFiles(Predicate<Fixture> chosen) {
    return Support.problem(Zuma.NAME).cases().inFiles(true).stream()
        .filter(chosen)
        .map(fixture -> dynamicTest(fixture.name(), () -> checkGolden(fixture)));
  }

  private static void checkGolden(Fixture fixture) {
    List<Position> positions = Position.parseAll(fixture.input().text());
    String answers =
        positions.stream().map(p -> new ZumaOracle().answer(p) + "\n").collect(joining());
    Support.assertAnswer(fixture, answers);
  }
}
