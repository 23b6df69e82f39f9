package kit.input.choice;

import java.io.DataOutput;
import java.io.IOException;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Dice that make each list as long as it may be, up to the size, and give its items a shape. */
public final class ShapedDice extends Dice {
  /** In so many rounds a lone number has been at its most, its middle, its least and anywhere. */
  public static final int ROUNDS = 4;

  /**
   * Among so many first choices of a user's generator, one that ranges up to the size is a length.
   */
  private static final int LEADING = 3;

  /** A generator that draws until values differ would never end, so later choices are fair. */
  private static final int CHOICES_AN_ITEM = 8;

  private final InputShape shape;
  private final int round;
  private final double level;

  /** What decides the first length, which may leave the others less room. */
  private final InputShape outline;

  private long drawn;
  private long items;
  private long longest;
  private boolean measured;
  private boolean cut;

  /** The shapes that would have made no difference so far. */
  private final Set<InputShape> idle =
      EnumSet.of(
          InputShape.PATH, InputShape.STAR, InputShape.WIDEST, InputShape.MANY, InputShape.WRAPPED);

  /** Each round of a shape has other lone numbers, and later ones other proportions too. */
  public ShapedDice(long seed, InputShape shape, int round, int size) {
    super(seed, Mood.FAIR, size);
    this.shape = shape;
    this.round = round;
    level = random.nextDouble();
    outline =
        shape == InputShape.FEW_BLOCKS
            ? InputShape.FLAT
            : round > 0 && random.nextInt(3) == 0 ? InputShape.SQUARE : shape;
  }

  /** The greatest length that it has given. */
  public long longest() {
    return longest;
  }

  /** Whether it has given a length that is less than the constraints allow, for want of room. */
  public boolean isCut() {
    return cut;
  }

  /** The shapes that mean nothing to the input that it has made. */
  public Set<InputShape> idle() {
    return idle;
  }

  @Override
  public boolean isFair() {
    return false;
  }

  @Override
  long any(long least, long most) {
    if (itemIndex != null) return value(least, most);
    long width = most - least;
    if (drawn++ < LEADING && width >= size / 2 - 1 && width <= size) return most;
    if (drawn > (long) CHOICES_AN_ITEM * size) return fair(least, most);
    return item(new ItemIndex(items++ % size, size, -1), least, most);
  }

  @Override
  long value(long least, long most) {
    if (itemIndex.isAny()) return fair(least, most);
    return itemIndex.length() > 1 ? item(itemIndex, least, most) : lone(least, most);
  }

  @Override
  long count(long least, long most, long room) {
    long length = Choices.clamp(Math.min(size, room), least, most);
    cut |= length < most;
    if (least < most && !measured) {
      measured = true;
      if (outline == InputShape.FLAT) length = least;
      if (outline == InputShape.SQUARE) {
        length = Choices.clamp((long) Math.sqrt(most), least, length);
      }
    } else if (round % ROUNDS == 1 && itemIndex.length() == 1 && most == longest) {
      // A pattern is at its worst at half the length of its text.
      length = Math.max(least, most / 2);
    }
    if (shape == InputShape.MISMATCH && itemIndex.length() > 1 && !itemIndex.isAny()) {
      length = least + itemIndex.index() % (length - least + 1); // each word starts the next
    }
    longest = Math.max(longest, length);
    return length;
  }

  @Override
  long cases(long least, long most) {
    idle.remove(InputShape.MANY);
    return shape == InputShape.MANY ? count(least, most, most) : least;
  }

  @Override
  boolean evenShares() {
    return round % 2 == 0;
  }

  private long lone(long least, long most) {
    idle.remove(InputShape.WRAPPED);
    for (int terms = 2; shape == InputShape.WRAPPED && most == (int) most && terms <= 8; terms++) {
      int sum = (int) (terms * most);
      if (sum != terms * most && least <= sum && sum <= most) return sum;
    }
    int turn = round < ROUNDS ? round + shape.ordinal() % 2 : random.nextInt(ROUNDS);
    return switch (turn % ROUNDS) {
      case 0 -> most;
      case 1 -> Choices.middle(least, most);
      case 2 -> least;
      default -> fair(least, most);
    };
  }

  private long item(ItemIndex at, long least, long most) {
    long origin = Choices.origin(least, most);
    double share = at.index() / Math.max(1.0, at.length() - 1);
    // A slope spans the whole range in one round, and has steps of one in the next.
    boolean byOne =
        round % 2 == (shape == InputShape.RISING ? 1 : 0) && (double) most - least >= at.length();
    boolean end = at.column() == 0 || at.column() == 1;
    if (end && idle.contains(InputShape.PATH)) {
      idle.removeAll(List.of(InputShape.PATH, InputShape.STAR, InputShape.WIDEST));
    }
    return switch (shape) {
      case MOST, WRAPPED -> most;
      case LEAST -> least;
      case ZERO -> origin;
      case EQUAL -> part(level, least, most);
      case RISING -> byOne ? least + at.index() : part(share, least, most);
      case FALLING -> byOne ? most - at.index() : part(1 - share, least, most);
      case ALTERNATING -> at.index() % 2 == 0 ? most : least;
      case BLOCKS, FEW_BLOCKS -> 2 * at.index() < at.length() ? least : most;
      case MISMATCH ->
          at.index() < at.length() - 1
              ? origin
              : Math.max(least, origin + (origin < most ? 1 : -1));
      case PATH -> end ? node(at.index() + at.column(), least, most) : fair(least, most);
      case STAR -> end ? node(at.column() * (at.index() + 1), least, most) : fair(least, most);
      case WIDEST -> at.column() == 0 ? least : most;
      case RANDOM, SQUARE, FLAT, MANY -> fair(least, most);
    };
  }

  /** The value that has this share of the range below it. */
  private static long part(double share, long least, long most) {
    return Choices.clamp(
        (long) Math.floor(least + share * ((double) most - least + 1)), least, most);
  }

  /** Counted from the first node, which a relation such as u &lt; v may have put out of range. */
  private long node(long number, long least, long most) {
    long value = Math.max(least, Math.min(least, 1) + number);
    return value <= most ? value : fair(least, most);
  }

  @Override
  void writeKind(DataOutput out) throws IOException {
    out.writeBoolean(true);
    out.writeByte(shape.ordinal());
    out.writeInt(round);
  }
}
