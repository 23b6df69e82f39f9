/** A Node of a doubly linked list with child lists. */
class MultilevelNode {
  public int val;
  public MultilevelNode prev;
  public MultilevelNode next;
  public MultilevelNode child;

  MultilevelNode() {}

  MultilevelNode(int val) {
    this.val = val;
  }

  MultilevelNode(int val, MultilevelNode prev, MultilevelNode next, MultilevelNode child) {
    this.val = val;
    this.prev = prev;
    this.next = next;
    this.child = child;
  }
}
