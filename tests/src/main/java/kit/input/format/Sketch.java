package kit.input.format;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import kit.input.constraint.Formula;
import kit.input.constraint.Names;
import kit.input.constraint.NotUnderstood;
import kit.input.format.Mentions.Value;
import kit.input.model.Expr;
import kit.input.model.Printer;
import kit.problem.compare.Numbers;

/**
 * A layout of a page's values that may be the input's.
 *
 * @param cases the value that counts the test cases, or null
 * @param gaps whether a blank line comes before each case
 * @param cost how much it goes against what the page suggests
 */
record Sketch(Value cases, boolean gaps, List<Line> lines, int cost) {
  /**
   * Some values, and then perhaps a list.
   *
   * @param length that of the list
   * @param rows how many such lines follow each other; null for one
   */
  record Line(List<Value> values, Value list, String length, String rows) {}

  /** A word of a sample, with the numbers that were known where it stood. */
  record Word(Value value, String text, Map<String, Long> known) {}

  private static final Pattern NAME = Pattern.compile("([A-Za-z]+\\d*)(_\\{?\\w+}?)?");

  Sketch and(Line line, int more) {
    return new Sketch(
        cases, gaps, Stream.concat(lines.stream(), Stream.ofNullable(line)).toList(), cost + more);
  }

  /** Nothing if the sample does not fit. Unless it is to be whole, only its start has to. */
  Optional<List<Word>> read(List<List<String>> sample, boolean whole) {
    Deque<List<String>> left = new ArrayDeque<>(sample);
    Map<String, Long> known = new HashMap<>();
    List<Word> words = new ArrayList<>();
    if (cases != null && !read(new Line(List.of(cases), null, null, null), left, known, words)) {
      return Optional.empty();
    }
    long rounds = cases == null ? 1 : known.getOrDefault(cases.name(), 0L);
    for (long round = 0; round < (whole ? rounds : 1); round++) {
      if (rounds > sample.size() || gaps && !List.of().equals(left.poll())) return Optional.empty();
      if (!lines.stream().allMatch(line -> readRows(line, left, known, words))) {
        return Optional.empty();
      }
    }
    return Optional.of(words).filter(any -> !whole || left.isEmpty());
  }

  private static boolean read(
      Line line, Deque<List<String>> left, Map<String, Long> known, List<Word> words) {
    List<String> texts = Objects.requireNonNullElse(left.poll(), List.of());
    int lone = line.values().size();
    for (int i = 0; i < texts.size(); i++) {
      Value value = i < lone ? line.values().get(i) : line.list();
      if (value == null || value.bounded() && !Numbers.isNumber(texts.get(i))) return false;
      if (i < lone && texts.get(i).matches("-?\\d{1,18}")) {
        known.put(value.name(), Long.valueOf(texts.get(i)));
      }
      words.add(new Word(value, texts.get(i), Map.copyOf(known)));
    }
    long length = line.list() == null ? 0 : value(line.length(), known);
    return length >= 0 && texts.size() == lone + length;
  }

  /** Of a count, or -1 if it has none here. */
  static long value(String count, Map<String, Long> known) {
    if (known.containsKey(count)) return known.get(count);
    String numbers =
        NAME.matcher(count)
            .replaceAll(
                name -> {
                  Long value =
                      known.getOrDefault(
                          name.group().replaceAll("\\{(\\w)}", "$1"),
                          name.group(2) == null || !name.group(2).matches("_\\{?[i-k]}?")
                              ? null
                              : known.get(name.group(1)));
                  return value == null
                          || Math.abs(value) > Integer.MAX_VALUE
                          || value > Long.SIZE && count.contains("^")
                      ? "?"
                      : "(" + value + ")";
                });
    try {
      return !numbers.contains("?")
              && Formula.number(numbers, new Names(false), Map.of()) instanceof Expr.Constant number
              && number.value().scale() == 0
              && number.value().precision() < 10
          ? number.value().longValue()
          : -1;
    } catch (NotUnderstood e) {
      return -1;
    }
  }

  /** As a user would type it. */
  List<String> text() {
    List<String> body = new ArrayList<>(gaps ? List.of("blank line") : List.of());
    for (Line line : lines) {
      if (line.rows() != null) body.add("for i from 1 to " + line.rows() + ":");
      body.add((line.rows() == null ? "" : "  ") + text(line));
    }
    if (cases == null) return Stream.concat(Stream.of(Printer.NO_CASES), body.stream()).toList();
    return Stream.concat(
            Stream.of(cases.name(), "repeat " + cases.name() + " cases:"),
            body.stream().map(line -> "  " + line))
        .toList();
  }

  private static String text(Line line) {
    boolean rows = line.rows() != null;
    List<String> words =
        new ArrayList<>(
            line.values().stream().map(value -> value.name() + (rows ? "_i" : "")).toList());
    if (line.list() != null) {
      boolean own =
          rows && line.values().stream().anyMatch(value -> value.name().equals(line.length()));
      boolean written = line.list().last() != null && !own;
      String item = line.list().name() + (rows ? "_{i,%s}" : "_{%s}");
      words.add(
          item.formatted(written ? line.list().first() : "1")
              + " ... "
              + item.formatted(written ? line.list().last() : line.length() + (own ? "_i" : "")));
    }
    return String.join(" ", words);
  }

  private static boolean readRows(
      Line line, Deque<List<String>> left, Map<String, Long> known, List<Word> words) {
    long rows = line.rows() == null ? 1 : value(line.rows(), known);
    return rows >= 0
        && rows <= left.size() + 1
        && LongStream.range(0, rows).allMatch(row -> read(line, left, known, words));
  }
}
