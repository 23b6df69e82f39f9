package kit.stress.generate;

import java.util.HashMap;
import java.util.Map;
import kit.stress.describe.Range;

/** The numbers that a list of distinct ones has already. */
final class UsedValues {
  /** For each, a greater one with none free in between. */
  private final Map<Long, Long> beyond = new HashMap<>();

  void add(long value) {
    beyond.put(value, value + 1);
  }

  /** The first free one from this on, going round the range. */
  long next(long from, Range range) {
    long free = next(from) <= range.most() ? next(from) : next(range.least());
    if (free > range.most()) throw new Choices.Unfit();
    return free;
  }

  private long next(long from) {
    long free = from;
    while (beyond.containsKey(free)) free = beyond.get(free);
    for (long at = from; at != free; ) at = beyond.put(at, free);
    return free;
  }
}
