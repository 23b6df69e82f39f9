/** A Node, or a NodeCopy, of a binary tree with random pointers. */
class RandomTreeNode {
  public int val;
  public RandomTreeNode left;
  public RandomTreeNode right;
  public RandomTreeNode random;

  RandomTreeNode() {}

  RandomTreeNode(int val) {
    this.val = val;
  }

  RandomTreeNode(int val, RandomTreeNode left, RandomTreeNode right, RandomTreeNode random) {
    this.val = val;
    this.left = left;
    this.right = right;
    this.random = random;
  }
}
