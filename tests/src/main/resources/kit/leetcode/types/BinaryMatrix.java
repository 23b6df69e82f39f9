import java.util.Arrays;
import java.util.List;

/** A matrix that may be read 1,000 times. */
class BinaryMatrix {
  private final int[][] hidden;
  private int calls;

  BinaryMatrix(int[][] rows) {
    hidden = rows;
  }

  public int get(int row, int column) {
    if (++calls > 1000) throw kit.exec.run.child.Objection.wrong("more than 1000 calls of get");
    return hidden[row][column];
  }

  public List<Integer> dimensions() {
    return Arrays.asList(hidden.length, hidden[0].length);
  }
}
