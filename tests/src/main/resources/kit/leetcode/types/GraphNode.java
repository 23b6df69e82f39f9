import java.util.ArrayList;
import java.util.List;

/** A Node of a graph. */
class GraphNode {
  public int val;
  public List<GraphNode> neighbors = new ArrayList<>();

  GraphNode() {}

  GraphNode(int val) {
    this.val = val;
  }

  GraphNode(int val, List<GraphNode> neighbors) {
    this.val = val;
    this.neighbors = neighbors;
  }
}
