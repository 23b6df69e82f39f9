package kit.study.zuma;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Makes positions, each kind named for what it is good at finding. */
record Generators(Random random) {
  /** Every board up to this length, in one of its colourings. Runs of three are among them. */
  static List<String> smallBoards(int maxLength) {
    List<String> boards = new ArrayList<>(List.of("R"));
    for (int i = 0; boards.get(i).length() < maxLength; i++) {
      String board = boards.get(i);
      long colours = Math.min(board.chars().distinct().count() + 1, Position.COLOURS.length());
      for (int colour = 0; colour < colours; colour++) {
        boards.add(board + Position.COLOURS.charAt(colour));
      }
    }
    return boards;
  }

  /** Every hand up to this size, in one of its orders. The smallest come first. */
  static List<String> hands(int maxSize) {
    List<String> hands = new ArrayList<>(List.of(""));
    for (int i = 0; hands.get(i).length() < maxSize; i++) {
      String hand = hands.get(i);
      int least = hand.isEmpty() ? 0 : Position.COLOURS.indexOf(hand.charAt(hand.length() - 1));
      for (char ball : Position.COLOURS.substring(least).toCharArray()) hands.add(hand + ball);
    }
    return hands.subList(1, hands.size());
  }

  /** Balls drawn at random, with no run of three. With many colours nearly all such lose. */
  Position uniform(int boardLength, int handSize, int colours) {
    String board = "";
    while (board.length() < boardLength) {
      String longer = board + ball(colours);
      if (!Position.hasRunOfThree(longer)) board = longer;
    }
    return new Position(board, balls(handSize, colours));
  }

  /**
   * A position that wins within so many moves, built by undoing them from the empty board. Chance
   * alone almost never needs a pair split, so this takes balls out from between twins on purpose.
   * The board's limit must be three or more.
   */
  Position winning(int maxBoard, int moves) {
    int colours = 2 + random.nextInt(4);
    double quiet = random.nextDouble(0.2, 0.7);
    Position position = new Position("", "");
    while (position.hand().length() < moves) {
      int left = moves - position.hand().length();
      int room = maxBoard + left - 1 - position.board().length();
      boolean takeBack = !position.board().isEmpty() && (room < 2 || random.nextDouble() < quiet);
      Position before = takeBack ? takeBack(position) : putBack(position, room, colours);
      if (Undo.isPlayable(before)) position = before;
    }
    return position.disguised(random);
  }

  private Position takeBack(Position after) {
    String board = after.board();
    int[] splitters =
        IntStream.range(1, board.length() - 1)
            .filter(i -> board.charAt(i - 1) == board.charAt(i + 1))
            .toArray();
    boolean split = splitters.length > 0 && random.nextBoolean();
    return Undo.takeBack(
        after,
        split ? splitters[random.nextInt(splitters.length)] : random.nextInt(board.length()));
  }

  /** The position itself if the balls that were drawn do not fit. */
  private Position putBack(Position after, int room, int colours) {
    char ball = ball(colours);
    String vanished = "" + ball + ball;
    while (random.nextInt(5) < 3) {
      char colour = ball(colours);
      String wider =
          Undo.wrap(vanished, colour, Undo.LAYERS.get(random.nextInt(Undo.LAYERS.size())));
      if (colour != vanished.charAt(0) && wider.length() <= room) vanished = wider;
    }
    int gap = random.nextInt(after.board().length() + 1);
    return Undo.fits(after.board(), gap, vanished)
        ? Undo.putBack(after, gap, vanished, ball)
        : after;
  }

  /** With a ball added, removed, recoloured or moved, once or a few times. May break the limits. */
  Position nudged(Position position) {
    boolean onBoard = random.nextInt(3) > 0;
    String balls = onBoard ? position.board() : position.hand();
    int change = random.nextInt(3);
    if (change > 0 && balls.length() > 1) {
      balls = Position.without(balls, random.nextInt(balls.length()));
    }
    if (change < 2) {
      // Mostly a colour that is in play already.
      String pool = random.nextInt(4) == 0 ? Position.COLOURS : position.board();
      String ball = String.valueOf(pool.charAt(random.nextInt(pool.length())));
      balls = Position.with(balls, random.nextInt(balls.length() + 1), ball);
    }
    Position nudged =
        onBoard ? new Position(balls, position.hand()) : new Position(position.board(), balls);
    return random.nextBoolean() ? nudged : nudged(nudged);
  }

  /** With any balls added to the hand, up to this size. */
  Position withHandOf(int size, Position position) {
    int more = size - position.hand().length();
    return new Position(position.board(), position.hand() + balls(more, Position.COLOURS.length()));
  }

  /**
   * The mixture that stress hunts with, always within the judge's limits. Most are wins, and half
   * of those have a small hand, which a plain search gets through many times faster.
   */
  Position hunting(List<Position> known) {
    int board = Position.MAX_BOARD;
    int hand = Position.MAX_HAND;
    while (true) {
      Position position =
          switch (random.nextInt(20)) {
            case 0, 1, 2 -> nudged(known.get(random.nextInt(known.size()))).disguised(random);
            case 3 -> nudged(winning(board, upTo(hand)));
            case 4 -> uniform(upTo(board), upTo(hand), 1 + upTo(4)).disguised(random);
            case 5 -> withHandOf(hand, winning(2 + upTo(board - 2), upTo(hand - 1)));
            case 6, 7, 8, 9, 10 -> winning(board, 1 + upTo(hand - 2));
            default -> winning(board, hand);
          };
      // A full hand of many colours costs a search the most, and would use up the budget.
      long colours = position.hand().chars().distinct().count();
      boolean thinned = position.hand().length() == hand && random.nextLong(colours * colours) >= 4;
      if (position.withinJudgesLimits() && !thinned) return position;
    }
  }

  private int upTo(int most) {
    return 1 + random.nextInt(most);
  }

  private String balls(int count, int colours) {
    StringBuilder balls = new StringBuilder();
    while (balls.length() < count) balls.append(ball(colours));
    return balls.toString();
  }

  private char ball(int colours) {
    return Position.COLOURS.charAt(random.nextInt(colours));
  }
}
