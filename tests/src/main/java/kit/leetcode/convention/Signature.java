package kit.leetcode.convention;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import kit.base.BadInput;
import kit.base.Candidates;
import kit.check.Numbers;
import kit.leetcode.literal.Literal;
import kit.leetcode.shape.Members;
import kit.leetcode.shape.Values;

/**
 * What a case for a solution is made of.
 *
 * @param calls the one method; for a design problem, the constructor and then each method
 */
public record Signature(String file, boolean design, List<Call> calls) {
  /** A layer of a type. A text holds chars, and a linked list is a list. */
  public enum Kind {
    LIST,
    TEXT,
    TREE,
    INT,
    LONG,
    DOUBLE,
    BOOLEAN,
    CHAR,
    /** A node of the first argument, given by its value. */
    NODE;

    public boolean isWhole() {
      return this == INT || this == LONG;
    }
  }

  /**
   * A parameter, under the statement's name for it.
   *
   * @param kinds its layers, outermost first
   * @param columns of a list whose rows hold one value each of several names
   * @param examples values of it, as LeetCode writes them
   */
  public record Slot(
      String name, List<Kind> kinds, boolean linked, List<Slot> columns, List<String> examples) {
    public Slot(String name, List<Kind> kinds, boolean linked) {
      this(name, kinds, linked, List.of(), List.of());
    }

    public int depth() {
      return kinds.size() - 1;
    }
  }

  /** A method or a constructor. */
  public record Call(String name, List<Slot> slots) {}

  private static final Map<String, List<Kind>> LEAVES =
      Map.of(
          "int|Integer", List.of(Kind.INT),
          "long|Long", List.of(Kind.LONG),
          "double|Double", List.of(Kind.DOUBLE),
          "boolean|Boolean", List.of(Kind.BOOLEAN),
          "char|Character", List.of(Kind.CHAR),
          "String", List.of(Kind.TEXT, Kind.CHAR),
          "ListNode", List.of(Kind.LIST, Kind.INT),
          "TreeNode", List.of(Kind.TREE, Kind.INT));

  /** Whether the calls are the test cases of a program's input. */
  public boolean hasCases() {
    return design && calls.get(0).name().isEmpty();
  }

  /** The examples may be none. */
  public static Signature of(String file, Api api, List<Case> examples) {
    List<List<String>> values =
        examples.stream()
            .map(each -> each.values().stream().map(Literal::toString).toList())
            .toList();
    if (api instanceof DesignCalls design) {
      Constructor<?> constructor =
          Collections.max(
              List.of(design.type().getDeclaredConstructors()),
              Comparator.comparing(each -> Modifier.isPublic(each.getModifiers())));
      Stream<Method> methods =
          Candidates.prefer(
              Api.methods(design.type()), method -> Modifier.isPublic(method.getModifiers()))
              .stream();
      List<Call> calls =
          Stream.concat(Stream.of(constructor), methods)
              .map(callee -> call(file, callee, design.type()))
              .toList();
      return new Signature(file, true, calls);
    }
    if (api instanceof IteratorCalls) throw refusal(file, "an iterator");
    List<Type> types = api.signature().subList(0, api.signature().size() - 1);
    Optional<Case> example = examples.stream().findFirst();
    if (example.isPresent() && example.get().values().size() != types.size()) {
      throw refusal(file, "a value that only the judge sees");
    }
    List<Slot> slots = new ArrayList<>();
    for (int i = 0; i < types.size(); i++) {
      String name = example.isPresent() ? example.get().names().get(i) : "";
      if (name.isEmpty()) {
        name =
            api instanceof MethodCall call
                ? call.method().getParameters()[i].getName()
                : "value" + i;
      }
      boolean byValue =
          Values.isNode(types.get(i))
              && i > 0
              && example.isPresent()
              && Numbers.isWhole(values.get(0).get(i));
      Slot slot =
          byValue ? new Slot(name, List.of(Kind.NODE), false) : slot(file, name, types.get(i));
      int index = i;
      List<String> own = values.stream().map(each -> each.get(index)).toList();
      slots.add(new Slot(name, slot.kinds(), slot.linked(), List.of(), own));
    }
    return new Signature(file, false, List.of(new Call("", slots)));
  }

  private static Call call(String file, Executable callee, Class<?> owner) {
    List<Slot> slots =
        Arrays.stream(callee.getParameters())
            .filter(each -> each.getType() != owner.getEnclosingClass())
            .map(each -> slot(file, each.getName(), each.getParameterizedType()))
            .toList();
    return new Call(callee instanceof Method ? callee.getName() : owner.getSimpleName(), slots);
  }

  private static Slot slot(String file, String name, Type type) {
    List<Kind> kinds = new ArrayList<>();
    Type inner = type;
    for (; Values.elementType(inner) != null; inner = Values.elementType(inner)) {
      kinds.add(Kind.LIST);
    }
    String leaf =
        Values.isNode(inner) ? plainKind(new Members(Values.erase(inner))) : Values.name(inner);
    kinds.addAll(
        LEAVES.get(
            LEAVES.keySet().stream()
                .filter(leaf::matches)
                .findAny()
                .orElseThrow(() -> refusal(file, "the type " + leaf))));
    return new Slot(name, kinds, Values.isNode(inner));
  }

  /** The usual class that a node is written like, whatever its name and its other links. */
  private static String plainKind(Members node) {
    if (node.has("random") || node.has("child")) return node.type().getSimpleName();
    return node.has("left", "right")
        ? "TreeNode"
        : node.has("next") ? "ListNode" : node.type().getSimpleName();
  }

  private static BadInput refusal(String file, String what) {
    return new BadInput(
        file, "takes " + what + ", which the kit cannot make up: pass --gen with a generator");
  }

  /** Of a design problem: the calls other than its constructor. */
  public List<Call> methods() {
    return calls.subList(1, calls.size());
  }
}
