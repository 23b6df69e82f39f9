/** A Node of a binary tree that knows its parent. */
class ParentNode {
  public int val;
  public ParentNode left;
  public ParentNode right;
  public ParentNode parent;

  ParentNode() {}

  ParentNode(int val) {
    this.val = val;
  }
}
