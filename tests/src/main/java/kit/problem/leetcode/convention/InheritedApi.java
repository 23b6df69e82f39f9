package kit.problem.leetcode.convention;

import java.lang.reflect.Method;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import kit.exec.run.child.Server;
import kit.problem.leetcode.literal.Literal;
import kit.problem.leetcode.shape.JavaValues;
import kit.problem.leetcode.shape.Members;

/**
 * A solution that extends a supplied class, such as VersionControl. That class has a method named
 * host, which takes a function that calls the solution, and then the values of a case.
 */
public record InheritedApi(Class<?> type, Method method) implements Api {
  static List<Method> hosts(Class<?> type) {
    Class<?> parent = type.getSuperclass();
    boolean supplied = parent != null && !parent.getModule().isNamed();
    return supplied
        ? Api.methods(parent).stream().filter(method -> method.getName().equals("host")).toList()
        : List.of();
  }

  @Override
  public int arity(List<Literal> values) {
    return hosts(type).get(0).getParameterCount() - 1;
  }

  @Override
  public List<Type> signature() {
    List<Type> types = new ArrayList<>(List.of(hosts(type).get(0).getGenericParameterTypes()));
    types.remove(0);
    types.add(Object.class);
    return types;
  }

  @Override
  public Job bind(Case input) {
    List<Literal> literals =
        Stream.concat(Stream.of(Literal.NULL), input.values().stream()).toList();
    Method host =
        Api.fitting(hosts(type), literals, "use of " + type.getSuperclass().getSimpleName());
    Object[] arguments = Api.arguments(host, literals, new JavaValues());
    return answer -> {
      Object result =
          Server.timed(
              () -> {
                Object solution = new Members(type).create();
                Function<Object[], Object> call =
                    given -> Members.reflect(() -> method.invoke(solution, given));
                arguments[0] = call;
                return host.invoke(solution, arguments);
              });
      new JavaValues().encode(result, Object.class, answer);
    };
  }
}
