package kit.problem.leetcode.shape;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import kit.exec.run.child.Objection;
import kit.problem.leetcode.literal.Literal;

/** A connected graph: for the nodes 1, 2, 3 and so on, the list of each one's neighbours. */
record NeighbourLists(Members members) implements Shape {
  private static final String LINKS = "neighbors";

  static Optional<Shape> of(Members members) {
    return members.has("val", LINKS) ? Optional.of(new NeighbourLists(members)) : Optional.empty();
  }

  @Override
  public Object build(Literal literal) {
    List<Literal> lists = literal.items();
    List<Object> nodes = lists.stream().map(list -> members.create()).toList();
    for (int i = 0; i < nodes.size(); i++) {
      List<Object> neighbours = new ArrayList<>();
      for (Literal item : lists.get(i)) {
        int number = (int) Scalars.decode(item, int.class);
        if (number < 1 || number > nodes.size()) throw item.mismatch("the number of a node");
        neighbours.add(nodes.get(number - 1));
      }
      members.set(nodes.get(i), "val", i + 1);
      members.set(nodes.get(i), LINKS, neighbours);
    }
    return nodes.isEmpty() ? null : nodes.get(0);
  }

  @Override
  public void write(Object root, Consumer<String> out) {
    List<Object> nodes = members.reachable(root);
    nodes.sort(Comparator.comparing(node -> (Integer) members.get(node, "val")));
    List<Literal> lists = new ArrayList<>();
    for (Object node : nodes) {
      if (!members.get(node, "val").equals(lists.size() + 1)
          || !members.get(root, "val").equals(1)) {
        throw Objection.wrong(
            "the nodes are not 1 to " + nodes.size() + ", once each and starting at 1");
      }
      lists.add(
          Literal.list(
              members.nodes(node, LINKS).stream()
                  .map(other -> other == null ? null : members.get(other, "val"))
                  .toList()));
    }
    out.accept(Literal.list(lists).toString());
  }
}
