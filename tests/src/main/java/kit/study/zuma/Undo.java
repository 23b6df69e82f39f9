package kit.study.zuma;

import java.util.List;
import java.util.function.Consumer;

/** Plays Zuma backwards, on boards with no run of three. */
final class Undo {
  /** The balls at the left and right of a layer, which a cascade joins into a run and removes. */
  static final List<int[]> LAYERS = List.of(new int[] {1, 2}, new int[] {2, 1}, new int[] {2, 2});

  private Undo() {}

  /** All positions of at most so many balls on the board from which one move leads to this one. */
  static void all(Position after, int maxBoard, Consumer<Position> sink) {
    String board = after.board();
    for (int i = 0; i < board.length(); i++) {
      Position before = takeBack(after, i);
      if (before.board().length() <= maxBoard && isPlayable(before)) sink.accept(before);
    }
    for (char ball : Position.COLOURS.toCharArray()) {
      layered(
          "" + ball + ball,
          maxBoard - board.length(),
          vanished -> {
            for (int gap = 0; gap <= board.length(); gap++) {
              if (fits(board, gap, vanished)) sink.accept(putBack(after, gap, vanished, ball));
            }
          });
    }
  }

  /** The pair that a ball completed, within any layers that fit the room. */
  private static void layered(String inner, int room, Consumer<String> sink) {
    if (inner.length() > room) return;
    sink.accept(inner);
    for (char colour : Position.COLOURS.toCharArray()) {
      if (colour == inner.charAt(0)) continue;
      for (int[] layer : LAYERS) layered(wrap(inner, colour, layer), room, sink);
    }
  }

  static String wrap(String inner, char colour, int[] layer) {
    String ball = String.valueOf(colour);
    return ball.repeat(layer[0]) + inner + ball.repeat(layer[1]);
  }

  /** Undoes a move that removed nothing. */
  static Position takeBack(Position after, int i) {
    return new Position(Position.without(after.board(), i), after.hand() + after.board().charAt(i));
  }

  /** Undoes a move of this ball that removed these balls. */
  static Position putBack(Position after, int gap, String vanished, char ball) {
    return new Position(Position.with(after.board(), gap, vanished), after.hand() + ball);
  }

  /** Beside a ball of their outermost colour, the vanishing balls would have taken it along. */
  static boolean fits(String board, int gap, String vanished) {
    char outermost = vanished.charAt(0);
    return (gap == 0 || board.charAt(gap - 1) != outermost)
        && (gap == board.length() || board.charAt(gap) != outermost);
  }

  static boolean isPlayable(Position position) {
    return !position.board().isEmpty() && !Position.hasRunOfThree(position.board());
  }
}
