package kit.check;

import java.util.Comparator;
import java.util.regex.Pattern;

/** Compares tokens that may be numbers. */
public final class Numbers {
  /** Numbers by value, then all else; so two lists that are close sort alike. */
  public static final Comparator<String> ORDER =
      Comparator.<String>comparingDouble(
              token -> isNumber(token) ? Double.parseDouble(token) + 0.0 : Double.NaN)
          .thenComparing(Comparator.naturalOrder());

  private static final Pattern WHOLE = Pattern.compile("[-+]?\\d+");
  private static final Pattern NUMBER =
      Pattern.compile("[-+]?(\\d++\\.?\\d*+|\\.\\d++)([eE][-+]?\\d++)?");

  private Numbers() {}

  public static boolean isNumber(String token) {
    return NUMBER.matcher(token).matches();
  }

  /**
   * Whether two tokens are equal, or are numbers within the tolerance, absolute or relative. Two
   * whole numbers must be equal, or a wrong count in the millions would pass.
   */
  public static boolean close(String expected, String actual, double tolerance) {
    if (expected.equals(actual)) return true;
    if (!isNumber(expected) || !isNumber(actual)) return false;
    if (WHOLE.matcher(expected).matches() && WHOLE.matcher(actual).matches()) return false;
    double wanted = Double.parseDouble(expected);
    double error = Math.abs(wanted - Double.parseDouble(actual));
    return Double.isFinite(error) && error <= tolerance * Math.max(1, Math.abs(wanted));
  }
}
