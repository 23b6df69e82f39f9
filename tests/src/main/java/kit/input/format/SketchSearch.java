package kit.input.format;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kit.input.format.Mentions.Count;
import kit.input.format.Mentions.Value;
import kit.input.format.Sketch.Line;
import kit.input.model.Printer;

/**
 * Searches the layouts of a page's values for those that read every sample to its end. What the
 * page suggests sets their costs.
 */
final class SketchSearch {
  private static final int MAX_STEPS = 30_000;
  private static final int MAX_WIDTH = 10;
  private static final int MAX_COST = 50;

  // The costs of going against the page, the mildest first.
  private static final int FARTHER_COUNT = 1;
  private static final int UNUSUAL = 5;
  private static final int LEFT_OUT = 12;
  private static final int UNNAMED = 20;
  private static final int UNMENTIONED_COUNT = 25;
  private static final int LIST_AS_ONE = 30;

  private final Mentions mentions;
  private final List<Value> values;
  private final List<List<List<String>>> samples;
  private final List<Sketch> found = new ArrayList<>();
  private int steps;

  /** The samples are the words of each of their lines. */
  private SketchSearch(Mentions mentions, List<List<List<String>>> samples) {
    this.mentions = mentions;
    this.samples = samples;
    values = mentions.values;
  }

  /** The cheapest first. */
  static List<Sketch> of(Mentions mentions, List<List<List<String>>> samples) {
    SketchSearch search = new SketchSearch(mentions, samples);
    if (!search.values.isEmpty()) {
      Value first = search.values.get(0);
      boolean named = first.name().matches(Printer.CASE_COUNTS);
      for (boolean gaps : List.of(false, true)) {
        search.extend(new Sketch(first, gaps, List.of(), named ? 0 : UNUSUAL + 1), 1);
      }
      search.extend(new Sketch(null, false, List.of(), named ? UNUSUAL + 1 : 0), 0);
    }
    return search.found.stream().sorted(Comparator.comparing(Sketch::cost)).toList();
  }

  /** With the values from this place on. */
  private void extend(Sketch sketch, int place) {
    int best = found.stream().mapToInt(Sketch::cost).min().orElse(MAX_COST);
    if (sketch.cost() > Math.min(MAX_COST, best + UNNAMED)
        || ++steps > MAX_STEPS
        || !fits(sketch, false)) return;
    if (place == values.size() && !sketch.lines().isEmpty() && fits(sketch, true)) {
      found.add(sketch);
      return;
    }
    for (int end = place + 1; end <= Math.min(values.size(), place + MAX_WIDTH); end++) {
      lines(sketch, values.subList(place, end), place, end, 0);
    }
    if (place < values.size() && !values.get(place).bounded()) {
      extend(sketch.and(null, LEFT_OUT), place + 1);
    }
    lines(sketch, List.of(unnamed(sketch, place)), place, place, UNNAMED);
  }

  private boolean fits(Sketch sketch, boolean whole) {
    return samples.stream().allMatch(sample -> sketch.read(sample, whole).isPresent());
  }

  /** For lines that the page describes in words alone, as it often does a grid. */
  private Value unnamed(Sketch sketch, int place) {
    Set<String> taken =
        Stream.concat(
                values.stream(),
                sketch.lines().stream()
                    .flatMap(
                        line ->
                            Stream.concat(line.values().stream(), Stream.ofNullable(line.list()))))
            .map(Value::name)
            .collect(Collectors.toSet());
    String name =
        "sabcdefghpuvwxyz"
            .chars()
            .mapToObj(Character::toString)
            .filter(letter -> !taken.contains(letter))
            .findFirst()
            .orElse("item");
    return new Value(
        name,
        false,
        null,
        null,
        false,
        place < values.size() ? values.get(place).paragraph() : Integer.MAX_VALUE,
        -1);
  }

  /**
   * Goes on with each way to set these values in a line, or in rows. They lie between two places.
   */
  private void lines(Sketch sketch, List<Value> all, int start, int end, int cost) {
    Value last = all.get(all.size() - 1);
    List<Value> before = all.subList(0, all.size() - 1);
    int spread = cost + (all.get(0).paragraph() == last.paragraph() ? 0 : UNUSUAL);
    int asList = spread + (last.indexed() ? 0 : UNUSUAL);
    Map<String, Integer> counts = counts(sketch, start, end);
    Map<String, Integer> lengths = last.last() != null ? Map.of(written(last), 0) : counts;
    extend(sketch.and(new Line(all, null, null, null), spread + asOne(all)), end);
    if (before.stream().noneMatch(value -> value.last() != null)) {
      lengths.forEach(
          (length, extra) ->
              extend(
                  sketch.and(new Line(before, last, length, null), asList + extra + asOne(before)),
                  end));
    }
    int inRows = all.stream().allMatch(Value::indexed) ? 0 : UNUSUAL;
    counts.forEach(
        (rows, extra) -> {
          extend(
              sketch.and(
                  new Line(all, null, null, rows),
                  spread + extra + inRows + (last.last() == null ? 0 : FARTHER_COUNT)),
              end);

          Map<String, Integer> widths =
              before.isEmpty() ? lengths : Map.of(before.get(before.size() - 1).name(), 0);
          // A page gives a grid's rows before its columns, so the nearer count is that of the
          // columns.
          widths.forEach(
              (width, more) ->
                  extend(
                      sketch.and(
                          new Line(before, last, width, rows),
                          asList
                              + (rows.equals(width) ? UNUSUAL : 0)
                              + FARTHER_COUNT
                              + (extra < UNMENTIONED_COUNT && extra > more ? 0 : extra + 1)
                              + more),
                      end));
        });
    if (all.size() == 1 && last.last() != null) {
      extend(sketch.and(new Line(all, null, null, written(last)), spread + UNUSUAL), end);
    }
  }

  /** A list with dots may be the characters of one string. */
  private static int asOne(List<Value> lone) {
    return lone.stream()
        .mapToInt(
            value ->
                !value.indexed()
                    ? 0
                    : value.last() != null && !value.bounded() ? UNUSUAL : LIST_AS_ONE)
        .sum();
  }

  private static String written(Value list) {
    int less = Integer.parseInt(list.first()) - 1;
    return less == 0 ? list.last() : "(" + list.last() + ")" + "%+d".formatted(-less);
  }

  /**
   * What may count the values between two places, with the cost of each: the nearer the page names
   * it, the less.
   */
  private Map<String, Integer> counts(Sketch sketch, int start, int end) {
    List<Count> near =
        new ArrayList<>(
            mentions.counts.stream()
                .filter(
                    count -> count.place() == start || count.place() > start && count.place() < end)
                .toList());
    Collections.reverse(near);
    int paragraph = start < values.size() ? values.get(start).paragraph() : -1;
    Map<String, Integer> costs = new LinkedHashMap<>();
    near.forEach(count -> costs.putIfAbsent(count.text(), FARTHER_COUNT * costs.size()));
    mentions.counts.stream()
        .filter(count -> count.paragraph() == paragraph)
        .forEach(count -> costs.putIfAbsent(count.text(), UNUSUAL + FARTHER_COUNT * costs.size()));
    Set<String> lone = new LinkedHashSet<>();
    sketch.lines().stream()
        .filter(line -> line.rows() == null)
        .forEach(line -> line.values().forEach(value -> lone.add(value.name())));
    values.subList(start, Math.max(start, end - 1)).forEach(value -> lone.add(value.name()));
    lone.forEach(name -> costs.putIfAbsent(name, UNMENTIONED_COUNT));
    // An item of a list counts nothing outside its row, and no page counts to 0 or 1.
    costs.keySet().removeIf(count -> count.matches(".*_\\{[i-k].*|[01]"));
    return costs;
  }
}
