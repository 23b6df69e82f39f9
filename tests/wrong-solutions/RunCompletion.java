import java.util.ArrayList;
import java.util.List;

/**
 * WRONG for LeetCode 488: run completion. Compress the board to runs (WWRRR is 2W3R); spend 0, 1 or
 * 2 balls to remove any one run; merge its neighbours; and leave a merged run of three standing
 * until it is wanted, when it goes for nothing.
 *
 * <p>It tempts because it is tiny and fast, it gets the statement's examples right, and the judge
 * once accepted it. It breaks because a real run of three cannot wait. In WWBBWBBWW BB it removes
 * both BB and then all five W, and says 2; but the first WWW vanishes at once, and the answer is
 * -1. It says 2 for RYYRRYYR YYYYY too, which takes 5.
 */
class Solution {
  private static final int LOST = 100;

  private static final class Run {
    private final char colour;
    private final int size;

    Run(char colour, int size) {
      this.colour = colour;
      this.size = size;
    }
  }

  public int findMinStep(String board, String hand) {
    List<Run> runs = new ArrayList<>();
    for (char ball : board.toCharArray()) append(runs, new Run(ball, 1));
    int[] inHand = new int['Z'];
    for (char ball : hand.toCharArray()) inHand[ball]++;
    int fewest = search(runs, inHand);
    return fewest < LOST ? fewest : -1;
  }

  private static int search(List<Run> runs, int[] inHand) {
    if (runs.isEmpty()) return 0;
    int fewest = LOST;
    for (int i = 0; i < runs.size(); i++) {
      Run run = runs.get(i);
      int price = Math.max(0, 3 - run.size);
      if (price > inHand[run.colour]) continue;
      inHand[run.colour] -= price;
      fewest = Math.min(fewest, price + search(without(runs, i), inHand));
      inHand[run.colour] += price;
    }
    return fewest;
  }

  private static List<Run> without(List<Run> runs, int removed) {
    List<Run> rest = new ArrayList<>();
    for (int i = 0; i < runs.size(); i++) {
      if (i != removed) append(rest, runs.get(i));
    }
    return rest;
  }

  /** Merges the run with the last if they have one colour. The mistake: three do not vanish. */
  private static void append(List<Run> runs, Run run) {
    int last = runs.size() - 1;
    if (last >= 0 && runs.get(last).colour == run.colour) {
      runs.set(last, new Run(run.colour, runs.get(last).size + run.size));
    } else {
      runs.add(run);
    }
  }
}
