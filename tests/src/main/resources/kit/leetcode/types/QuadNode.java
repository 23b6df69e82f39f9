/** A Node of a quad tree. */
class QuadNode {
  public boolean val;
  public boolean isLeaf;
  public QuadNode topLeft;
  public QuadNode topRight;
  public QuadNode bottomLeft;
  public QuadNode bottomRight;

  QuadNode() {}

  QuadNode(boolean val, boolean isLeaf) {
    this.val = val;
    this.isLeaf = isLeaf;
  }

  QuadNode(
      boolean val,
      boolean isLeaf,
      QuadNode topLeft,
      QuadNode topRight,
      QuadNode bottomLeft,
      QuadNode bottomRight) {
    this.val = val;
    this.isLeaf = isLeaf;
    this.topLeft = topLeft;
    this.topRight = topRight;
    this.bottomLeft = bottomLeft;
    this.bottomRight = bottomRight;
  }
}
