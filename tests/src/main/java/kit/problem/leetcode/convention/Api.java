package kit.problem.leetcode.convention;

import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import kit.problem.leetcode.literal.Literal;
import kit.problem.leetcode.literal.Misfit;
import kit.problem.leetcode.shape.JavaValues;

/**
 * One of the ways in which LeetCode turns a case into calls of a class, and those into an answer.
 */
public sealed interface Api
    permits MethodCall, DesignCalls, RoundTrip, IteratorCalls, InheritedApi {
  /** The calls of one case, ready to run. */
  interface Job {
    void run(Consumer<String> answer) throws Exception;
  }

  /** How many of these values, which have no names, make up the next case. */
  int arity(List<Literal> values);

  /**
   * Decodes a case. None of the solution's code runs yet.
   *
   * @throws Misfit if the case does not fit
   */
  Job bind(Case input);

  /**
   * The types that a case's values and its answer have, as far as that is fixed; the answer last.
   */
  List<Type> signature();

  default Type answerType() {
    return signature().get(signature().size() - 1);
  }

  /** The methods that a case could call, in a fixed order. */
  static List<Method> methods(Class<?> type) {
    List<Method> methods =
        Arrays.stream(type.getDeclaredMethods())
            .filter(method -> !method.isSynthetic() && !Modifier.isPrivate(method.getModifiers()))
            .filter(method -> !method.getName().equals("main"))
            .sorted(Comparator.comparing(Method::toString))
            .toList();
    methods.forEach(method -> method.setAccessible(true));
    return methods;
  }

  static Object[] arguments(Executable callee, List<Literal> literals, JavaValues values) {
    Type[] types = callee.getGenericParameterTypes();
    Object[] arguments = new Object[types.length];
    Arrays.setAll(arguments, i -> values.decode(literals.get(i), types[i]));
    return arguments;
  }

  /** The first of the callees that the literals fit. */
  static <E extends Executable> E fitting(List<E> callees, List<Literal> literals, String what) {
    Misfit misfit = new Misfit("found no " + what + " of " + literals.size() + " arguments");
    List<E> counted =
        callees.stream().filter(callee -> callee.getParameterCount() == literals.size()).toList();
    for (E callee : counted) {
      try {
        if (counted.size() > 1) arguments(callee, literals, new JavaValues());
        callee.setAccessible(true);
        return callee;
      } catch (Misfit e) {
        misfit = e;
      }
    }
    throw misfit;
  }
}
