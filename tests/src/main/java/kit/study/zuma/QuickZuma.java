package kit.study.zuma;

import java.util.HashSet;
import java.util.Set;

/**
 * The answers that stress and bench search with, within LeetCode's limits. They cannot come from
 * Zuma.java, which people edit, and the oracle takes a second for a position of full size.
 */
final class QuickZuma {
  private final int[] inHand = new int['Z'];
  private final Set<String> lost = new HashSet<>();

  private QuickZuma() {}

  static int answer(Position position) {
    QuickZuma search = new QuickZuma();
    position.hand().chars().forEach(ball -> search.inHand[ball]++);
    for (int budget = 1; budget <= position.hand().length(); budget++) {
      if (search.wins(position.board(), position.hand(), budget)) return budget;
    }
    return -1;
  }

  /** By the moves and the bound of docs/zuma-game.md. */
  private boolean wins(String row, String hand, int budget) {
    if (row.isEmpty()) return true;
    if (budget == 0 || !hopes(row, 0, null, budget) || !lost.add(row + " " + hand + budget)) {
      return false;
    }
    for (int i = 0; i < hand.length(); i++) {
      char ball = hand.charAt(i);
      if (hand.indexOf(ball) < i) continue;
      inHand[ball]--;
      boolean wins = false;
      for (int gap = 0; gap < row.length() && !wins; gap++) {
        boolean inPair = gap > 0 && row.charAt(gap - 1) == row.charAt(gap);
        if (inPair != (row.charAt(gap) == ball)) {
          wins = wins(ZumaOracle.play(row, gap, ball), Position.without(hand, i), budget - 1);
        }
      }
      inHand[ball]++;
      if (wins) return true;
    }
    return false;
  }

  /** Balls of one colour that wait for more, on top of others that do. */
  private record Waiting(char colour, int size, Waiting below) {}

  /** Whether the row could be cleared if a run of three could wait. */
  private boolean hopes(String row, int start, Waiting top, int budget) {
    if (start == row.length()) return top == null;
    char colour = row.charAt(start);
    int end = start + 1;
    while (end < row.length() && row.charAt(end) == colour) end++;
    boolean joins = top != null && top.colour() == colour;
    Waiting grown =
        new Waiting(colour, end - start + (joins ? top.size() : 0), joins ? top.below() : top);
    int lacking = Math.max(0, 3 - grown.size());
    inHand[colour] -= lacking;
    boolean hopes =
        inHand[colour] >= 0
            && lacking <= budget
            && hopes(row, end, grown.below(), budget - lacking);
    inHand[colour] += lacking;
    return hopes || budget > 0 && row.indexOf(colour, end) >= 0 && hopes(row, end, grown, budget);
  }
}
