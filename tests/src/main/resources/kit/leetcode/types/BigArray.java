/** An array with long indices. */
class BigArray {
  private final int[] hidden;

  BigArray(int[] values) {
    hidden = values;
  }

  public int at(long index) {
    return hidden[Math.toIntExact(index)];
  }

  public long size() {
    return hidden.length;
  }
}
