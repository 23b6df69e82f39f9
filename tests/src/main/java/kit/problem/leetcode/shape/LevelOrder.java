package kit.problem.leetcode.shape;

import java.lang.reflect.Type;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import kit.exec.run.child.Objection;
import kit.problem.leetcode.literal.Literal;

/**
 * Nodes with a fixed number of links, written level by level with null for a missing child: a
 * linked list is a tree with one link a node.
 *
 * @param values the fields that a node's item holds: one plainly, several as a list
 * @param back the link that leads back to the node before, or empty
 */
record LevelOrder(Members members, List<String> values, List<String> links, String back)
    implements Shape {
  /** This field is written as the index of the item that it points to. */
  private static final String RANDOM = "random";

  private static final List<List<String>> LINKS =
      List.of(
          List.of("topLeft", "topRight", "bottomLeft", "bottomRight"),
          List.of("left", "right"),
          List.of("next"));
  private static final List<List<String>> VALUES =
      List.of(
          List.of("isLeaf", "val"),
          List.of("val", RANDOM),
          List.of("coefficient", "power"),
          List.of("val"));

  static Optional<Shape> of(Members members) {
    Predicate<List<String>> present = names -> members.names().containsAll(names);
    // A TreeNode or ListNode of the user's own may have more fields, which are none of our
    // business.
    boolean plain = members.type().getSimpleName().matches("TreeNode|ListNode");
    String back =
        Stream.of("parent", "prev")
            .filter(name -> !plain && members.has(name))
            .findAny()
            .orElse("");
    return LINKS.stream()
        .filter(present)
        .findFirst()
        .flatMap(
            links ->
                VALUES.stream()
                    .filter(present)
                    .findFirst()
                    .map(values -> new LevelOrder(members, values, links, back)));
  }

  @Override
  public Object build(Literal literal) {
    Iterator<Literal> items = literal.iterator();
    Queue<Object> parents = new ArrayDeque<>();
    List<Object> all = values.contains(RANDOM) ? new ArrayList<>() : null;
    Object root = next(items, parents, all);
    while (!parents.isEmpty()) {
      Object parent = parents.remove();
      for (String link : links) {
        Object child = next(items, parents, all);
        members.set(parent, link, child);
        if (child != null && !back.isEmpty()) members.set(child, back, parent);
      }
    }
    while (items.hasNext()) {
      if (!items.next().isNull()) throw literal.mismatch("a parent for each node");
    }
    if (all != null) pointAtRandom(literal.items(), all);
    return root;
  }

  private Object next(Iterator<Literal> items, Queue<Object> parents, List<Object> all) {
    Literal item = items.hasNext() ? items.next() : Literal.NULL;
    Object node = item.isNull() ? null : members.create();
    if (all != null) all.add(node);
    if (node == null) return null;
    List<Literal> parts = values.size() == 1 ? List.of(item) : item.items();
    if (parts.size() != values.size()) throw item.mismatch("a list of " + values);
    for (int i = 0; i < parts.size() && !values.get(i).equals(RANDOM); i++) {
      Type type = members.typeOf(values.get(i));
      members.set(
          node,
          values.get(i),
          type == boolean.class ? !parts.get(i).is("0") : Scalars.decode(parts.get(i), type));
    }
    parents.add(node);
    return node;
  }

  private void pointAtRandom(List<Literal> items, List<Object> all) {
    for (int i = 0; i < items.size(); i++) {
      Literal index = items.get(i).isNull() ? Literal.NULL : items.get(i).items().get(1);
      if (index.isNull()) continue;
      int target = (int) Scalars.decode(index, int.class);
      if (target < 0 || target >= items.size()) throw index.mismatch("the index of a node");
      members.set(all.get(i), RANDOM, all.get(target));
    }
  }

  @Override
  public void write(Object root, Consumer<String> out) {
    boolean general = members.type().getSimpleName().equals("Node");
    if (general && members.has("left", "right", "next")) {
      writeByNext(root, out);
    } else if (general && root != null && isRing(root)) {
      writeRing(root, out);
    } else {
      members.requireNoCycle(root, links);
      writeByLevel(root, out);
    }
  }

  private void writeByLevel(Object root, Consumer<String> out) {
    List<Object> nodes = new ArrayList<>(Collections.singletonList(root));
    for (int i = 0; i < nodes.size(); i++) {
      Object node = nodes.get(i);
      for (String link : node == null ? List.<String>of() : links) {
        Object child = members.get(node, link);
        if (child != null && !back.isEmpty() && members.get(child, back) != node) {
          throw Objection.wrong(
              "the " + back + " of node " + members.get(child, "val") + " does not lead back");
        }
        nodes.add(child);
      }
    }
    while (!nodes.isEmpty() && nodes.get(nodes.size() - 1) == null) nodes.remove(nodes.size() - 1);
    Map<Object, Integer> indices = new IdentityHashMap<>();
    for (int i = 0; i < nodes.size() && values.contains(RANDOM); i++) {
      if (nodes.get(i) != null) indices.put(nodes.get(i), i);
    }
    JavaValues.writeList(
        nodes, node -> out.accept(node == null ? "null" : item(node, indices)), out);
  }

  private String item(Object node, Map<Object, Integer> indices) {
    if (values.size() == 1) return String.valueOf(members.get(node, values.get(0)));
    List<Object> parts = new ArrayList<>();
    for (String name : values) {
      Object value = members.get(node, name);
      if (name.equals(RANDOM) && value != null && !indices.containsKey(value)) {
        throw Objection.wrong("a random pointer leads out of the result");
      }
      parts.add(
          name.equals(RANDOM)
              ? indices.get(value)
              : value instanceof Boolean set ? (Object) (set ? 1 : 0) : value);
    }
    return Literal.list(parts).toString();
  }

  /** A circular list, or a tree that has been turned into one. */
  private boolean isRing(Object root) {
    if (links.size() == 1) {
      return members.reachable(root).stream().anyMatch(node -> members.get(node, "next") == root)
          && back.isEmpty();
    }
    return links.size() == 2
        && members.reachable(root).stream()
            .anyMatch(
                node ->
                    members.nodes(node, "left").stream()
                        .anyMatch(before -> members.get(before, "right") == node));
  }

  private void writeRing(Object root, Consumer<String> out) {
    int most = members.reachable(root).size();
    List<Object> ring = new ArrayList<>();
    for (Object node = root; ring.isEmpty() || node != root; ) {
      String link = links.get(links.size() - 1);
      Object next = members.get(node, link);
      if (next == null || ring.size() == most - 1 && next != root) {
        throw broken(node, link, ring.size() == most - 1 ? root : null);
      }
      if (links.size() == 2 && members.get(next, "left") != node) throw broken(next, "left", node);
      ring.add(members.get(node, "val"));
      node = next;
    }
    out.accept(Literal.list(ring).toString());
  }

  /** The node that the link should lead to is null if that is not known. */
  private Error broken(Object node, String link, Object due) {
    Function<Object, String> name =
        each -> each == null ? "null" : "node " + members.get(each, "val");
    return Objection.wrong(
        "the ring is broken: the %s of %s is %s"
                .formatted(link, name.apply(node), name.apply(members.get(node, link)))
            + (due == null ? "" : ", and should be " + name.apply(due)));
  }

  /** Each level from its first node along the next links, then #. */
  private void writeByNext(Object root, Consumer<String> out) {
    members.requireNoCycle(root, links);
    List<Object> items = new ArrayList<>();
    for (List<?> level = root == null ? List.of() : List.of(root); !level.isEmpty(); ) {
      members.requireNoCycle(level.get(0), List.of("next"));
      for (Object node = level.get(0); node != null; node = members.get(node, "next")) {
        items.add(members.get(node, "val"));
      }
      items.add("#");
      level =
          level.stream()
              .flatMap(node -> links.stream().flatMap(link -> members.nodes(node, link).stream()))
              .toList();
    }
    out.accept(Literal.list(items).toString());
  }
}
