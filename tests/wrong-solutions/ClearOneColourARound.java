/**
 * WRONG for LeetCode 488: pick a colour, complete all its runs, and go on to the next colour.
 *
 * <p>It tempts because it leaves only 120 orders of the colours to try. It breaks where colours
 * must take turns: WWGWGW GWBWR takes 3, by removing one W so that the two G join, and this says
 * -1.
 */
class Solution {
  public int findMinStep(String board, String hand) {
    if (board.isEmpty()) return 0;
    int fewest = -1;
    for (char colour : "RYBGW".toCharArray()) {
      String row = board;
      String rest = hand;
      // The mistake: no other colour gets a turn until this one is gone.
      while (row.indexOf(colour) >= 0 && rest.indexOf(colour) >= 0) {
        row = settle(row.replaceFirst("" + colour, "$0$0"));
        rest = rest.replaceFirst("" + colour, "");
      }
      if (row.equals(board) || row.indexOf(colour) >= 0) continue;
      int later = findMinStep(row, rest);
      int spent = hand.length() - rest.length() + later;
      if (later >= 0 && (fewest < 0 || spent < fewest)) fewest = spent;
    }
    return fewest;
  }

  private static String settle(String row) {
    String shorter = row.replaceFirst("(.)\\1{2,}", "");
    return shorter.equals(row) ? row : settle(shorter);
  }
}
