import java.util.ArrayList;
import java.util.List;

/** A Node of an n-ary tree. */
class NaryNode {
  public int val;
  public List<NaryNode> children = new ArrayList<>();

  NaryNode() {}

  NaryNode(int val) {
    this.val = val;
  }

  NaryNode(int val, List<NaryNode> children) {
    this.val = val;
    this.children = children;
  }
}
