package kit.input.choice;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.SplittableRandom;

/**
 * The chances behind one input. Each of its lengths, each variable's range of values and the mix of
 * its queries are drawn independently, on a logarithmic scale.
 */
public sealed class Dice permits EchoDice {
  public enum Mood {
    /** Where the kit itself picks the values, they are small. */
    TINY,
    /** All variables have one habit, so their values meet. */
    ALIKE,
    /** Each has a habit of its own. */
    MIXED,
    /** Any value is as likely as any other. */
    FAIR,
    /** Mixed, and most lists are as long as they may be. */
    LARGE,
    /** All lists are that long, and follow one trend. */
    PLAIN
  }

  /** Sizes up to this have small values, if the mood is tiny. */
  public static final int SMALL = 8;

  /** Lists within lists have about so many items in all, unless the input is to be large. */
  private static final int ROOM = 20_000;

  /** An input has at most so many test cases more than it must, as each is tried alone too. */
  private static final int MORE_CASES = 2;

  /**
   * Among so many first choices of a user's generator, one that ranges up to the size is a length.
   */
  private static final int LEADING = 3;

  /** A generator that draws until values differ would never end, so later choices are fair. */
  private static final int CHOICES_AN_ITEM = 8;

  final int size;
  private final long seed;
  private final Mood mood;
  private final SplittableRandom random;
  private final Map<Integer, Habit> habits = new HashMap<>();
  private final long[] recent = new long[4];
  private long rolled;

  /** In the plain mood, the seed picks the trend: 0 the first, and so on. */
  public Dice(long seed, Mood mood, int size) {
    this.seed = seed;
    this.mood = mood;
    this.size = size;
    random = new SplittableRandom(seed);
  }

  /** Whether a generator gets from these just what it would from any Random. */
  public boolean isFair() {
    return mood == Mood.FAIR || mood == Mood.TINY;
  }

  boolean isLarge() {
    return mood == Mood.LARGE || mood == Mood.PLAIN;
  }

  /**
   * For a user's generator, which does not tell what a choice is for. Choices of like ranges are
   * drawn alike.
   */
  long untold(long least, long most) {
    long turn = rolled;
    long width = most - least;
    boolean length = turn < LEADING && width >= size / 2 - 1 && width <= size;
    // A choice of few ways may steer a recursion.
    boolean few = width >= 0 && width < 3;
    if (length || few || mood == Mood.TINY || turn > (long) CHOICES_AN_ITEM * (size + SMALL)) {
      return remembered(length && isLarge() ? most : fair(random, least, most));
    }
    return value(
        new ItemIndex(turn % size, size, -1, Long.numberOfLeadingZeros(width)), least, most, false);
  }

  /**
   * A number is one that the input shows. Any other value, such as an edge's end, is never made
   * small.
   */
  long value(ItemIndex at, long least, long most, boolean number) {
    if (at.isAny() || mood == Mood.FAIR || mood == Mood.TINY && !number) {
      return remembered(fair(random, least, most));
    }
    if (mood == Mood.TINY) {
      long spread = (long) Math.pow(Math.max(size, 2) + 1, chance(at.subject()));
      return remembered(near(Choices.origin(least, most), spread, least, most));
    }
    Habit habit = habit(at);
    if (habit.strays() > 0 && random.nextDouble() < habit.strays()) {
      return remembered(stray(least, most));
    }
    long centre = habit.trend().centre(at, least, most, habit.level(), random);
    return remembered(near(centre, habit.spread(least, most), least, most));
  }

  private Habit habit(ItemIndex at) {
    // The columns of a row, such as the ends of an edge, go together in half of the inputs.
    boolean shared = mood == Mood.ALIKE || at.column() >= 0 && seed % 2 == 0;
    return habits.computeIfAbsent(
        shared ? 0 : at.subject(),
        subject ->
            mood == Mood.PLAIN
                ? Habit.plain(Trend.values()[Math.floorMod(seed, Trend.values().length)], chance(0))
                : Habit.draw(own(subject)));
  }

  /** An end of the range, a value that has just come, or any. */
  private long stray(long least, long most) {
    return switch (random.nextInt(5)) {
      case 0 -> least;
      case 1 -> most;
      case 2, 3 -> Choices.clamp(recent[random.nextInt(recent.length)], least, most);
      default -> fair(random, least, most);
    };
  }

  /**
   * One of several kinds of query. Each has a weight of its own in this input, and some hardly
   * come.
   */
  long kind(ItemIndex at, int kinds) {
    if (mood == Mood.FAIR || mood == Mood.PLAIN) return random.nextInt(kinds);
    while (true) {
      int kind = random.nextInt(kinds);
      if (random.nextDouble() < Math.pow(64, -Math.pow(chance(at.subject() + kind), 3))) {
        return kind;
      }
    }
  }

  /** For a length, which is to be within the room if it can. */
  long count(ItemIndex at, long least, long most, long room) {
    boolean full = mood == Mood.PLAIN || own(-at.subject()).nextInt(3) > 0;
    if (isLarge()) {
      long longest = Choices.clamp(Math.min(size, room), least, most);
      return full ? longest : Math.max(least, (long) Math.pow(longest, chance(at.subject())));
    }
    long more =
        Math.min(
            Math.max(SMALL, ROOM / at.length()),
            full ? size : (long) Math.pow(size, chance(at.subject())));
    // What would pass the most either is the most, or is drawn again.
    long longest = random.nextBoolean() ? least + more : Math.min(most, least + more);
    return Math.min(most, fair(random, least, longest));
  }

  /** For the number of test cases in an input. */
  long cases(ItemIndex at, long least, long most) {
    if (isLarge()) {
      return mood == Mood.LARGE && random.nextInt(3) == 0 ? count(at, least, most, most) : least;
    }
    return fair(random, least, Math.min(most, least + Math.min(size, MORE_CASES)));
  }

  /** The same for a subject throughout the input. */
  private SplittableRandom own(int subject) {
    return new SplittableRandom(seed * 1_000_003 + subject);
  }

  private double chance(int subject) {
    return own(~subject).split().nextDouble();
  }

  private long remembered(long value) {
    recent[(int) (rolled++ % recent.length)] = value;
    return value;
  }

  private long near(long centre, long spread, long least, long most) {
    return fair(
        random,
        centre - spread > centre ? least : Math.max(least, centre - spread),
        centre + spread < centre ? most : Math.min(most, centre + spread));
  }

  static long fair(SplittableRandom random, long least, long most) {
    if (most < Long.MAX_VALUE) return random.nextLong(least, most + 1);
    return least == Long.MIN_VALUE ? random.nextLong() : random.nextLong(least - 1, most) + 1;
  }

  /** As they were before the first roll. */
  void write(DataOutput out) throws IOException {
    out.writeLong(seed);
    out.writeInt(size);
    out.writeByte(mood.ordinal());
    out.writeBoolean(this instanceof EchoDice);
  }

  static Dice read(DataInput in) throws IOException {
    long seed = in.readLong();
    int size = in.readInt();
    Mood mood = Mood.values()[in.readByte()];
    return in.readBoolean()
        ? new EchoDice(seed, EchoDice.Echo.values()[in.readByte()], Choices.readChoices(in), size)
        : new Dice(seed, mood, size);
  }
}
