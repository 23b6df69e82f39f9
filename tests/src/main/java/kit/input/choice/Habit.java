package kit.input.choice;

import java.util.SplittableRandom;

/**
 * How one variable is drawn throughout one input.
 *
 * @param scale how far values lie from the trend, on a logarithmic scale: from 0 for not at all to
 *     1 for anywhere
 * @param level a share of the range, for {@link Trend#LEVEL}
 * @param strays the chance that a value follows no trend
 */
record Habit(Trend trend, double scale, double level, double strays) {
  private static final Trend[] TRENDS = Trend.values();

  /** The trend and nothing else. */
  static Habit plain(Trend trend, double level) {
    return new Habit(trend, 0, level, 0);
  }

  /** Narrow ranges are the likeliest, as faults hide where values are alike. */
  static Habit draw(SplittableRandom random) {
    Trend trend = random.nextInt(4) == 0 ? Trend.ZERO : TRENDS[random.nextInt(TRENDS.length)];
    return new Habit(
        trend,
        random.nextInt(4) == 0 ? 0 : Math.pow(random.nextDouble(), 2),
        random.nextDouble(),
        random.nextInt(3) == 0 ? Math.pow(2, -1 - random.nextDouble(6)) : 0);
  }

  /** How far from the trend a value of this range may lie. */
  long spread(long least, long most) {
    return scale == 0 ? 0 : (long) Math.ceil(Math.pow((double) most - least, scale) - 0.5);
  }
}
