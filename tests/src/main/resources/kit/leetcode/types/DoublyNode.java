/** A Node of a doubly linked list. */
class DoublyNode {
  public int val;
  public DoublyNode prev;
  public DoublyNode next;

  DoublyNode() {}

  DoublyNode(int val) {
    this.val = val;
  }

  DoublyNode(int val, DoublyNode prev, DoublyNode next) {
    this.val = val;
    this.prev = prev;
    this.next = next;
  }
}
