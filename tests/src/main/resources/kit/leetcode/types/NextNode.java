/** A Node of a binary tree whose levels are linked. */
class NextNode {
  public int val;
  public NextNode left;
  public NextNode right;
  public NextNode next;

  NextNode() {}

  NextNode(int val) {
    this.val = val;
  }

  NextNode(int val, NextNode left, NextNode right, NextNode next) {
    this.val = val;
    this.left = left;
    this.right = right;
    this.next = next;
  }
}
