package kit.problem.leetcode.shape;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.function.Consumer;
import kit.problem.leetcode.literal.Literal;

/** An n-ary tree, level by level, with null before the children of each node. */
record ManyChildren(Members members) implements Shape {
  private static final String LINKS = "children";

  static Optional<Shape> of(Members members) {
    return members.has("val", LINKS) ? Optional.of(new ManyChildren(members)) : Optional.empty();
  }

  @Override
  public Object build(Literal literal) {
    List<Object> top = new ArrayList<>();
    Queue<List<Object>> families = new ArrayDeque<>(List.of(top));
    for (Literal item : literal) {
      if (item.isNull()) {
        families.poll();
        continue;
      }
      if (families.isEmpty() || families.peek() == top && !top.isEmpty()) {
        throw literal.mismatch("a parent for each node");
      }
      Object node = members.create();
      List<Object> children = new ArrayList<>();
      members.set(node, "val", Scalars.decode(item, int.class));
      members.set(node, LINKS, children);
      families.peek().add(node);
      families.add(children);
    }
    return top.isEmpty() ? null : top.get(0);
  }

  @Override
  public void write(Object root, Consumer<String> out) {
    members.requireNoCycle(root, List.of(LINKS));
    List<Object> nodes = new ArrayList<>(Collections.singletonList(root));
    for (int i = 0; i < nodes.size(); i++) {
      if (nodes.get(i) == null) continue;
      nodes.add(null);
      nodes.addAll(members.nodes(nodes.get(i), LINKS));
    }
    while (!nodes.isEmpty() && nodes.get(nodes.size() - 1) == null) nodes.remove(nodes.size() - 1);
    JavaValues.writeList(
        nodes,
        node -> out.accept(node == null ? "null" : members.get(node, "val").toString()),
        out);
  }
}
