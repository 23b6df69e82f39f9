import java.util.Arrays;

/** An array behind the calls that several problems allow. */
class ArrayReader {
  private final int[] hidden;
  private int calls;

  ArrayReader(int[] values) {
    hidden = values;
  }

  public int get(int index) {
    return index >= 0 && index < hidden.length ? hidden[index] : Integer.MAX_VALUE;
  }

  public int length() {
    return hidden.length;
  }

  /** The sign of the sum from a to b, less that from c to d. */
  public int compareSub(int a, int b, int c, int d) {
    if (++calls > 20) throw kit.exec.run.child.Objection.wrong("more than 20 calls of compareSub");
    return Long.compare(sum(a, b), sum(c, d));
  }

  /** Of four bits, how many more are of the one kind than of the other. */
  public int query(int a, int b, int c, int d) {
    if (++calls > 2 * hidden.length) {
      throw kit.exec.run.child.Objection.wrong("more than 2n calls of query");
    }
    return Math.abs(2 * (hidden[a] + hidden[b] + hidden[c] + hidden[d]) - 4);
  }

  private long sum(int first, int last) {
    return Arrays.stream(hidden, first, last + 1).asLongStream().sum();
  }
}
