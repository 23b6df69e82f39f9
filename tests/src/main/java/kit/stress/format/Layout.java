package kit.stress.format;

import java.math.BigDecimal;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import kit.stress.describe.Made;
import kit.stress.format.Part.Repeat;
import kit.stress.format.Part.Word;

/**
 * How an input is laid out in lines.
 *
 * @param head all of it, or what comes before the test cases
 * @param each one test case; empty if there are none
 * @param cases how many, as a formula
 */
record Layout(List<Part> head, List<Part> each, String cases) {
  /** The readings of a format. Where nothing says that it has test cases, that is a second one. */
  static List<Layout> readings(List<List<Part>> blocks) {
    List<Part> all = blocks.stream().flatMap(List::stream).toList();
    for (int i = 0; i + 1 < all.size(); i++) {
      if (all.get(i) instanceof Repeat repeat
          && repeat.words().allMatch(word -> word.name().matches("(?i)(test)?case|test|query"))) {
        return List.of(
            new Layout(all.subList(0, i), all.subList(i + 1, all.size()), repeat.length()));
      }
    }
    Layout plain = new Layout(blocks.get(0), List.of(), "");
    if (all.size() < 3
        || !(all.get(0) instanceof Word count)
        || !(all.get(1) instanceof Part.End)) {
      return List.of(plain);
    }
    Layout repeated = new Layout(all.subList(0, 2), all.subList(2, all.size()), count.name());
    boolean used =
        all.stream()
            .anyMatch(
                part ->
                    part instanceof Repeat repeat
                        && repeat.length().matches("(.*[^A-Za-z])?" + count.name() + "\\b.*"));
    if (used || !count.name().matches("(?i)t|tc|tests?|cases|q")) {
      return List.of(blocks.get(0).size() == 2 && blocks.size() > 1 ? repeated : plain);
    }
    return blocks.size() > 1 ? List.of(repeated) : List.of(repeated, plain);
  }

  /** The glued are the repeats that have no blanks between their items. */
  String write(List<Made> calls, Set<Repeat> glued) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < calls.size(); i++) {
      write(i == 0 ? head : each, calls.get(i).values(), glued, text);
    }
    return text.toString();
  }

  private static void write(
      List<Part> parts, List<?> values, Set<Repeat> glued, StringBuilder text) {
    Iterator<?> next = values.iterator();
    for (Part part : parts) {
      if (part instanceof Repeat repeat && !glued.contains(repeat)) {
        boolean rows = repeat.columns().size() > 1;
        for (Object item : (List<?>) next.next()) {
          write(repeat.body(), rows ? (List<?>) item : List.of(item), glued, text);
        }
      } else if (part instanceof Part.End) {
        text.append('\n');
      } else {
        if (!text.isEmpty() && text.charAt(text.length() - 1) != '\n') text.append(' ');
        append(next.next(), text);
      }
    }
  }

  private static void append(Object value, StringBuilder text) {
    if (value instanceof List<?> items) {
      items.forEach(text::append);
    } else {
      text.append(
          value instanceof Double fraction ? BigDecimal.valueOf(fraction).toPlainString() : value);
    }
  }
}
