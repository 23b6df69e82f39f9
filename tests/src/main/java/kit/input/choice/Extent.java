package kit.input.choice;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** The least and the most that each variable and each length has been, in some inputs. */
public final class Extent {
  private record Span(BigDecimal least, BigDecimal most) {
    Span with(Span other) {
      return new Span(least.min(other.least), most.max(other.most));
    }
  }

  private static final Pattern NUMBER = Pattern.compile("(?<![\\d.])-?\\d{1,19}+(?![\\d.])");

  private final Map<String, Span> spans = new LinkedHashMap<>();

  /** Of an input whose parts have no names. */
  public static Extent of(String text) {
    Extent extent = new Extent();
    extent.add("the length in bytes", List.of(BigDecimal.valueOf(text.length())));
    extent.add(
        "the numbers",
        NUMBER.matcher(text).results().map(found -> new BigDecimal(found.group())).toList());
    return extent;
  }

  public void add(String name, List<BigDecimal> values) {
    if (!values.isEmpty()) {
      spans.merge(name, new Span(Collections.min(values), Collections.max(values)), Span::with);
    }
  }

  public void add(Extent other) {
    other.spans.forEach((name, span) -> spans.merge(name, span, Span::with));
  }

  /** How far from 0 any of them has been. */
  public double farthest() {
    return spans.values().stream()
        .mapToDouble(span -> span.least().abs().max(span.most().abs()).doubleValue())
        .max()
        .orElse(0);
  }

  /** As in "n from 1 to 1,000", for each that has gone beyond what it has in the other. */
  public List<String> beyond(Extent other) {
    List<String> parts = new ArrayList<>();
    spans.forEach(
        (name, span) -> {
          if (span.equals(other.spans.get(name))) return;
          parts.add(
              name
                  + (span.least().equals(span.most())
                      ? " always "
                      : " from " + show(span.least()) + " to ")
                  + show(span.most()));
        });
    return parts;
  }

  private static String show(BigDecimal number) {
    if (number.precision() - number.scale() > 20) return "%.2e".formatted(number);
    return number.scale() > 0 ? number.toPlainString() : "%,d".formatted(number.toBigInteger());
  }
}
