package kit.input.model;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** The values of one input. A place is a position, from 0, in each list around a variable. */
public final class Values {
  /** A position that stands for any. No value lies there. */
  static final int ANY = -1;

  static final int[] TOP = {};

  private record Items(List<Object> list) {}

  private final Map<Variable, Object> all = new IdentityHashMap<>();

  static int[] below(int[] at, int position) {
    int[] longer = Arrays.copyOf(at, at.length + 1);
    longer[at.length] = position;
    return longer;
  }

  /** Null if there is none. */
  BigDecimal get(Variable variable, int[] at) {
    return (BigDecimal) part(variable, at);
  }

  /** Of the list at a place; 0 if there is none. */
  int length(Axis axis, int[] at) {
    BigDecimal length = get(axis.length(), at);
    return length == null ? 0 : length.intValue();
  }

  /** A value, or with fewer positions all that lies below them. Null if there is none. */
  Object part(Variable variable, int[] at) {
    Object part = all.get(variable);
    for (int position : at) {
      if (!(part instanceof Items items) || position < 0 || position >= items.list.size()) {
        return null;
      }
      part = items.list.get(position);
    }
    return part;
  }

  /** Takes a value, what {@link #part} has given, or null. */
  void set(Variable variable, int[] at, Object part) {
    all.put(variable, with(all.get(variable), at, 0, part));
  }

  private static Object with(Object whole, int[] at, int depth, Object part) {
    if (depth == at.length) return part;
    Items items = whole == null ? new Items(new ArrayList<>()) : (Items) whole;
    while (items.list.size() <= at[depth]) items.list.add(null);
    items.list.set(at[depth], with(items.list.get(at[depth]), at, depth + 1, part));
    return items;
  }

  /** All values at or below a place, in order. */
  List<BigDecimal> flat(Variable variable, int[] at) {
    List<BigDecimal> values = new ArrayList<>();
    collect(part(variable, at), values);
    return values;
  }

  public List<BigDecimal> flat(Variable variable) {
    return flat(variable, TOP);
  }

  private static void collect(Object part, List<BigDecimal> values) {
    if (part instanceof BigDecimal value) values.add(value);
    if (part instanceof Items items) items.list.forEach(item -> collect(item, values));
  }

  /** The strings or characters of a variable. None if it holds numbers. */
  public List<String> texts(Variable variable) {
    if (variable.type() != Variable.Type.CHARACTER) return List.of();
    String all = text(flat(variable));
    if (!variable.axes().get(variable.axes().size() - 1).style().isText()) {
      return all.chars().mapToObj(Character::toString).toList();
    }
    List<String> texts = new ArrayList<>();
    int start = 0;
    for (BigDecimal length : flat(variable.axes().get(variable.axes().size() - 1).length())) {
      texts.add(all.substring(start, start + length.intValue()));
      start += length.intValue();
    }
    return texts;
  }

  void setText(Variable variable, int[] at, String text) {
    set(variable.axes().get(at.length).length(), at, BigDecimal.valueOf(text.length()));
    for (int i = 0; i < text.length(); i++) {
      set(variable, below(at, i), BigDecimal.valueOf(text.charAt(i)));
    }
  }

  public static String text(List<BigDecimal> codes) {
    StringBuilder text = new StringBuilder();
    codes.forEach(code -> text.append((char) code.intValue()));
    return text.toString();
  }
}
