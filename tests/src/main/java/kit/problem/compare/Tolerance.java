package kit.problem.compare;

import java.math.BigDecimal;
import java.math.MathContext;

/**
 * The error that a number may have: either of the two will do.
 *
 * @param asInPackage whether to reckon as the default validator does: in doubles, and for two whole
 *     numbers too. Elsewhere those must be equal, or a wrong count in the millions would pass.
 */
public record Tolerance(BigDecimal absolute, BigDecimal relative, boolean asInPackage) {
  private static final MathContext DIGITS = new MathContext(100);

  /** Absolute or relative, for fractions. */
  public static Tolerance of(String error) {
    return new Tolerance(new BigDecimal(error), new BigDecimal(error), false);
  }

  /** Outside a package in decimal, as 0.500001 - 0.5 is over 1e-6 in a double. */
  public boolean allows(String expected, String actual) {
    if (!Numbers.isNumber(expected) || !Numbers.isNumber(actual)) return false;
    if (asInPackage) {
      double answer = Double.parseDouble(expected);
      double error = Math.abs(answer - Double.parseDouble(actual));
      return Double.isFinite(error)
          && error <= Math.max(absolute.doubleValue(), relative.doubleValue() * Math.abs(answer));
    }
    if (Numbers.isWhole(expected) && Numbers.isWhole(actual)) return false;
    BigDecimal wanted = new BigDecimal(expected);
    BigDecimal error = wanted.subtract(new BigDecimal(actual), DIGITS).abs();
    return error.compareTo(absolute.max(relative.multiply(wanted.abs()))) <= 0;
  }

  @Override
  public String toString() {
    if (absolute.compareTo(relative) == 0) return "tolerance " + plain(absolute);
    if (relative.signum() == 0) return "absolute tolerance " + plain(absolute);
    if (absolute.signum() == 0) return "relative tolerance " + plain(relative);
    return "tolerance " + plain(absolute) + " absolute or " + plain(relative) + " relative";
  }

  private static String plain(BigDecimal error) {
    BigDecimal bare = error.stripTrailingZeros();
    return bare.scale() > 2 ? bare.unscaledValue() + "e-" + bare.scale() : bare.toPlainString();
  }
}
