package kit.problem.leetcode.shape;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import kit.exec.run.child.Objection;
import kit.problem.leetcode.literal.Literal;

/**
 * A doubly linked list in which a node may have a child list. Each level ends with a null, and each
 * further null moves the next level one node to the right.
 */
record Multilevel(Members members) implements Shape {
  static Optional<Shape> of(Members members) {
    return members.has("val", "prev", "next", "child")
        ? Optional.of(new Multilevel(members))
        : Optional.empty();
  }

  @Override
  public Object build(Literal literal) {
    Object head = null;
    Object first = null;
    Object last = null;
    Object above = null;
    for (Literal item : literal) {
      if (item.isNull()) {
        above = last != null ? first : above == null ? null : members.get(above, "next");
        last = null;
        continue;
      }
      Object node = members.create();
      members.set(node, "val", Scalars.decode(item, int.class));
      members.set(node, "prev", last);
      if (last != null) {
        members.set(last, "next", node);
      } else if (head == null) {
        head = node;
      } else if (above != null) {
        members.set(above, "child", node);
      } else {
        throw literal.mismatch("a parent for each level");
      }
      if (last == null) first = node;
      last = node;
    }
    return head;
  }

  /** An answer is always flat. */
  @Override
  public void write(Object head, Consumer<String> out) {
    if (members.reachable(head).stream().anyMatch(node -> members.get(node, "child") != null)) {
      throw Objection.wrong("a node still has a child");
    }
    new LevelOrder(members, List.of("val"), List.of("next"), "prev").write(head, out);
  }
}
