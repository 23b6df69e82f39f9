package kit.input.model;

import java.math.BigDecimal;
import java.util.List;
import java.util.stream.IntStream;
import kit.input.choice.Choices;
import kit.input.model.Node.Call;
import kit.input.model.Node.OneOf;

/**
 * Some methods of a design problem are called only while an item is stored.
 *
 * @param needy the names of those
 * @param changes for each method, by how much a call changes the number of items
 */
public record NeverEmpty(OneOf calls, List<String> needy, List<Integer> changes)
    implements Structure {
  @Override
  public List<Term> columns() {
    return List.of(calls.form().current());
  }

  private boolean isOpen(int method, int stored) {
    return stored > 0 || !needy.contains(((Call) calls.parts().get(method)).name());
  }

  @Override
  public boolean holds(Rows rows) {
    int stored = 0;
    for (BigDecimal method : rows.numbers(columns().get(0))) {
      if (!isOpen(method.intValue(), stored)) return false;
      stored += changes.get(method.intValue());
    }
    return true;
  }

  @Override
  public void make(Rows rows, Maker maker) {
    for (int row = 0, stored = 0; row < rows.size(); row++) {
      int before = stored;
      int[] open =
          IntStream.range(0, changes.size()).filter(method -> isOpen(method, before)).toArray();
      if (open.length == 0) throw new Choices.Unfit();
      int method = open[maker.choices().at(rows.itemIndex(row)).kind(open.length)];
      rows.set(columns().get(0), row, BigDecimal.valueOf(method));
      stored += changes.get(method);
    }
  }

  @Override
  public String toString() {
    return String.join(", ", needy) + " will be called on non-empty stores only";
  }
}
