package kit.stress.generate;

import static java.util.stream.Collectors.joining;

import com.google.gson.JsonPrimitive;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import kit.base.BadInput;
import kit.leetcode.convention.Signature.Call;
import kit.leetcode.convention.Signature.Kind;
import kit.leetcode.convention.Signature.Slot;
import kit.stress.describe.Bounds;
import kit.stress.describe.Constraints;
import kit.stress.describe.Expr.Term;
import kit.stress.describe.Names;
import kit.stress.describe.Range;
import kit.stress.describe.Rules;
import kit.stress.describe.Rules.Trait;

/**
 * Makes LeetCode cases: first whatever decides a length, then the other numbers, then the items.
 */
public final class Maker implements Recipe {
  private static final int MAX_ITEMS = 2_000_000;
  private static final int MAX_PROBES = 200;

  private final Constraints constraints;
  private final Names names;
  private final Rules rules;
  private final Bounds bounds;
  private final boolean exact;

  /** The numbers that are an upper bound of a length or of items, as n is of a graph's nodes. */
  private final Set<String> sizes = new HashSet<>();

  private Choices choices;
  private Map<String, Object> made;

  /** The length that each list is to have if exact: the size, less whatever has proved too much. */
  private int wanted = Integer.MAX_VALUE;

  /** With exact, each length is the size or as near as is allowed. Else it is at most that. */
  public Maker(Constraints constraints, boolean exact) {
    this.constraints = constraints;
    this.exact = exact;
    names = constraints.names();
    rules = constraints.rules();
    bounds = new Bounds(rules);
    for (Rules.Relation relation : rules.relations) {
      if (relation.left().terms().allMatch(term -> term.path().isEmpty() && !term.length())) {
        continue;
      }
      relation
          .right()
          .terms()
          .filter(
              term -> term.equals(Term.of(term.name())) && bounds.range(term).most() <= MAX_ITEMS)
          .forEach(term -> sizes.add(term.name()));
    }
  }

  @Override
  public BadInput barren() {
    List<String> conflict = constraints.conflict(fewer -> new Maker(fewer, false).makesAny());
    String which =
        conflict.isEmpty() ? "the constraints" : "'" + String.join("' and '", conflict) + "'";
    return new BadInput(
        constraints.signature().file(),
        "found no input that meets "
            + which
            + " as the kit reads them: pass --gen with a generator");
  }

  private boolean makesAny() {
    for (int seed = 0; seed < MAX_PROBES; seed++) {
      try {
        return make(new Choices(new Dice(seed, Dice.Mood.FAIR, 3), null), 3) != null;
      } catch (Choices.Unfit e) {
        continue;
      }
    }
    return false;
  }

  @Override
  public String make(Choices given, int size) {
    choices = given;
    wanted = Math.min(wanted, exact ? size : wanted);
    bounds.forget(name -> true);
    names.symbols().forEach(symbol -> length(Term.of(symbol), 1));
    List<Call> calls = constraints.signature().calls();
    List<Slot> slots = calls.get(0).slots();
    List<String> first = arguments(slots);
    if (!constraints.signature().design()) {
      return IntStream.range(0, slots.size())
          .mapToObj(i -> slots.get(i).name() + " = " + first.get(i))
          .collect(joining(", ", "", "\n"));
    }
    StringJoiner called = new StringJoiner("\",\"", "[\"", "\"]\n").add(calls.get(0).name());
    StringJoiner lists = new StringJoiner("],[", "[[", "]]\n").add(String.join(",", first));
    for (long left = bounds.range(Term.of(Names.CALLS)).least();
        left > 0 && calls.size() > 1;
        left--) {
      Call call = calls.get(1 + choices.nextInt(calls.size() - 1));
      bounds.forget(name -> call.slots().stream().anyMatch(slot -> slot.name().equals(name)));
      called.add(call.name());
      lists.add(String.join(",", arguments(call.slots())));
    }
    return called.toString() + lists;
  }

  private List<String> arguments(List<Slot> slots) {
    made = new HashMap<>();
    List<Term> terms = slots.stream().map(slot -> Term.of(slot.name())).toList();
    for (Term term : terms) {
      if (sizes.contains(term.name()) && names.kind(term) == Kind.INT) {
        made.put(term.name(), length(term, 1));
      }
    }
    terms.stream()
        .filter(term -> names.isList(term) && rules.options(term).isEmpty())
        .forEach(term -> length(term.size(), 1));
    Comparator<Term> order =
        Comparator.comparing(
            term -> names.kind(term) == Kind.NODE ? 2 : names.isList(term) ? 1 : 0);
    terms.stream()
        .sorted(order)
        .filter(term -> !made.containsKey(term.name()))
        .forEachOrdered(term -> made.put(term.name(), value(term, 1, null)));
    return slots.stream().map(slot -> write(made.get(slot.name()), slot.kinds())).toList();
  }

  /** Copies is how many such lists the case may have. */
  private long length(Term place, long copies) {
    Range range = bounds.range(place).within(0, MAX_ITEMS);
    if (bounds.has(place)) return range.least();
    Term list = new Term(place.name(), place.path(), false);
    if (place.length()
        && rules.find(list, Trait.DISTINCT).isPresent()
        && !names.isList(list.item(0))) {
      Range items =
          rules
              .options(list.item(0))
              .map(all -> new Range(1, all.size()))
              .orElse(bounds.range(list.item(1)));
      range = range.within(0, new Range(1, 1).apply('+', items.apply('-', items)).most());
    }
    if (range.isEmpty()) throw new Choices.Unfit();
    long drawn =
        exact
            ? choices.exactly(Math.min(wanted, MAX_ITEMS / copies), range.least(), range.most())
            : choices.count(range.least(), range.most());
    if (drawn * copies > 2 * MAX_ITEMS) {
      wanted = (int) Math.min(wanted, Math.max(copies, drawn)) / 2;
      throw new Choices.Unfit();
    }
    return settle(place, drawn, range, null);
  }

  /** Takes the drawn number, or else the next that is allowed and not taken. */
  private long settle(Term place, long drawn, Range range, UsedValues taken) {
    long value = drawn;
    for (int probe = 0;
        probe < MAX_PROBES;
        probe++, value = value < range.most() ? value + 1 : range.least()) {
      if (taken != null) value = taken.next(value, range);
      if (!bounds.allows(place, value)) continue;
      if (taken != null) taken.add(value);
      bounds.set(place, value);
      return value;
    }
    throw new Choices.Unfit();
  }

  /**
   * A number, a character, a string that was listed, or a list. UsedValues is null if items may
   * repeat.
   */
  private Object value(Term place, long copies, UsedValues taken) {
    Kind kind = names.kind(place);
    Optional<List<Object>> options = rules.options(place);
    if (options.isPresent()) {
      List<Object> allowed =
          options.get().stream()
              .filter(each -> !(each instanceof Long number) || bounds.allows(place, number))
              .toList();
      if (allowed.isEmpty()) throw new Choices.Unfit();
      Range all = new Range(0, allowed.size() - 1);
      Object picked =
          allowed.get((int) settle(Term.INDEX, choices.value(0, all.most()), all, taken));
      if (picked instanceof Long number) bounds.set(place, number);
      return picked;
    }
    if (names.isList(place)) return list(place, copies);
    if (kind == Kind.BOOLEAN) return choices.nextBoolean();
    if (kind == Kind.NODE) {
      List<?> nodes = (List<?>) made.get(names.structures().get(0).name());
      Long node = nodes.isEmpty() ? null : (Long) nodes.get(choices.nextInt(nodes.size()));
      if (node == null || !bounds.allows(place, node)) throw new Choices.Unfit();
      bounds.set(place, node);
      return node;
    }
    Range range =
        kind == Kind.LONG
            ? bounds.range(place)
            : bounds.range(place).within(Integer.MIN_VALUE, Integer.MAX_VALUE);
    if (range.isEmpty()) throw new Choices.Unfit();
    long drawn = choices.value(range.least(), range.most());
    if (kind != Kind.DOUBLE) return settle(place, drawn, range, taken);
    int quarters = drawn < range.most() ? choices.nextInt(4) : 0;
    if (quarters > 0 || bounds.allows(place, drawn)) {
      bounds.set(place, drawn);
      return drawn + quarters / 4.0;
    }
    if (range.isPoint()) throw new Choices.Unfit();
    return drawn + (drawn < range.most() ? 0.5 : -0.5);
  }

  private List<Object> list(Term place, long copies) {
    List<Object> items = new ArrayList<>();
    if (place.path().isEmpty()
        && made.get(rules.shuffles.get(place.name())) instanceof List<?> other) {
      items.addAll(other);
      Collections.shuffle(items, choices);
      return items;
    }
    long length = length(place.size(), copies);
    Optional<Rules.Listed> distinct =
        rules.find(place, Trait.DISTINCT_EDGES).or(() -> rules.find(place, Trait.DISTINCT));
    boolean rows = names.isList(place.item(0));
    UsedValues taken = distinct.isPresent() && !rows ? new UsedValues() : null;
    Set<Object> seen = new HashSet<>();
    for (int repeats = 0; items.size() < length; ) {
      Term at = place.item(items.size());
      Object item = value(at, copies * length, taken);
      if (!rows || distinct.isEmpty() || seen.add(identity(item, distinct.get()))) {
        items.add(item);
      } else if (++repeats > MAX_PROBES + length) {
        throw new Choices.Unfit();
      } else {
        bounds.forget(at, item instanceof List<?> row ? row.size() : 0);
      }
    }
    if (rules.find(place, Trait.RISING).isPresent()) items.sort(Maker::compare);
    if (rules.find(place, Trait.FALLING).isPresent()) items.sort((a, b) -> compare(b, a));
    for (int i = 0; i < items.size() && !rows; i++) {
      if (items.get(i) instanceof Long number) bounds.set(place.item(i), number);
    }
    return items;
  }

  private static Object identity(Object item, Rules.Listed rule) {
    if (!(item instanceof List<?> row) || row.size() < 2) return item;
    if (rule.trait() == Trait.DISTINCT_EDGES) return new HashSet<>(row.subList(0, 2));
    return rule.columns().isEmpty()
        ? row
        : rule.columns().stream().filter(column -> column < row.size()).map(row::get).toList();
  }

  private static int compare(Object a, Object b) {
    if (a instanceof List<?> one && b instanceof List<?> other) {
      return Arrays.compare(one.toArray(), other.toArray(), Maker::compare);
    }
    if (a instanceof Long one && b instanceof Long other) return one.compareTo(other);
    return a instanceof Double one
        ? one.compareTo((Double) b)
        : a.toString().compareTo(b.toString());
  }

  private String write(Object value, List<Kind> kinds) {
    if (value instanceof Number || value instanceof Boolean) return value.toString();
    if (!(value instanceof List<?> items)) return new JsonPrimitive(value.toString()).toString();
    if (kinds.get(0) == Kind.TEXT) {
      return write(items.stream().map(Object::toString).collect(joining()), kinds);
    }
    if (kinds.get(0) == Kind.TREE) return tree(items);
    return items.stream()
        .map(item -> write(item, kinds.subList(1, kinds.size())))
        .collect(joining(",", "[", "]"));
  }

  /** A tree of any shape that has these values from left to right, level by level. */
  private String tree(List<?> values) {
    List<String> items = new ArrayList<>();
    for (Queue<int[]> spans = new ArrayDeque<>(List.of(new int[] {0, values.size()}));
        !spans.isEmpty(); ) {
      int[] span = spans.remove();
      int root = span[0] == span[1] ? -1 : span[0] + choices.nextInt(span[1] - span[0]);
      items.add(root < 0 ? "null" : values.get(root).toString());
      if (root >= 0) {
        spans.addAll(List.of(new int[] {span[0], root}, new int[] {root + 1, span[1]}));
      }
    }
    while (!items.isEmpty() && items.get(items.size() - 1).equals("null")) {
      items.remove(items.size() - 1);
    }
    return "[" + String.join(",", items) + "]";
  }
}
