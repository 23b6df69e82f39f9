package kit.input.model;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import kit.input.choice.ItemIndex;

/**
 * The cells of these columns are in order, row by row.
 *
 * @param rotated whether they may have been rotated since
 */
public record Sorted(List<Term> columns, boolean rising, boolean strict, boolean rotated)
    implements Structure {
  private Comparator<List<BigDecimal>> order() {
    Comparator<List<BigDecimal>> up =
        (a, b) -> Arrays.compare(a.toArray(BigDecimal[]::new), b.toArray(BigDecimal[]::new));
    return rising ? up : up.reversed();
  }

  @Override
  public boolean holds(Rows rows) {
    List<List<BigDecimal>> cells = rows.cells(columns);
    if (rotated && cells.size() > 1) cells.add(cells.get(0));
    Comparator<List<BigDecimal>> order = order();
    long falls =
        IntStream.range(1, cells.size())
            .filter(i -> order.compare(cells.get(i - 1), cells.get(i)) > (strict ? -1 : 0))
            .count();
    return falls <= (rotated ? 1 : 0);
  }

  @Override
  public void make(Rows rows, Maker maker) {
    if (strict && columns.size() == 1) new Distinct(columns).make(rows, maker);
    if (strict && columns.size() > 1) Distinct.drawApart(columns, rows, maker);
  }

  /** Whole rows move, which keeps what holds within each, unless they have an order already. */
  @Override
  public void arrange(Rows rows, Maker maker) {
    List<List<BigDecimal>> cells = rows.cells(columns);
    List<Integer> ranking = new ArrayList<>(IntStream.range(0, cells.size()).boxed().toList());
    ranking.sort(Comparator.comparing(cells::get, order()));
    if (rotated && !ranking.isEmpty()) {
      Collections.rotate(ranking, maker.choices().at(ItemIndex.ALONE).nextInt(ranking.size()));
    }
    if (columns.get(0).isList()
        || columns.size() == 1 && cells.size() == rows.size() && maker.isFirstToSort(this)) {
      maker.reorder(rows, ranking);
    } else {
      rows.replace(columns, ranking.stream().map(index -> cells.get(index).get(0)).toList());
    }
  }

  @Override
  public String toString() {
    String subject =
        columns.size() == 1
            ? columns.get(0).asItems()
            : columns.get(0).variable().name().replaceFirst(".*\\.", "");
    String order =
        strict
            ? (rising ? "strictly increasing" : "strictly decreasing")
            : rising ? "non-decreasing" : "non-increasing";
    return subject + " are " + (rotated ? "sorted and rotated" : order);
  }
}
