package kit.leetcode;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Type;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Queue;

/**
 * Builds and reads a TreeNode or a ListNode, the kit's or the solution's own. LeetCode writes both
 * level by level, with null for a missing child: a linked list is a tree with one link a node.
 */
final class Nodes {
  private static final Map<String, List<String>> LINKS =
      Map.of("TreeNode", List.of("left", "right"), "ListNode", List.of("next"));
  private static final int MAX_LENGTH = 1_000_000;

  private final Constructor<?> constructor;
  private final Field value;
  private final List<Field> links = new ArrayList<>();

  Nodes(Class<?> type) {
    List<String> linkNames = LINKS.get(type.getSimpleName());
    try {
      constructor = type.getDeclaredConstructor(int.class);
      value = type.getDeclaredField("val");
      for (String link : linkNames) links.add(type.getDeclaredField(link));
    } catch (ReflectiveOperationException e) {
      throw new IllegalArgumentException(
          "class " + type.getName() + " needs a constructor from int, val and " + linkNames);
    }
    constructor.setAccessible(true);
    value.setAccessible(true);
    links.forEach(link -> link.setAccessible(true));
  }

  static boolean isNode(Type type) {
    return type instanceof Class<?> plain && LINKS.containsKey(plain.getSimpleName());
  }

  Object decode(JsonArray literal) {
    Iterator<JsonElement> items = literal.iterator();
    Queue<Object> parents = new ArrayDeque<>();
    try {
      Object root = next(items, parents);
      while (!parents.isEmpty()) {
        Object parent = parents.remove();
        for (Field link : links) link.set(parent, next(items, parents));
      }
      while (items.hasNext()) {
        if (!items.next().isJsonNull()) throw Literals.mismatch(literal, "a parent for each node");
      }
      return root;
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  private Object next(Iterator<JsonElement> items, Queue<Object> parents)
      throws ReflectiveOperationException {
    JsonElement item = items.hasNext() ? items.next() : JsonNull.INSTANCE;
    if (item.isJsonNull()) return null;
    Object node = constructor.newInstance(Literals.decode(item, int.class));
    parents.add(node);
    return node;
  }

  JsonArray encode(Object root) {
    List<Object> nodes = new ArrayList<>();
    nodes.add(root);
    JsonArray literal = new JsonArray();
    try {
      for (int i = 0; i < nodes.size(); i++) {
        if (i > MAX_LENGTH) {
          throw new IllegalStateException("the result has a cycle, or is too long");
        }
        Object node = nodes.get(i);
        literal.add(node == null ? null : (Number) value.get(node));
        if (node == null) continue;
        for (Field link : links) nodes.add(link.get(node));
      }
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
    while (!literal.isEmpty() && literal.get(literal.size() - 1).isJsonNull()) {
      literal.remove(literal.size() - 1);
    }
    return literal;
  }
}
