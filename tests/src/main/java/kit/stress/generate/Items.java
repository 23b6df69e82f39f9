package kit.stress.generate;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import kit.leetcode.convention.Signature.Kind;
import kit.stress.describe.Bounds;
import kit.stress.describe.Constraints;
import kit.stress.describe.Expr.Term;
import kit.stress.describe.Names;
import kit.stress.describe.Range;
import kit.stress.describe.Rules;
import kit.stress.describe.Rules.Trait;

/** Makes the value of each place in one case, within the room that the others leave it. */
final class Items {
  /** In all lists of a case. */
  static final int MAX = 2_000_000;

  static final int MAX_PROBES = 200;

  private final Names names;
  private final Rules rules;
  private final Bounds bounds;
  private final Choices choices;
  private final boolean directed;

  Items(Constraints constraints, Bounds bounds, boolean directed, Choices choices) {
    names = constraints.names();
    rules = constraints.rules();
    this.bounds = bounds;
    this.directed = directed;
    this.choices = choices;
  }

  /** A length, or a number that decides one. The spot is that of its list. */
  long length(Term place, Spot spot) {
    Range range = bounds.range(place).within(0, Integer.MAX_VALUE);
    if (bounds.has(place)) return range.least();
    Term list = new Term(place.name(), place.path(), false);
    if (place.length() && isDistinct(list, List.of()) && !names.isList(list.item(0))) {
      Range items =
          rules
              .options(list.item(0))
              .map(all -> new Range(1, all.size()))
              .orElse(bounds.range(list.item(1)));
      range = range.within(0, new Range(1, 1).apply('+', items.apply('-', items)).most());
    }
    if (range.isEmpty()) throw new Choices.Unfit();
    long drawn =
        range.isPoint()
            ? range.least()
            : choices.at(spot).count(range.least(), range.most(), MAX / spot.length());
    if (drawn * spot.length() > 2 * MAX) throw new Choices.Unfit();
    return settle(place, drawn, range, null);
  }

  /** Takes the drawn number, or else the next that is allowed and not taken. */
  private long settle(Term place, long drawn, Range range, UsedValues taken) {
    // From the upper bound it goes down, so that a value which is meant to be large stays so.
    int step = taken == null && drawn == range.most() ? -1 : 1;
    long value = drawn;
    for (int probe = 0; probe < MAX_PROBES && value >= range.least(); probe++) {
      if (taken != null) value = taken.next(value, range);
      if (bounds.allows(place, value)) {
        if (taken != null) taken.add(value);
        bounds.set(place, value);
        return value;
      }
      value = step < 0 || value < range.most() ? value + step : range.least();
    }
    throw new Choices.Unfit();
  }

  Object value(Term place, Spot spot) {
    return value(place, spot, null);
  }

  /** A number, a character, a string or a list. Taken is null if items may repeat. */
  private Object value(Term place, Spot spot, UsedValues taken) {
    Optional<List<Object>> options = rules.options(place);
    if (options.isPresent()) return option(place, options.get(), spot, taken);
    Kind kind = names.kind(place);
    if (kind == Kind.BOOLEAN) return choices.at(spot).nextInt(2) == 1;
    if (!names.isList(place)) return number(place, bounds.range(place), spot, taken);
    List<Object> items = list(place, spot, Map.of());
    if (kind == Kind.TEXT) return items.stream().map(Object::toString).collect(joining());
    return kind == Kind.TREE ? Arrangement.tree(items, choices) : items;
  }

  private Object option(Term place, List<Object> options, Spot spot, UsedValues taken) {
    boolean numbers = !options.isEmpty() && options.get(0) instanceof Long;
    List<Object> allowed =
        numbers
            ? options.stream().filter(each -> bounds.allows(place, (Long) each)).toList()
            : options;
    if (allowed.isEmpty()) throw new Choices.Unfit();
    long index = choices.at(spot).value(0, allowed.size() - 1);
    if (taken != null) {
      index = taken.next(index, new Range(0, allowed.size() - 1));
      taken.add(index);
    }
    if (numbers) bounds.set(place, (Long) allowed.get((int) index));
    return allowed.get((int) index);
  }

  Object number(Term place, Range wanted, Spot spot, UsedValues taken) {
    Kind kind = names.kind(place);
    Range range = kind == Kind.LONG ? wanted : wanted.within(Integer.MIN_VALUE, Integer.MAX_VALUE);
    if (range.isEmpty()) throw new Choices.Unfit();
    long drawn = choices.at(spot).value(range.least(), range.most());
    if (kind != Kind.DOUBLE) return settle(place, drawn, range, taken);
    int quarters = drawn < range.most() ? choices.nextInt(4) : 0;
    if (quarters > 0 || bounds.allows(place, drawn)) {
      bounds.set(place, drawn);
      return drawn + quarters / 4.0;
    }
    if (range.isPoint()) throw new Choices.Unfit();
    return drawn + (drawn < range.most() ? 0.5 : -0.5);
  }

  private boolean isDistinct(Term list, List<Integer> columns) {
    return rules.distinctColumns(list).contains(columns);
  }

  /** If it is a row, the columns are what those above it have taken where values must differ. */
  private List<Object> list(Term place, Spot spot, Map<Integer, UsedValues> columns) {
    long length = length(place.size(), spot);
    List<Object> items = new ArrayList<>();
    if (length > 0 && names.isList(place.item(0)) && columns.isEmpty()) {
      addRows(place, length, spot, items);
    } else {
      UsedValues taken = isDistinct(place, List.of()) ? new UsedValues() : null;
      for (int i = 0; i < length; i++) {
        items.add(value(place.item(i), spot.item(i, length), columns.getOrDefault(i, taken)));
      }
    }
    Arrangement.apply(rules, place, items, choices);
    boolean moved = rules.has(place, Trait.RISING) || rules.has(place, Trait.FALLING);
    for (int i = 0; moved && i < items.size(); i++) {
      if (!(items.get(i) instanceof Long number)) continue;
      if (!bounds.allows(place.item(i), number)) throw new Choices.Unfit();
      bounds.set(place.item(i), number);
    }
    return items;
  }

  private void addRows(Term place, long length, Spot spot, List<Object> rows) {
    Optional<Edges> edges = edges(place, length);
    Map<Integer, UsedValues> columns = new HashMap<>();
    Map<List<Integer>, Set<Object>> seen = new HashMap<>();
    for (List<Integer> key : rules.distinctColumns(place)) {
      boolean simple =
          edges.isEmpty() && key.size() == 1 && !names.isList(place.item(0).item(key.get(0)));
      if (simple) {
        columns.put(key.get(0), new UsedValues());
      } else {
        seen.put(key, new HashSet<>());
      }
    }
    boolean again = false;
    for (int repeats = 0; rows.size() < length; ) {
      Term at = place.item(rows.size());
      Spot own = again ? spot.item(rows.size(), length).any() : spot.item(rows.size(), length);
      Object row =
          edges.isPresent()
              ? edge(at, edges.get().next(rows.size(), length), own)
              : columns.isEmpty() ? value(at, own) : list(at, own, columns);
      again =
          !seen.entrySet().stream()
              .allMatch(each -> each.getValue().add(identity(row, each.getKey())));
      if (!again) {
        rows.add(row);
        bounds.finish(at);
      } else if (++repeats > MAX_PROBES + 2 * length) {
        throw new Choices.Unfit();
      } else {
        bounds.forget(at, row instanceof List<?> items ? items.size() : 0);
      }
    }
  }

  private static Object identity(Object item, List<Integer> columns) {
    if (!(item instanceof List<?> row) || columns.isEmpty()) return item;
    // As a text, since lists of two small numbers share few hash codes.
    return columns.stream().filter(column -> column < row.size()).map(row::get).toList().toString();
  }

  private Optional<Edges> edges(Term place, long length) {
    boolean connected = rules.has(place, Trait.CONNECTED);
    if (!connected && !rules.has(place, Trait.DISTINCT_EDGES)) return Optional.empty();
    Range from = bounds.range(place.item(0).item(0));
    long last =
        rules.has(place, Trait.TREE)
            ? Math.max(0, from.least()) + length
            : Math.max(from.most(), bounds.range(place.item(0).item(1)).most());
    Range nodes =
        new Range(
            Math.max(0, from.least()),
            connected ? last : Math.min(last, Math.max(0, from.least()) + MAX));
    boolean distinct =
        rules.has(place, Trait.DISTINCT_EDGES)
            || isDistinct(place, List.of())
            || isDistinct(place, List.of(0, 1));
    return Optional.of(new Edges(choices, nodes, connected, distinct, directed));
  }

  /** A row that starts with these ends, in whichever order is allowed. */
  private List<Object> edge(Term row, List<Long> ends, Spot spot) {
    long width = length(row.size(), spot);
    for (int start = 0; start < 2 && width >= 2; start++) {
      bounds.forget(row.item(0), 0);
      if (!bounds.allows(row.item(0), ends.get(start))) continue;
      bounds.set(row.item(0), ends.get(start));
      if (!bounds.allows(row.item(1), ends.get(1 - start))) continue;
      bounds.set(row.item(1), ends.get(1 - start));
      List<Object> items = new ArrayList<>(List.of(ends.get(start), ends.get(1 - start)));
      for (int i = 2; i < width; i++) items.add(value(row.item(i), spot.item(i, width)));
      return items;
    }
    throw new Choices.Unfit();
  }
}
