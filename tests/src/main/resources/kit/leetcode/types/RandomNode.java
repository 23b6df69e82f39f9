/** A Node of a list with random pointers. */
class RandomNode {
  public int val;
  public RandomNode next;
  public RandomNode random;

  RandomNode() {}

  RandomNode(int val) {
    this.val = val;
  }

  RandomNode(int val, RandomNode next) {
    this.val = val;
    this.next = next;
  }

  RandomNode(int val, RandomNode next, RandomNode random) {
    this.val = val;
    this.next = next;
    this.random = random;
  }
}
