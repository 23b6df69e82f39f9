package kit.input.model;

import java.util.List;
import java.util.stream.Stream;
import kit.input.model.Node.Call;
import kit.input.model.Node.Repeat;
import kit.input.model.Node.Value;

/**
 * How an input is laid out: in lines, or as LeetCode's calls.
 *
 * @param freeBreaks whether a sample may break its lines anywhere
 */
public record Layout(List<Node> nodes, boolean freeBreaks) {
  public boolean isLeetCode() {
    return nodes.get(0) instanceof Call;
  }

  public <T extends Node> Stream<T> all(Class<T> type) {
    return nodes.stream().flatMap(Node::all).filter(type::isInstance).map(type::cast);
  }

  /** Those that are written, in order. */
  public List<Variable> variables() {
    return all(Value.class).map(Value::variable).distinct().toList();
  }

  public Repeat repeat(Axis axis) {
    return all(Repeat.class).filter(each -> each.axis() == axis).findFirst().orElseThrow();
  }
}
