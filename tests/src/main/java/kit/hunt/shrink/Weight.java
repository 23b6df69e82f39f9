package kit.hunt.shrink;

import java.util.Arrays;
import java.util.Comparator;
import java.util.function.ToIntFunction;
import java.util.stream.DoubleStream;

/**
 * How hard a text is to read. Fewer items come first, then fewer digits, then smaller numbers, then
 * the smaller ones earlier, with 1 before -1.
 */
public record Weight(int items, int digits, double sum, double[] numbers, String text)
    implements Comparable<Weight> {
  private static final Comparator<Weight> ORDER =
      Comparator.comparingInt(Weight::items)
          .thenComparingInt(Weight::digits)
          .thenComparingDouble(Weight::sum)
          .thenComparing(Weight::numbers, Arrays::compare)
          .thenComparingInt(weight -> (int) weight.text().lines().count())
          .thenComparing(Weight::text, Weight::lettersFirst);

  /** An item is a number, any other character that can be seen, or any character in quotes. */
  public static Weight of(String text) {
    DoubleStream.Builder numbers = DoubleStream.builder();
    int items = 0;
    int digits = 0;
    double sum = 0;
    boolean quoted = false;
    for (int at = 0; at < text.length(); at++) {
      quoted ^= text.charAt(at) == '"';
      if (text.charAt(at) > ' ' || quoted) items++;
      boolean negative = text.charAt(at) == '-' && isDigit(text, at + 1);
      if (quoted || !negative && !isDigit(text, at)) continue;
      double number = negative ? 0 : text.charAt(at) - '0';
      for (digits += negative ? 0 : 1; isDigit(text, at + 1); digits++) {
        number = 10 * number + text.charAt(++at) - '0';
      }
      sum += number;
      numbers.add(negative ? number + 0.5 : number);
    }
    return new Weight(items, digits, sum, numbers.build().toArray(), text);
  }

  /** Small letters, then the digits and the capitals, then all else. */
  private static int lettersFirst(String one, String other) {
    int at = Arrays.mismatch(one.toCharArray(), other.toCharArray());
    if (at < 0 || at == Math.min(one.length(), other.length())) {
      return one.length() - other.length();
    }
    ToIntFunction<Character> rank =
        c ->
            Character.isLowerCase(c)
                ? c
                : Character.isLetterOrDigit(c) ? c + (1 << 16) : c + (2 << 16);
    return rank.applyAsInt(one.charAt(at)) - rank.applyAsInt(other.charAt(at));
  }

  private static boolean isDigit(String text, int at) {
    return at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '9';
  }

  @Override
  public int compareTo(Weight other) {
    return ORDER.compare(this, other);
  }
}
