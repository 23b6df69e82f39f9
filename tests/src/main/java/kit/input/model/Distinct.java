package kit.input.model;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import kit.input.choice.Choices;

/** No two rows are alike in all of these columns. */
public record Distinct(List<Term> columns) implements Structure {
  @Override
  public boolean holds(Rows rows) {
    Set<String> seen = new HashSet<>();
    return IntStream.range(0, rows.size()).allMatch(row -> isNew(rows, row, seen));
  }

  /** The rows are kept as text, since lists of two small numbers share few hash codes. */
  private boolean isNew(Rows rows, int row, Set<String> seen) {
    List<List<BigDecimal>> cells = columns.stream().map(column -> rows.cell(column, row)).toList();
    return cells.get(0).isEmpty() && !columns.get(0).isList() || seen.add(cells.toString());
  }

  @Override
  public void make(Rows rows, Maker maker) {
    if (columns.size() == 1 && !columns.get(0).isList()) {
      drawApart(columns, rows, maker);
      return;
    }
    Set<String> seen = new HashSet<>();
    for (int row = 0, repeats = 0; row < rows.size(); row++) {
      maker.fill(rows, row, rows.itemIndex(row));
      while (!isNew(rows, row, seen)) {
        if (++repeats > ValuePicker.MAX_PROBES + 2 * rows.size()) throw new Choices.Unfit();
        maker.clear(rows, row);
        maker.fill(rows, row, rows.itemIndex(row).any());
      }
    }
  }

  /** Gives each cell of these columns a number that no other has. */
  static void drawApart(List<Term> columns, Rows rows, Maker maker) {
    UsedValues used = new UsedValues();
    columns.stream()
        .filter(column -> !column.isList())
        .flatMap(column -> rows.numbers(column).stream())
        .forEach(used::add);
    for (int row = 0, size = rows.size(); row < size; row++) {
      for (Term column : columns) {
        if (!column.isList() && maker.has(rows, row, column.variable())) {
          maker
              .picker()
              .draw(column.variable(), rows.place(column, row), rows.itemIndex(row), used);
        }
      }
    }
  }

  @Override
  public String toString() {
    return (columns.size() == 1
            ? columns.get(0).asItems()
            : columns.stream().map(Term::toString).collect(joining(", ", "(", ")")))
        + " are distinct";
  }
}
