package kit.input.model;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import kit.input.choice.ItemIndex;
import kit.input.model.Expr.Constant;

/**
 * One list of an input, as a structure sees it.
 *
 * @param at its place
 */
public record Rows(Axis axis, int[] at, ItemIndex itemIndex, Values values, Bounds bounds) {
  int size() {
    return values.length(axis, at);
  }

  /** The row may be ANY. */
  int[] place(Term column, int row) {
    int[] place = Arrays.copyOf(Values.below(at, row), column.subscripts().size());
    for (int depth = at.length + 1; depth < place.length; depth++) {
      place[depth] =
          ((Constant) column.subscripts().get(depth)).value().intValue()
              - column.variable().axes().get(depth).first(place);
    }
    return place;
  }

  ItemIndex itemIndex(int row) {
    return itemIndex.item(row, size());
  }

  /** A number, or the items of a string or a row. None if this row lacks the column. */
  List<BigDecimal> cell(Term column, int row) {
    return values.flat(column.variable(), place(column, row));
  }

  /** The cells of these columns row by row, without those that a row lacks. */
  List<List<BigDecimal>> cells(List<Term> columns) {
    List<List<BigDecimal>> cells = new ArrayList<>();
    for (int row = 0, size = size(); row < size; row++) {
      for (Term column : columns) {
        List<BigDecimal> cell = cell(column, row);
        if (!cell.isEmpty() || column.isList()) cells.add(cell);
      }
    }
    return cells;
  }

  /** The numbers of a column. */
  List<BigDecimal> numbers(Term column) {
    return cells(List.of(column)).stream().map(cell -> cell.get(0)).toList();
  }

  /** Puts these numbers in place of those of the columns, row by row. */
  void replace(List<Term> columns, List<BigDecimal> numbers) {
    Iterator<BigDecimal> next = numbers.iterator();
    for (int row = 0, size = size(); row < size && next.hasNext(); row++) {
      for (Term column : columns) {
        if (!cell(column, row).isEmpty()) set(column, row, next.next());
      }
    }
  }

  void set(Term column, int row, BigDecimal value) {
    values.set(column.variable(), place(column, row), value);
  }

  /** The value that a term outside the list has beside it. */
  int[] placeOf(Term outside) {
    return Arrays.copyOf(at, outside.subscripts().size());
  }
}
