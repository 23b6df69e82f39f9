package kit.problem.leetcode.shape;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import kit.exec.run.child.Objection;
import kit.problem.leetcode.literal.Misfit;

/** The fields of a class of nodes, the kit's or the solution's own, by name. */
public final class Members {
  private final Class<?> type;
  private final Map<String, Field> fields = new LinkedHashMap<>();
  private Constructor<?> constructor;

  public Members(Class<?> type) {
    this.type = type;
    for (Field field : type.getDeclaredFields()) {
      if (Modifier.isStatic(field.getModifiers()) || field.isSynthetic()) continue;
      field.setAccessible(true);
      fields.put(field.getName(), field);
    }
  }

  public Class<?> type() {
    return type;
  }

  public boolean has(String... names) {
    return fields.keySet().containsAll(List.of(names));
  }

  public List<String> names() {
    return List.copyOf(fields.keySet());
  }

  Type typeOf(String name) {
    return field(name).getGenericType();
  }

  private Field field(String name) {
    if (!fields.containsKey(name)) {
      throw new Misfit("class " + type.getName() + " needs a field " + name);
    }
    return fields.get(name);
  }

  /**
   * By its shortest constructor, with zeros and nulls, and with an outer object if it needs one.
   */
  public Object create() {
    if (constructor == null) {
      constructor =
          Collections.min(
              List.of(type.getDeclaredConstructors()),
              Comparator.comparing(Constructor::getParameterCount));
      constructor.setAccessible(true);
    }
    Class<?>[] types = constructor.getParameterTypes();
    Object[] arguments = new Object[types.length];
    for (int i = 0; i < types.length; i++) {
      arguments[i] =
          types[i] == type.getEnclosingClass()
              ? new Members(types[i]).create()
              : Array.get(Array.newInstance(types[i], 1), 0);
    }
    return reflect(() -> constructor.newInstance(arguments));
  }

  public Object get(Object node, String name) {
    return reflect(() -> field(name).get(node));
  }

  public void set(Object node, String name, Object value) {
    reflect(
        () -> {
          field(name).set(node, value);
          return null;
        });
  }

  /** The nodes in a field that holds one, a list, or null. */
  List<?> nodes(Object node, String name) {
    Object held = get(node, name);
    return held instanceof List<?> list ? list : held == null ? List.of() : List.of(held);
  }

  /** Each node that links lead to from this one, once and nearest first. */
  public List<Object> reachable(Object root) {
    List<Object> nodes = new ArrayList<>(type.isInstance(root) ? List.of(root) : List.of());
    Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    seen.addAll(nodes);
    for (int i = 0; i < nodes.size(); i++) {
      for (String name : fields.keySet()) {
        for (Object other : nodes(nodes.get(i), name)) {
          if (type.isInstance(other) && seen.add(other)) nodes.add(other);
        }
      }
    }
    return nodes;
  }

  /**
   * Throws if these links lead in a circle. Subtrees may be shared, as they are on LeetCode. A walk
   * that enters a circle goes round it for ever, so it meets again the node that it passed at the
   * last power of two of its depth.
   */
  void requireNoCycle(Object root, List<String> links) {
    record Step(Object node, int depth, Object landmark) {}
    Deque<Step> stack =
        new ArrayDeque<>(root == null ? List.of() : List.of(new Step(root, 1, null)));
    while (!stack.isEmpty()) {
      Step step = stack.pop();
      if (step.node() == step.landmark()) throw Objection.wrong("the result has a cycle");
      Object landmark = Integer.bitCount(step.depth()) == 1 ? step.node() : step.landmark();
      for (String link : links) {
        for (Object next : nodes(step.node(), link)) {
          if (next != null) stack.push(new Step(next, step.depth() + 1, landmark));
        }
      }
    }
  }

  /** Whatever the user's code throws passes through, wrapped so that the driver unwraps it. */
  public static <T> T reflect(Callable<T> access) {
    try {
      return access.call();
    } catch (InvocationTargetException e) {
      throw new ExceptionInInitializerError(e.getCause());
    } catch (RuntimeException e) {
      throw e;
    } catch (Exception e) {
      throw new IllegalStateException(e);
    }
  }
}
