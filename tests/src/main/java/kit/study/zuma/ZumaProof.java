package kit.study.zuma;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kit.base.Progress;
import kit.study.Disagreement;

/** Checks a solver on every minimal win of a domain. What that proves is in docs/evidence.md. */
final class ZumaProof {
  /**
   * How much to check.
   *
   * @param smallSize up to so many balls, board and hand together, the oracle checks the list
   * @param samples how many seeded positions of each kind the solver gets besides
   */
  record Scope(int maxBoard, int maxHand, int smallSize, int samples) {
    static final Scope WHOLE = new Scope(Position.MAX_BOARD, Position.MAX_HAND, 10, 250_000);
  }

  private static final long SEED = 488;

  private final Scope scope;
  private final ToIntFunction<Position> solver;
  private final Progress progress;
  private final PrintWriter out;
  private final Random random = new Random(SEED);
  private final MinimalWins wins;

  ZumaProof(Scope scope, ToIntFunction<Position> solver, Progress progress, PrintWriter out) {
    this.scope = scope;
    this.solver = solver;
    this.progress = progress;
    this.out = out;
    wins = new MinimalWins(scope.maxBoard(), scope.maxHand(), progress);
    progress.clear();
  }

  void run() {
    List<long[]> levels =
        IntStream.rangeClosed(1, scope.maxHand()).mapToObj(wins::needing).toList();
    out.println(Zuma.NAME + ": all minimal winning positions, by the balls needed");
    for (long[] level : levels) {
      int balls = Canonical.unpack(level[0]).hand().length();
      forEach("solving", level.length, i -> solve(Canonical.unpack(level[i]), balls));
      out.printf("  %3d  %,9d%n", balls, level.length);
    }
    int total = levels.stream().mapToInt(level -> level.length).sum();
    out.printf("  all  %,9d  the solution needs exactly as many on each%n", total);
    checkTheList();

    Generators generators = new Generators(random);
    sample("recoloured or mirrored positions", levels, win -> win);
    sample(
        "positions with a larger hand",
        levels.subList(0, levels.size() - 1),
        win -> generators.withHandOf(scope.maxHand(), win));
    sample("positions near a win", levels, generators::nudged);
    sample("losing positions near a win", levels, win -> losingNear(win, generators));
  }

  private void checkTheList() {
    List<String> hands = Generators.hands(scope.maxHand());
    List<String> boards = new ArrayList<>(Generators.smallBoards(scope.smallSize() - 1));
    boards.removeIf(Position::hasRunOfThree);
    Collections.shuffle(boards, random); // the short ones take longest: share them among the cores
    AtomicInteger checked = new AtomicInteger();
    forEach(
        "checking the list",
        boards.size(),
        i -> {
          ZumaOracle oracle = new ZumaOracle();
          for (String hand : hands) {
            if (boards.get(i).length() + hand.length() > scope.smallSize()) break;
            Position position = new Position(boards.get(i), hand);
            require(position, "the list", wins.answer(position), oracle.answer(position));
            checked.incrementAndGet();
          }
        });
    out.printf(
        "  the list agrees with the oracle on all %,d positions of up to %d balls%n",
        checked.get(), scope.smallSize());
  }

  private Position losingNear(Position win, Generators generators) {
    return Stream.generate(() -> generators.nudged(win))
        .filter(position -> inScope(position) && wins.answer(position) == -1)
        .findFirst()
        .orElseThrow();
  }

  private void sample(String kind, List<long[]> levels, UnaryOperator<Position> change) {
    List<Position> positions =
        Stream.generate(() -> levels.get(random.nextInt(levels.size())))
            .map(level -> Canonical.unpack(level[random.nextInt(level.length)]))
            .map(win -> change.apply(win).disguised(random))
            .filter(this::inScope)
            .limit(scope.samples())
            .toList();
    forEach(kind, positions.size(), i -> solve(positions.get(i), wins.answer(positions.get(i))));
    out.printf("  the solution agrees with the list on %,d seeded %s%n", positions.size(), kind);
  }

  private boolean inScope(Position position) {
    return position.withinJudgesLimits()
        && position.board().length() <= scope.maxBoard()
        && position.hand().length() <= scope.maxHand();
  }

  private void solve(Position position, int expected) {
    require(position, "the solution", solver.applyAsInt(position), expected);
  }

  private static void require(Position position, String who, int actual, int expected) {
    if (actual != expected) {
      throw new Disagreement(
          position.toString(), who + " says " + actual + ", expected " + expected);
    }
  }

  private void forEach(String doing, int count, IntConsumer check) {
    AtomicInteger done = new AtomicInteger();
    int step = count / 100 + 1;
    try {
      IntStream.range(0, count)
          .parallel()
          .forEach(
              i -> {
                check.accept(i);
                int sofar = done.incrementAndGet();
                if (sofar % step == 0) {
                  progress.show("%s: %,d of %,d".formatted(doing, sofar, count));
                }
              });
    } finally {
      progress.clear();
    }
  }
}
