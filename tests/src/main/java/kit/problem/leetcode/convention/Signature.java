package kit.problem.leetcode.convention;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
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
import kit.problem.compare.Numbers;
import kit.problem.leetcode.shape.JavaValues;
import kit.problem.leetcode.shape.Members;

/**
 * What a case for a solution is made of.
 *
 * @param methods the one method; for a design problem, the constructor and then each method
 */
public record Signature(String file, boolean design, List<Callee> methods) {
  /** A layer of a type. A text holds chars. */
  public enum Layer {
    LIST,
    LINKED_LIST,
    TEXT,
    BINARY_TREE,
    ANY_TREE,
    INT,
    LONG,
    DOUBLE,
    BOOLEAN,
    CHAR,
    /** A node of the first argument, given by its value. */
    NODE
  }

  /** Under the statement's name for it, and with its layers outermost first. */
  public record Parameter(String name, List<Layer> layers) {}

  /** A method or a constructor. */
  public record Callee(String name, List<Parameter> parameters) {}

  private static final Map<String, List<Layer>> LEAVES =
      Map.of(
          "int|Integer",
          List.of(Layer.INT),
          "long|Long",
          List.of(Layer.LONG),
          "double|Double",
          List.of(Layer.DOUBLE),
          "boolean|Boolean",
          List.of(Layer.BOOLEAN),
          "char|Character",
          List.of(Layer.CHAR),
          "String",
          List.of(Layer.TEXT, Layer.CHAR),
          "ListNode",
          List.of(Layer.LINKED_LIST, Layer.INT),
          "TreeNode",
          List.of(Layer.BINARY_TREE, Layer.INT),
          "NaryNode",
          List.of(Layer.ANY_TREE, Layer.INT));

  /** The examples may be none. */
  public static Signature of(String file, Api api, List<Case> examples) {
    if (api instanceof DesignCalls design) {
      Constructor<?> constructor =
          Collections.max(
              List.of(design.type().getDeclaredConstructors()),
              Comparator.comparing(each -> Modifier.isPublic(each.getModifiers())));
      Stream<? extends Executable> methods =
          Candidates.prefer(
              Api.methods(design.type()), method -> Modifier.isPublic(method.getModifiers()))
              .stream();
      List<Callee> calls =
          Stream.<Executable>concat(Stream.of(constructor), methods)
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
    List<Parameter> parameters = new ArrayList<>();
    for (int i = 0; i < types.size(); i++) {
      String name = example.isPresent() ? example.get().names().get(i) : "";
      if (name.isEmpty()) {
        name =
            api instanceof MethodCall call
                ? call.method().getParameters()[i].getName()
                : "value" + i;
      }
      boolean byValue =
          JavaValues.isNode(types.get(i))
              && i > 0
              && example.isPresent()
              && Numbers.isWhole(example.get().values().get(i).toString());
      parameters.add(
          byValue ? new Parameter(name, List.of(Layer.NODE)) : parameter(file, name, types.get(i)));
    }
    return new Signature(
        file,
        false,
        List.of(
            new Callee(
                api instanceof MethodCall call ? call.method().getName() : "solve", parameters)));
  }

  private static Callee call(String file, Executable callee, Class<?> owner) {
    List<Parameter> parameters =
        Arrays.stream(callee.getParameters())
            .filter(each -> each.getType() != owner.getEnclosingClass())
            .map(each -> parameter(file, each.getName(), each.getParameterizedType()))
            .toList();
    return new Callee(
        callee instanceof Constructor ? owner.getSimpleName() : callee.getName(), parameters);
  }

  private static Parameter parameter(String file, String name, Type type) {
    List<Layer> layers = new ArrayList<>();
    Type inner = type;
    for (; JavaValues.elementType(inner) != null; inner = JavaValues.elementType(inner)) {
      layers.add(Layer.LIST);
    }
    String leaf =
        JavaValues.isNode(inner)
            ? plainKind(new Members(JavaValues.erase(inner)))
            : JavaValues.name(inner);
    layers.addAll(
        LEAVES.get(
            LEAVES.keySet().stream()
                .filter(leaf::matches)
                .findAny()
                .orElseThrow(() -> refusal(file, "the type " + leaf))));
    return new Parameter(name, layers);
  }

  /** The usual class that a node is written like, whatever its name and its other links. */
  private static String plainKind(Members node) {
    if (node.has("random") || node.has("child")) return node.type().getSimpleName();
    if (node.has("children")) return "NaryNode";
    return node.has("left", "right")
        ? "TreeNode"
        : node.has("next") ? "ListNode" : node.type().getSimpleName();
  }

  private static BadInput refusal(String file, String what) {
    return new BadInput(
        file, "takes " + what + ", which the kit cannot make up: pass --gen with a generator");
  }
}
