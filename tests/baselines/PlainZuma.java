import java.util.HashMap;
import java.util.Map;

/**
 * The benchmark's yardstick for LeetCode 488: a search memoised on (board, hand), with the popular
 * moves only, beside the same colour or inside a pair. Meant for LeetCode's limits alone.
 */
class Solution {
  private final Map<String, Integer> answers = new HashMap<>();

  public int findMinStep(String board, String hand) {
    if (board.isEmpty()) return 0;
    String state = hand + "/" + board;
    Integer answer = answers.get(state);
    if (answer == null) {
      answer = bestMove(board, hand);
      answers.put(state, answer);
    }
    return answer;
  }

  private int bestMove(String board, String hand) {
    int best = -1;
    for (char ball : "RYBGW".toCharArray()) {
      int at = hand.indexOf(ball);
      if (at < 0) continue;
      String others = hand.substring(0, at) + hand.substring(at + 1);
      for (int gap = 0; gap < board.length(); gap++) {
        char left = gap == 0 ? ' ' : board.charAt(gap - 1);
        char right = board.charAt(gap);
        if (left == ball || right != ball && right != left) continue;
        int more =
            findMinStep(settle(board.substring(0, gap) + ball + board.substring(gap)), others);
        if (more >= 0 && (best < 0 || more + 1 < best)) best = more + 1;
      }
    }
    return best;
  }

  private static String settle(String row) {
    int start = 0;
    for (int end = 1; end <= row.length(); end++) {
      if (end < row.length() && row.charAt(end) == row.charAt(start)) continue;
      if (end - start >= 3) return settle(row.substring(0, start) + row.substring(end));
      start = end;
    }
    return row;
  }
}
