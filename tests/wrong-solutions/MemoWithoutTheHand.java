import java.util.HashMap;
import java.util.Map;

/**
 * WRONG for LeetCode 488: memoise on the board alone.
 *
 * <p>It tempts because the balls spent seem to show on the board. It breaks because vanished balls
 * leave no trace, so one board is reached with different hands: GGBBGBYGYBBG BYGG takes 4, and this
 * says -1. Which case fails depends on the order in which moves are tried.
 */
class Solution {
  private static final int LOST = 100;

  private final Map<String, Integer> memo = new HashMap<>();

  public int findMinStep(String board, String hand) {
    int fewest = search(board, hand);
    return fewest < LOST ? fewest : -1;
  }

  private int search(String board, String hand) {
    if (board.isEmpty()) return 0;
    String key = board; // the mistake
    if (memo.containsKey(key)) return memo.get(key);
    int fewest = LOST;
    for (int i = 0; i < hand.length(); i++) {
      char ball = hand.charAt(i);
      String rest = hand.substring(0, i) + hand.substring(i + 1);
      for (int gap = 0; gap < board.length(); gap++) {
        boolean insideRun = gap > 0 && board.charAt(gap - 1) == board.charAt(gap);
        boolean sameColour = board.charAt(gap) == ball;
        if (sameColour == insideRun) continue; // go before a run of its colour, or split a pair
        String next = settle(board.substring(0, gap) + ball + board.substring(gap));
        fewest = Math.min(fewest, 1 + search(next, rest));
      }
    }
    memo.put(key, fewest);
    return fewest;
  }

  private static String settle(String row) {
    String shorter = row.replaceFirst("(.)\\1{2,}", "");
    return shorter.equals(row) ? row : settle(shorter);
  }
}
