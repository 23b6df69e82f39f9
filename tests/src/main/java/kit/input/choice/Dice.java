package kit.input.choice;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.SplittableRandom;

/** The chances behind one input. Each input has a mood, as faults hide where values are alike. */
public sealed class Dice permits ShapedDice {
  public enum Mood {
    /** Any value is as likely as any other. */
    FAIR,
    /** Fair, but where the kit itself picks the values, they are small. */
    SMALL,
    /** The ends and the middle of a range, small values, and repeats. */
    EDGY,
    /** Fair, but where the kit itself picks the values, they rise, fall or stay. */
    STEADY
  }

  /** Sizes up to this have small values, and are tried whatever they cost. */
  public static final int SMALL = 8;

  private static final int KINDS = 8;

  /** An input has at most so many test cases more than it must, as each is tried alone too. */
  private static final int MORE_CASES = 2;

  final SplittableRandom random;
  final long seed;
  private final Mood mood;
  final int size;
  private final int favourite;
  private final int window;
  private final long[] recent = new long[4];
  private int rolled;

  /** Of the next value. Null for a user's generator, which does not tell. */
  ItemIndex itemIndex;

  public Dice(long seed, Mood mood, int size) {
    random = new SplittableRandom(seed);
    this.seed = seed;
    this.mood = mood;
    this.size = size;
    favourite = random.nextInt(KINDS);
    window = random.nextBoolean() ? Math.min(size, 2) : 1 + random.nextInt(size);
  }

  public boolean isFair() {
    return mood != Mood.EDGY;
  }

  /** For a user's generator. A choice of few ways stays fair, as it may steer a recursion. */
  long any(long least, long most) {
    boolean few = most - least >= 0 && most - least < 3;
    return recent[rolled++ % recent.length] =
        mood == Mood.EDGY && !few ? edgy(least, most) : fair(least, most);
  }

  /** For a value of the kit's picking. The smallest sizes have small values whatever the mood. */
  long value(long least, long most) {
    if (size <= SMALL || mood == Mood.SMALL) {
      return near(Choices.origin(least, most), window, least, most);
    }
    if (mood != Mood.STEADY) return any(least, most);
    int step = favourite % 3 - 1;
    long first = step == 0 ? recent[0] : step > 0 ? least : most;
    if (rolled == 0 && step == 0) first = recent[0] = fair(least, most);
    return Choices.clamp(first + (long) step * rolled++, least, most);
  }

  /** For a length, which is to be within the room if it can. */
  long count(long least, long most, long room) {
    return fair(least, Choices.clamp(Math.min(room, least + size), least, most));
  }

  /** For the number of test cases in an input. */
  long cases(long least, long most) {
    return count(least, most, least + MORE_CASES);
  }

  boolean evenShares() {
    return random.nextBoolean();
  }

  private long edgy(long least, long most) {
    int spread = random.nextInt(3) == 0 ? 1 + random.nextInt(4) : 0;
    long origin = Choices.origin(least, most);
    return switch (random.nextBoolean() ? favourite : random.nextInt(KINDS)) {
      case 0, 1 -> {
        long earlier = recent[random.nextInt(Math.max(1, Math.min(rolled, recent.length)))];
        yield rolled > 0 && earlier >= least && earlier <= most
            ? near(earlier, spread, least, most)
            : fair(least, most);
      }
      case 2 -> near(most, random.nextInt(4) == 0 ? anyScale(least, most) : spread, least, most);
      case 3 -> near(least, spread, least, most);
      case 4 -> near(origin, window, least, most);
      case 5 -> near(Choices.middle(least, most), 1 + spread, least, most);
      case 6 -> near(origin, anyScale(least, most), least, most);
      default -> fair(least, most);
    };
  }

  /** A power of two within the width of the range. */
  private long anyScale(long least, long most) {
    return 1L << random.nextInt(Math.max(1, 63 - Long.numberOfLeadingZeros(most - least)));
  }

  private long near(long centre, long spread, long least, long most) {
    return fair(
        centre - spread > centre ? least : Math.max(least, centre - spread),
        centre + spread < centre ? most : Math.min(most, centre + spread));
  }

  long fair(long least, long most) {
    if (most < Long.MAX_VALUE) return random.nextLong(least, most + 1);
    return least == Long.MIN_VALUE ? random.nextLong() : random.nextLong(least - 1, most) + 1;
  }

  /** As they were before the first roll. */
  void write(DataOutput out) throws IOException {
    out.writeLong(seed);
    out.writeInt(size);
    writeKind(out);
  }

  void writeKind(DataOutput out) throws IOException {
    out.writeBoolean(false);
    out.writeByte(mood.ordinal());
  }

  static Dice read(DataInput in) throws IOException {
    long seed = in.readLong();
    int size = in.readInt();
    return in.readBoolean()
        ? new ShapedDice(seed, InputShape.values()[in.readByte()], in.readInt(), size)
        : new Dice(seed, Mood.values()[in.readByte()], size);
  }
}
