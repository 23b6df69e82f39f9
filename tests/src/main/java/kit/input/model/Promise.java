package kit.input.model;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import kit.input.choice.Choices;
import kit.input.choice.ItemIndex;

/** What LeetCode's statements promise of a list, beyond its order. */
public sealed interface Promise extends Structure {
  /** The list that it speaks of. */
  Term whole();

  @Override
  default List<Term> columns() {
    return List.of(whole().each());
  }

  /** One value fills more than half of it. */
  record Majority(Term whole) implements Promise {
    @Override
    public boolean holds(Rows rows) {
      List<BigDecimal> sorted = rows.numbers(whole.each()).stream().sorted().toList();
      return sorted.isEmpty()
          || 2 * Collections.frequency(sorted, sorted.get(sorted.size() / 2)) > sorted.size();
    }

    @Override
    public void arrange(Rows rows, Maker maker) {
      List<BigDecimal> items = new ArrayList<>(rows.numbers(whole.each()));
      if (items.isEmpty()) return;
      Collections.fill(items.subList(0, items.size() / 2 + 1), items.get(0));
      Collections.shuffle(items, maker.choices().at(ItemIndex.ANY));
      rows.replace(columns(), items);
    }

    @Override
    public String toString() {
      return "a majority element exists in " + whole;
    }
  }

  /** Just one pair of its items adds up to the target. */
  record OnePair(Term whole, Term target) implements Promise {
    @Override
    public boolean holds(Rows rows) {
      BigDecimal sum = rows.values().get(target.variable(), rows.placeOf(target));
      Map<BigDecimal, Long> earlier = new HashMap<>();
      long pairs = 0;
      for (BigDecimal item : rows.numbers(whole.each())) {
        pairs += earlier.getOrDefault(sum.subtract(item), 0L);
        earlier.merge(item, 1L, Long::sum);
      }
      return pairs == 1;
    }

    /** Picks two items, and takes out each other one that would make their sum once more. */
    @Override
    public void arrange(Rows rows, Maker maker) {
      List<BigDecimal> items = rows.numbers(whole.each());
      if (items.size() < 2) throw new Choices.Unfit();
      int second = 1 + maker.choices().at(ItemIndex.ALONE).nextInt(items.size() - 1);
      int first = maker.choices().nextInt(second);
      BigDecimal sum = items.get(first).add(items.get(second));
      Set<BigDecimal> present = new HashSet<>(List.of(items.get(first), items.get(second)));
      List<Integer> kept = new ArrayList<>();
      for (int i = 0; i < items.size(); i++) {
        if (i != first && i != second && present.contains(sum.subtract(items.get(i)))) continue;
        present.add(items.get(i));
        kept.add(i);
      }
      maker.reorder(rows, kept);
      rows.values().set(target.variable(), rows.placeOf(target), sum);
    }

    @Override
    public String toString() {
      return "just one pair of " + whole + " adds up to " + target;
    }
  }

  /** A value that comes with the list is one of its items. */
  record Member(Term whole, Term member) implements Promise {
    @Override
    public boolean holds(Rows rows) {
      return rows.numbers(whole.each())
          .contains(rows.values().get(member.variable(), rows.placeOf(member)));
    }

    @Override
    public void arrange(Rows rows, Maker maker) {
      List<BigDecimal> items = rows.numbers(whole.each());
      if (items.isEmpty()) throw new Choices.Unfit();
      rows.values()
          .set(
              member.variable(),
              rows.placeOf(member),
              items.get(maker.choices().at(ItemIndex.ANY).nextInt(items.size())));
    }

    @Override
    public String toString() {
      return member + " exists in " + whole;
    }
  }

  /** It has the items of an earlier list, in any order. */
  record Shuffle(Term whole, Term original) implements Promise {
    private List<BigDecimal> originals(Rows rows) {
      return rows.values().flat(original.variable(), rows.placeOf(original));
    }

    @Override
    public boolean holds(Rows rows) {
      return rows.numbers(whole.each()).stream()
          .sorted()
          .toList()
          .equals(originals(rows).stream().sorted().toList());
    }

    @Override
    public List<Relation> implied(List<Relation> relations) {
      return List.of(Relation.of(whole.length(), "=", original.length()));
    }

    @Override
    public void make(Rows rows, Maker maker) {
      List<BigDecimal> items = originals(rows);
      Collections.shuffle(items, maker.choices().at(ItemIndex.ANY));
      for (int row = 0; row < Math.min(items.size(), rows.size()); row++) {
        rows.set(whole.each(), row, items.get(row));
      }
    }

    @Override
    public String toString() {
      return whole + " is a permutation of " + original;
    }
  }
}
