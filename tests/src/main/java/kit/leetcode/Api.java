package kit.leetcode;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;

/**
 * Turns the literals of a case into calls of a solution's class.
 *
 * @param method the one that each case calls; null in a design problem, whose cases name theirs
 */
record Api(Class<?> type, Method method) {
  private static final String DESIGN = "design";

  /** The methods that a case could call, in a fixed order. */
  static Stream<Method> methods(Class<?> type) {
    return Arrays.stream(type.getDeclaredMethods())
        .filter(method -> !method.isSynthetic() && !Modifier.isPrivate(method.getModifiers()))
        .sorted(Comparator.comparing(Method::toString));
  }

  /** The inverse of {@link #id}, for the child JVM. */
  static Api of(Class<?> type, String id) {
    return new Api(type, methods(type).filter(m -> m.toString().equals(id)).findAny().orElse(null));
  }

  String id() {
    return isDesign() ? DESIGN : method.toString();
  }

  boolean isDesign() {
    return method == null;
  }

  int linesPerCase() {
    return isDesign() ? 2 : method.getParameterCount();
  }

  /**
   * Decodes a case, and returns the job that runs it on a new object.
   *
   * @throws IllegalArgumentException if the case does not fit the class
   */
  Callable<JsonElement> bind(List<JsonElement> literals) {
    if (isDesign()) return bindDesign(literals.get(0), literals.get(1));
    Constructor<?> constructor = constructor(0);
    Object[] arguments = arguments(method, literals);
    return () -> {
      Object result = method.invoke(constructor.newInstance(), arguments);
      return method.getReturnType() == void.class
          ? Literals.encode(arguments[0], method.getGenericParameterTypes()[0])
          : Literals.encode(result, method.getGenericReturnType());
    };
  }

  private Callable<JsonElement> bindDesign(JsonElement nameLine, JsonElement argumentLine) {
    String[] names = (String[]) Literals.decode(nameLine, String[].class);
    if (names == null || names.length == 0 || !type.getSimpleName().equals(names[0])) {
      throw Literals.mismatch(nameLine, "a list of calls that starts with " + type.getSimpleName());
    }
    if (!(argumentLine instanceof JsonArray lists)
        || lists.size() != names.length
        || !lists.asList().stream().allMatch(JsonElement::isJsonArray)) {
      throw Literals.mismatch(argumentLine, names.length + " lists of arguments, one a call");
    }
    List<JsonElement> first = lists.get(0).getAsJsonArray().asList();
    Constructor<?> constructor = constructor(first.size());
    Object[] initial = arguments(constructor, first);
    List<Method> declared = methods(type).toList();
    List<Method> methods = new ArrayList<>();
    List<Object[]> arguments = new ArrayList<>();
    for (int i = 1; i < names.length; i++) {
      String name = names[i];
      List<JsonElement> literals = lists.get(i).getAsJsonArray().asList();
      Stream<Method> named = declared.stream().filter(m -> m.getName().equals(name));
      methods.add(find(named, literals.size(), "method " + name));
      arguments.add(arguments(methods.get(i - 1), literals));
    }
    return () -> {
      Object object = constructor.newInstance(initial);
      JsonArray results = new JsonArray();
      results.add(JsonNull.INSTANCE);
      for (int i = 0; i < methods.size(); i++) {
        Object result = methods.get(i).invoke(object, arguments.get(i));
        results.add(Literals.encode(result, methods.get(i).getGenericReturnType()));
      }
      return results;
    };
  }

  private Constructor<?> constructor(int arity) {
    Constructor<?> found =
        find(Arrays.stream(type.getDeclaredConstructors()), arity, "constructor");
    found.setAccessible(true);
    return found;
  }

  private <E extends Executable> E find(Stream<E> candidates, int arity, String what) {
    return candidates
        .filter(candidate -> candidate.getParameterCount() == arity)
        .findFirst()
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "class %s has no %s of %d arguments".formatted(type.getName(), what, arity)));
  }

  private static Object[] arguments(Executable callee, List<JsonElement> literals) {
    requireSupported(callee);
    callee.setAccessible(true);
    Type[] types = callee.getGenericParameterTypes();
    Object[] arguments = new Object[types.length];
    Arrays.setAll(arguments, i -> Literals.decode(literals.get(i), types[i]));
    return arguments;
  }

  static void requireSupported(Executable callee) {
    List<Type> types = new ArrayList<>(List.of(callee.getGenericParameterTypes()));
    if (callee instanceof Method m && m.getReturnType() != void.class) {
      types.add(m.getGenericReturnType());
    }
    for (Type type : types) {
      if (!Literals.supports(type)) {
        throw new IllegalArgumentException(
            callee.getName() + " uses the unsupported type " + Literals.name(type));
      }
    }
  }
}
