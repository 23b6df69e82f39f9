/** An array that may be read 100 times. */
class MountainArray {
  private final int[] hidden;
  private int calls;

  MountainArray(int[] values) {
    hidden = values;
  }

  public int get(int index) {
    if (++calls > 100) throw kit.exec.run.child.Objection.wrong("more than 100 calls of get");
    return hidden[index];
  }

  public int length() {
    return hidden.length;
  }
}
