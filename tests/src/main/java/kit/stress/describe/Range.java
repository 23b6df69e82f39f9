package kit.stress.describe;

import java.math.BigInteger;
import java.util.Arrays;

/** The whole numbers from least to most. Its arithmetic stops at the ends of a long. */
public record Range(long least, long most) {
  static final long HUGE = Long.MAX_VALUE;
  static final Range ALL = new Range(-HUGE, HUGE);

  public static Range of(long value) {
    return new Range(value, value);
  }

  public boolean isEmpty() {
    return least > most;
  }

  public boolean isPoint() {
    return least == most;
  }

  public Range within(long floor, long ceiling) {
    return new Range(Math.max(least, floor), Math.min(most, ceiling));
  }

  /**
   * All that the operator can give, and perhaps more. m is the minimum, M the maximum, and S a
   * product that stands for a sum.
   */
  public Range apply(char operator, Range other) {
    if (isEmpty() || other.isEmpty()) return ALL;
    boolean exact = isPoint() && other.isPoint();
    if (operator == '%' && !exact
        || "/%".indexOf(operator) >= 0 && other.least <= 0 && other.most >= 0) {
      return ALL;
    }
    if (operator == '^' && !exact && (least < 0 || other.least < 0)) return ALL;
    if (operator == '+') {
      return new Range(apply('+', least, other.least), apply('+', most, other.most));
    }
    if (operator == '-') {
      return new Range(apply('-', least, other.most), apply('-', most, other.least));
    }
    long[] corners = {
      apply(operator, least, other.least),
      apply(operator, least, other.most),
      apply(operator, most, other.least),
      apply(operator, most, other.most)
    };
    Arrays.sort(corners);
    return new Range(corners[0], corners[3]);
  }

  private static long apply(char operator, long a, long b) {
    return switch (operator) {
      case '+' -> capped((double) a + b, a + b, a, b);
      case '-' -> capped((double) a - b, a - b, a, -b);
      case '*', 'S' -> capped((double) a * b, a * b, 0, 0);
      case '/' -> Math.abs(a) == HUGE ? a * Long.signum(b) : a / b;
      case '%' -> Math.floorMod(a, b);
      case '^' ->
          b < 0
              ? 0
              : b > 64
                  ? a > 1 ? HUGE : a
                  : BigInteger.valueOf(a).pow((int) b).min(BigInteger.valueOf(HUGE)).longValue();
      case 'm' -> Math.min(a, b);
      default -> Math.max(a, b);
    };
  }

  /** A sum with something unbounded is unbounded. */
  private static long capped(double roughly, long exactly, long a, long b) {
    if (Math.abs(a) == HUGE) return a;
    if (Math.abs(b) == HUGE) return b;
    return Math.abs(roughly) >= HUGE ? (long) Math.signum(roughly) * HUGE : exactly;
  }
}
