import java.util.Scanner;

/**
 * WRONG for UVa 10651: cut the row into the fewest pieces that each reduce to one pebble.
 *
 * <p>It tempts because each pebble that is left did come from one stretch of the row. It breaks
 * because stretches share cavities: in --------oooo the right pair jumps into a cavity that the
 * left pair has emptied. That leaves 2, and this says 3.
 */
class Main {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    for (int count = in.nextInt(); count > 0; count--) System.out.println(fewest(in.next()));
  }

  private static int fewest(String board) {
    // pieces[end] is the fewest pieces that hold all the pebbles before end.
    int[] pieces = new int[board.length() + 1];
    for (int end = 1; end <= board.length(); end++) {
      pieces[end] = pieces[end - 1] + (board.charAt(end - 1) == 'o' ? 1 : 0);
      for (int start = 0; start < end; start++) {
        // The mistake: a piece may use only its own cavities.
        if (reducesToOne(board.substring(start, end))) {
          pieces[end] = Math.min(pieces[end], pieces[start] + 1);
        }
      }
    }
    return pieces[board.length()];
  }

  private static boolean reducesToOne(String piece) {
    for (int i = 0; i + 3 <= piece.length(); i++) {
      String jumped = piece.startsWith("oo-", i) ? "--o" : piece.startsWith("-oo", i) ? "o--" : "";
      if (jumped.isEmpty()) continue;
      if (reducesToOne(piece.substring(0, i) + jumped + piece.substring(i + 3))) return true;
    }
    return piece.replace("-", "").length() == 1;
  }
}
