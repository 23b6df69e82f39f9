package kit.stress.generate;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import kit.stress.describe.Expr.Term;
import kit.stress.describe.Rules;
import kit.stress.describe.Rules.Trait;

/** Gives a list what it has to have as a whole, once its items are made. */
final class Arrangement {
  private Arrangement() {}

  static void apply(Rules rules, Term list, List<Object> items, Choices choices) {
    if (items.isEmpty()) return;
    if (rules.has(list, Trait.MAJORITY)) {
      Collections.fill(items.subList(0, items.size() / 2 + 1), items.get(0));
      Collections.shuffle(items, choices.at(Spot.ANY));
    }
    if (rules.has(list, Trait.RISING)) items.sort(Arrangement::compare);
    if (rules.has(list, Trait.FALLING)) items.sort((a, b) -> compare(b, a));
    if (rules.has(list, Trait.ROTATED)) {
      Collections.rotate(items, choices.at(Spot.ALONE).nextInt(items.size()));
    }
  }

  /** Picks two items and returns their sum, after taking out each that would make it once more. */
  static long leaveOnePair(List<?> items, Choices choices) {
    if (items.size() < 2) throw new Choices.Unfit();
    int second = 1 + choices.at(Spot.ALONE).nextInt(items.size() - 1);
    int first = choices.nextInt(second);
    long sum = (Long) items.get(first) + (Long) items.get(second);
    Set<Object> kept = new HashSet<>(List.of(items.get(first)));
    kept.add(items.get(second));
    for (int i = items.size() - 1; i >= 0; i--) {
      if (i == first || i == second) continue;
      if (kept.contains(sum - (Long) items.get(i))) {
        items.set(i, null);
      } else {
        kept.add(items.get(i));
      }
    }
    items.removeIf(Objects::isNull);
    return sum;
  }

  /** A tree of any shape that has these values from left to right, level by level. */
  static List<Object> tree(List<Object> values, Choices choices) {
    List<Object> items = new ArrayList<>();
    Queue<int[]> spans = new ArrayDeque<>(List.of(new int[] {0, values.size()}));
    while (!spans.isEmpty()) {
      int[] span = spans.remove();
      if (span[0] == span[1]) {
        items.add(null);
        continue;
      }
      int root =
          span[0] + choices.at(new Spot(span[0], values.size(), 0)).nextInt(span[1] - span[0]);
      items.add(values.get(root));
      spans.addAll(List.of(new int[] {span[0], root}, new int[] {root + 1, span[1]}));
    }
    while (!items.isEmpty() && items.get(items.size() - 1) == null) items.remove(items.size() - 1);
    return items;
  }

  private static int compare(Object a, Object b) {
    if (a instanceof List<?> one && b instanceof List<?> other) {
      return Arrays.compare(one.toArray(), other.toArray(), Arrangement::compare);
    }
    if (a instanceof Long one && b instanceof Long other) return one.compareTo(other);
    return a instanceof Double one
        ? one.compareTo((Double) b)
        : a.toString().compareTo(b.toString());
  }
}
