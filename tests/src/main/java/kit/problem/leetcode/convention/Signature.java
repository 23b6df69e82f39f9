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
import java.util.Optional;
import java.util.stream.Stream;
import kit.base.BadInput;
import kit.base.Candidates;
import kit.problem.compare.Numbers;
import kit.problem.leetcode.shape.JavaValues;

/**
 * What a case for a solution is made of.
 *
 * @param methods the one method; for a design problem, the constructor and then each method
 */
public record Signature(String file, boolean design, List<Callee> methods) {

  /** Under the statement's name for it. A node of the first argument may be given by its value. */
  public record Parameter(String name, Type type, boolean byValue) {}

  /** A method or a constructor. */
  public record Callee(String name, List<Parameter> parameters) {}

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
              .map(callee -> call(callee, design.type()))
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
      parameters.add(new Parameter(name, types.get(i), byValue));
    }
    return new Signature(
        file,
        false,
        List.of(
            new Callee(
                api instanceof MethodCall call ? call.method().getName() : "solve", parameters)));
  }

  private static Callee call(Executable callee, Class<?> owner) {
    List<Parameter> parameters =
        Arrays.stream(callee.getParameters())
            .filter(each -> each.getType() != owner.getEnclosingClass())
            .map(each -> new Parameter(each.getName(), each.getParameterizedType(), false))
            .toList();
    return new Callee(
        callee instanceof Constructor ? owner.getSimpleName() : callee.getName(), parameters);
  }

  /** For a file that takes something which no input can be made up for. */
  public static BadInput refusal(String file, String what) {
    return new BadInput(
        file, "takes " + what + ", which the kit cannot make up: pass --gen with a generator");
  }
}
