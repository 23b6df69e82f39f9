package kit.problem.compare;

import java.util.Comparator;
import java.util.regex.Pattern;

/** Recognises and orders tokens that may be numbers. */
public final class Numbers {
  /** Numbers by value, then all else; so two lists that are close sort alike. */
  public static final Comparator<String> ORDER =
      Comparator.<String>comparingDouble(
              token -> isNumber(token) ? Double.parseDouble(token) + 0.0 : Double.NaN)
          .thenComparing(Comparator.naturalOrder());

  private static final Pattern WHOLE = Pattern.compile("[-+]?\\d+");
  private static final Pattern NUMBER =
      Pattern.compile("[-+]?(\\d++\\.?\\d*+|\\.\\d++)([eE][-+]?0*\\d{1,8})?");

  private Numbers() {}

  public static boolean isNumber(String token) {
    return NUMBER.matcher(token).matches();
  }

  public static boolean isWhole(String token) {
    return WHOLE.matcher(token).matches();
  }
}
