package kit.study.zuma;

import java.util.Arrays;

/**
 * Packs a position into a long that is the same for all its recolourings and its mirror image: a
 * leading 1, a base-5 digit for each of at most 20 balls, then 3 bits for each colour of the hand.
 */
final class Canonical {
  private static final int COLOURS = Position.COLOURS.length();
  private static final int HAND_BITS = 3 * COLOURS;

  private Canonical() {}

  static long pack(Position position) {
    return Math.min(pack(position, false), pack(position, true));
  }

  /** Colours are numbered as they first appear, then those of the hand alone by their count. */
  private static long pack(Position position, boolean mirrored) {
    String board = position.board();
    int[] number = {-1, -1, -1, -1, -1};
    int seen = 0;
    long packed = 1;
    for (int i = 0; i < board.length(); i++) {
      int colour = Position.COLOURS.indexOf(board.charAt(mirrored ? board.length() - 1 - i : i));
      if (number[colour] < 0) number[colour] = seen++;
      packed = packed * COLOURS + number[colour];
    }
    int unseen = seen;
    int[] counts = new int[COLOURS];
    for (char ball : position.hand().toCharArray()) {
      int colour = Position.COLOURS.indexOf(ball);
      if (number[colour] < 0) number[colour] = unseen++;
      counts[number[colour]]++;
    }
    Arrays.sort(counts, seen, COLOURS);
    for (int count : counts) packed = packed << 3 | count;
    return packed;
  }

  static Position unpack(long packed) {
    StringBuilder hand = new StringBuilder();
    for (int colour = 0; colour < COLOURS; colour++) {
      int count = (int) (packed >> 3 * (COLOURS - 1 - colour) & 7);
      hand.append(Position.COLOURS.substring(colour, colour + 1).repeat(count));
    }
    StringBuilder board = new StringBuilder();
    for (long digits = packed >> HAND_BITS; digits > 1; digits /= COLOURS) {
      board.append(Position.COLOURS.charAt((int) (digits % COLOURS)));
    }
    return new Position(board.reverse().toString(), hand.toString());
  }
}
