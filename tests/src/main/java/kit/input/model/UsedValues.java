package kit.input.model;

import java.math.BigDecimal;
import java.util.HashMap;
import java.util.Map;
import kit.input.choice.Choices;

/** The numbers that a list of distinct ones has already. */
final class UsedValues {
  /** For each, a greater one with none free in between. */
  private final Map<Long, Long> beyond = new HashMap<>();

  void add(long value) {
    beyond.put(value, value + 1);
  }

  /** A fraction counts in units of its last decimal. */
  void add(BigDecimal value) {
    add(value.unscaledValue().longValue());
  }

  /** The first free one from this on, going round from the most to the least. */
  long next(long from, long least, long most) {
    long free = next(from) <= most ? next(from) : next(least);
    if (free > most) throw new Choices.Unfit();
    return free;
  }

  long next(long from) {
    long free = from;
    while (beyond.containsKey(free)) free = beyond.get(free);
    for (long at = from; at != free; ) at = beyond.put(at, free);
    return free;
  }
}
