package kit.study.zuma;

import java.util.HashMap;
import java.util.Map;

/** Zuma by a recursion, memoised on (board, hand), that tries every ball in every gap. */
public final class ZumaOracle {
  private static final int LOST = 100;

  private final Map<String, Integer> memo = new HashMap<>();

  /** The fewest balls that clear the board, or -1. Answers come quicker from the same oracle. */
  public int answer(Position position) {
    int fewest = fewest(position.board(), position.hand());
    return fewest >= LOST ? -1 : fewest;
  }

  private int fewest(String board, String hand) {
    if (board.isEmpty()) return 0;
    if (hand.isEmpty()) return LOST;
    // The one short cut, worth a factor of five: a board's last run to vanish holds both its ends.
    if (hand.length() == 1 && !board.endsWith(board.substring(0, 1))) return LOST;
    String key = board + " " + hand;
    Integer known = memo.get(key);
    if (known != null) return known;
    int fewest = LOST;
    for (int i = 0; i < hand.length(); i++) {
      if (hand.indexOf(hand.charAt(i)) < i) continue; // the same ball again
      String rest = Position.without(hand, i);
      for (int gap = 0; gap <= board.length(); gap++) {
        fewest = Math.min(fewest, 1 + fewest(play(board, gap, hand.charAt(i)), rest));
      }
    }
    memo.put(key, fewest);
    return fewest;
  }

  /** The board after the ball has gone in at the gap, and all has vanished that does. */
  static String play(String board, int gap, char ball) {
    return settle(board.substring(0, gap) + ball + board.substring(gap), gap);
  }

  /** Removes the run that holds this ball if it has three, and likewise a run formed by that. */
  private static String settle(String row, int ball) {
    int first = ball;
    int last = ball;
    while (first > 0 && row.charAt(first - 1) == row.charAt(ball)) first--;
    while (last + 1 < row.length() && row.charAt(last + 1) == row.charAt(ball)) last++;
    if (last - first < 2) return row;
    String left = row.substring(0, first);
    String right = row.substring(last + 1);
    boolean join = !right.isEmpty() && left.endsWith(right.substring(0, 1));
    return join ? settle(left + right, first) : left + right;
  }
}
