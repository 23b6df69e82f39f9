package kit.study.zuma;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import kit.base.BadInput;
import kit.base.Text;

/** A board and a hand. */
public record Position(String board, String hand) {
  static final String COLOURS = "RYBGW";

  /** LeetCode's limits. */
  static final int MAX_BOARD = 16;

  static final int MAX_HAND = 5;

  /** The limits of Zuma.java. */
  static final int MAX_KIT_BOARD = 20;

  static final int MAX_KIT_HAND = 6;

  /** The positions in a text, in any of the forms that Zuma.java reads. */
  public static List<Position> parseAll(String text) {
    List<String> words =
        Arrays.stream(text.toUpperCase(Locale.ROOT).split("[\\s\"',;:=]+"))
            .filter(word -> !List.of("", "INPUT", "BOARD", "HAND").contains(word))
            .toList();
    List<Position> positions = new ArrayList<>();
    for (int i = 0; i < words.size(); i += 2) {
      String board = balls(words.get(i), "board", MAX_KIT_BOARD);
      if (i + 1 == words.size()) throw new BadInput(board, "found a board without a hand");
      positions.add(new Position(board, balls(words.get(i + 1), "hand", MAX_KIT_HAND)));
    }
    return positions;
  }

  /** The inverse of toString. */
  static Position of(String text) {
    int space = text.indexOf(' ');
    return new Position(text.substring(0, space), text.substring(space + 1));
  }

  private static String balls(String word, String what, int most) {
    if (word.matches("[" + COLOURS + "]{1," + most + "}")) return word;
    throw new BadInput(
        Text.show(word), "expected a " + what + " of 1 to " + most + " of " + COLOURS);
  }

  boolean withinJudgesLimits() {
    return !board.isEmpty()
        && board.length() <= MAX_BOARD
        && !hand.isEmpty()
        && hand.length() <= MAX_HAND
        && !hasRunOfThree(board);
  }

  static boolean hasRunOfThree(String row) {
    for (int i = 2; i < row.length(); i++) {
      if (row.charAt(i) == row.charAt(i - 1) && row.charAt(i) == row.charAt(i - 2)) return true;
    }
    return false;
  }

  /** With one ball less on the board or in the hand. */
  List<Position> removals() {
    List<Position> removals = new ArrayList<>();
    for (int i = 0; i < hand.length(); i++) removals.add(new Position(board, without(hand, i)));
    for (int i = 0; i < board.length(); i++) removals.add(new Position(without(board, i), hand));
    return removals;
  }

  /** The same game to play: recoloured, perhaps mirrored, and with the hand in another order. */
  Position disguised(Random random) {
    String colours = shuffled(COLOURS, random);
    String row = random.nextBoolean() ? mirrored(board) : board;
    return new Position(recoloured(row, colours), recoloured(shuffled(hand, random), colours));
  }

  static String mirrored(String row) {
    return new StringBuilder(row).reverse().toString();
  }

  static String without(String balls, int i) {
    return balls.substring(0, i) + balls.substring(i + 1);
  }

  static String with(String balls, int gap, String more) {
    return balls.substring(0, gap) + more + balls.substring(gap);
  }

  private static String recoloured(String balls, String colours) {
    char[] row = balls.toCharArray();
    for (int i = 0; i < row.length; i++) row[i] = colours.charAt(COLOURS.indexOf(row[i]));
    return new String(row);
  }

  private static String shuffled(String balls, Random random) {
    StringBuilder shuffled = new StringBuilder();
    for (char ball : balls.toCharArray()) {
      shuffled.insert(random.nextInt(shuffled.length() + 1), ball);
    }
    return shuffled.toString();
  }

  @Override
  public String toString() {
    return board + " " + hand;
  }
}
