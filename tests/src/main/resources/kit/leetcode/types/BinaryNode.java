/** A Node of a binary tree, or of the ring that it becomes. */
class BinaryNode {
  public int val;
  public BinaryNode left;
  public BinaryNode right;

  BinaryNode() {}

  BinaryNode(int val) {
    this.val = val;
  }

  BinaryNode(int val, BinaryNode left, BinaryNode right) {
    this.val = val;
    this.left = left;
    this.right = right;
  }
}
