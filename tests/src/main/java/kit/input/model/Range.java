package kit.input.model;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.function.BinaryOperator;

/** The numbers from least to most. An end may be open. */
public record Range(BigDecimal least, BigDecimal most) {
  /** The greatest power of ten that a constraint may have. */
  public static final int MAX_EXPONENT = 200_000;

  private static final BigDecimal TOP = new BigDecimal("1E+9999999");
  private static final BigDecimal BOTTOM = TOP.negate();
  private static final int QUOTIENT_DECIMALS = 9;

  public static final Range ALL = new Range(BOTTOM, TOP);

  public static Range of(BigDecimal value) {
    return new Range(value, value);
  }

  public static Range of(long value) {
    return of(BigDecimal.valueOf(value));
  }

  public static Range of(long least, long most) {
    return new Range(BigDecimal.valueOf(least), BigDecimal.valueOf(most));
  }

  public static boolean isOpen(BigDecimal end) {
    return end.scale() == TOP.scale();
  }

  public boolean isEmpty() {
    return least.compareTo(most) > 0;
  }

  public boolean isPoint() {
    return least.compareTo(most) == 0;
  }

  boolean contains(BigDecimal value) {
    return least.compareTo(value) <= 0 && value.compareTo(most) <= 0;
  }

  BigDecimal nearest(BigDecimal value) {
    return value.min(most).max(least);
  }

  Range and(Range other) {
    return new Range(least.max(other.least), most.min(other.most));
  }

  /** With no lower end. */
  Range orLess() {
    return new Range(BOTTOM, most);
  }

  Range orMore() {
    return new Range(least, TOP);
  }

  /** The part of it that numbers with so many decimals cover. */
  Range onGrid(int decimals) {
    return new Range(
        rounded(least, decimals, RoundingMode.CEILING),
        rounded(most, decimals, RoundingMode.FLOOR));
  }

  private static BigDecimal rounded(BigDecimal end, int decimals, RoundingMode mode) {
    return isOpen(end) ? end : end.setScale(decimals, mode);
  }

  /** All that the operator can give, and perhaps more. */
  public Range apply(Operator operator, Range other) {
    if (isEmpty() || other.isEmpty()) return ALL;
    boolean exact = isPoint() && other.isPoint() && !isOpen(least) && !isOpen(other.least);
    boolean byZero = other.contains(BigDecimal.ZERO);
    return switch (operator) {
      case PLUS -> new Range(sum(least, other.least), sum(most, other.most));
      case MINUS -> new Range(sum(least, other.most.negate()), sum(most, other.least.negate()));
      case TIMES -> corners(other, Range::product);
      case DIVIDE, QUOTIENT ->
          byZero ? ALL : corners(other, (a, b) -> quotient(a, b, a.scale() > 0 || b.scale() > 0));
      case REMAINDER ->
          exact && !byZero
              ? of(least.remainder(other.least).add(other.least).remainder(other.least))
              : ALL;
      case POWER ->
          exact || least.signum() >= 0 && other.least.signum() >= 0
              ? corners(other, Range::power)
              : ALL;
      case MIN -> corners(other, BigDecimal::min);
      case MAX -> corners(other, BigDecimal::max);
      case ABS -> new Range(nearest(BigDecimal.ZERO).abs(), least.abs().max(most.abs()));
    };
  }

  /** What can be multiplied by one of these factors to give one of its numbers. */
  Range undoTimes(Range factors) {
    return factors.least.signum() > 0 ? corners(factors, (a, b) -> quotient(a, b, true)) : ALL;
  }

  private Range corners(Range other, BinaryOperator<BigDecimal> operator) {
    if (isPoint() && other.isPoint()) return of(operator.apply(least, other.least));
    BigDecimal[] corners = {
      operator.apply(least, other.least), operator.apply(least, other.most),
      operator.apply(most, other.least), operator.apply(most, other.most)
    };
    Arrays.sort(corners);
    return new Range(corners[0], corners[3]);
  }

  private static BigDecimal sum(BigDecimal a, BigDecimal b) {
    return isOpen(a) ? a : isOpen(b) ? b : a.add(b);
  }

  private static BigDecimal product(BigDecimal a, BigDecimal b) {
    if (!isOpen(a) && !isOpen(b)) return a.multiply(b);
    int sign = a.signum() * b.signum();
    return sign == 0 ? BigDecimal.ZERO : sign > 0 ? TOP : BOTTOM;
  }

  private static BigDecimal quotient(BigDecimal a, BigDecimal b, boolean fraction) {
    if (isOpen(a)) return product(a, b);
    return isOpen(b)
        ? BigDecimal.ZERO
        : a.divide(b, fraction ? QUOTIENT_DECIMALS : 0, RoundingMode.DOWN);
  }

  private static BigDecimal power(BigDecimal base, BigDecimal exponent) {
    if (base.signum() == 0 || base.compareTo(BigDecimal.ONE) == 0) return base;
    double digits = Math.abs(Math.log10(base.abs().doubleValue()) * exponent.doubleValue());
    if (!(digits <= MAX_EXPONENT)) return TOP;
    if (exponent.stripTrailingZeros().scale() > 0) {
      return BigDecimal.valueOf(
          Math.pow(base.abs().doubleValue(), Math.min(exponent.doubleValue(), 1)));
    }
    return exponent.signum() < 0
        ? base.pow(exponent.intValue(), MathContext.DECIMAL64)
        : base.pow(exponent.intValue());
  }
}
