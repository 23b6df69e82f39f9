import java.util.HashMap;
import java.util.Map;

/**
 * WRONG for LeetCode 488: split a pair with another colour on the first move only.
 *
 * <p>It tempts because it is much faster, and the well-known cases all split first. It breaks where
 * two pairs must be split, or where the pair is formed by an earlier move: RRYYRRBBGBBGBBRR YGGGG
 * takes 5, and this says -1.
 */
class Solution {
  private static final int LOST = 100;

  private final Map<String, Integer> memo = new HashMap<>();

  public int findMinStep(String board, String hand) {
    int fewest = search(board, hand, true);
    return fewest < LOST ? fewest : -1;
  }

  private int search(String board, String hand, boolean firstMove) {
    if (board.isEmpty()) return 0;
    String key = board + " " + hand;
    if (memo.containsKey(key)) return memo.get(key);
    int fewest = LOST;
    for (int i = 0; i < hand.length(); i++) {
      char ball = hand.charAt(i);
      String rest = hand.substring(0, i) + hand.substring(i + 1);
      for (int gap = 0; gap < board.length(); gap++) {
        boolean insideRun = gap > 0 && board.charAt(gap - 1) == board.charAt(gap);
        boolean sameColour = board.charAt(gap) == ball;
        if (sameColour == insideRun) continue; // go before a run of its colour, or split a pair
        if (insideRun && !firstMove) continue; // the mistake
        String next = settle(board.substring(0, gap) + ball + board.substring(gap));
        fewest = Math.min(fewest, 1 + search(next, rest, false));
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
