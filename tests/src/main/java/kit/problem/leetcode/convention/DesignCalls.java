package kit.problem.leetcode.convention;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import kit.exec.run.child.Server;
import kit.problem.leetcode.literal.Literal;
import kit.problem.leetcode.shape.JavaValues;
import kit.problem.leetcode.shape.Members;
import kit.problem.leetcode.shape.Scalars;

/** A design problem: a list of names, the class's first, and a list of each call's arguments. */
public record DesignCalls(Class<?> type) implements Api {
  /** The class that the values call for, if they have a design problem's form. */
  static Optional<String> className(List<Literal> values) {
    boolean lists =
        values.size() >= 2
            && values.get(0).isList()
            && values.get(1).isList()
            && values.get(0).size() > 0;
    if (!lists || !values.get(0).iterator().next().isString()) return Optional.empty();
    return Optional.of(values.get(0).iterator().next().string())
        .filter(name -> name.matches("\\w+"));
  }

  @Override
  public int arity(List<Literal> values) {
    return 2;
  }

  @Override
  public List<Type> signature() {
    return List.of(Object.class);
  }

  @Override
  public Job bind(Case input) {
    List<Literal> values = input.values();
    if (values.size() != 2 || !className(values).equals(Optional.of(type.getSimpleName()))) {
      throw values.get(0).mismatch("a list of calls that starts with " + type.getSimpleName());
    }
    List<Literal> names = values.get(0).items();
    List<Literal> lists = values.get(1).items();
    if (lists.size() != names.size()) {
      throw values.get(1).mismatch(names.size() + " lists of arguments, one a call");
    }
    Callable<Object> creation = creation(type, arguments(lists.get(0)));
    List<Method> declared =
        Stream.concat(
                Api.methods(type).stream(),
                Arrays.stream(type.getMethods())
                    .filter(
                        m ->
                            !m.getDeclaringClass().getModule().isNamed()
                                && m.getDeclaringClass() != type))
            .toList();
    List<Method> methods = new ArrayList<>();
    List<Object[]> arguments = new ArrayList<>();
    for (int i = 1; i < names.size(); i++) {
      String name = (String) Scalars.decode(names.get(i), String.class);
      List<Method> named =
          declared.stream().filter(method -> method.getName().equals(name)).toList();
      methods.add(
          Api.fitting(
              named, arguments(lists.get(i)), "method " + type.getSimpleName() + "." + name));
      arguments.add(Api.arguments(methods.get(i - 1), arguments(lists.get(i)), new JavaValues()));
    }
    return answer -> {
      Object object = Server.timed(creation);
      JavaValues encoder = new JavaValues();
      answer.accept("[null");
      for (int i = 0; i < methods.size(); i++) {
        Method method = methods.get(i);
        Object[] given = arguments.get(i);
        Object result = Server.timed(() -> method.invoke(object, given));
        answer.accept(",");
        encoder.encode(result, method.getGenericReturnType(), answer);
      }
      answer.accept("]");
    };
  }

  /** Statements write no arguments as [], [null] or null. */
  private static List<Literal> arguments(Literal list) {
    return list.isNull() || list.is("[null]") ? List.of() : list.items();
  }

  /** Decodes the arguments now, and makes the object when it is called. */
  static Callable<Object> creation(Class<?> type, List<Literal> literals) {
    boolean inner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
    List<Literal> all =
        inner ? Stream.concat(Stream.of(Literal.NULL), literals.stream()).toList() : literals;
    Constructor<?> constructor =
        Api.fitting(
            List.of(type.getDeclaredConstructors()), all, "constructor of " + type.getSimpleName());
    JavaValues values = new JavaValues();
    Parameter[] parameters = constructor.getParameters();
    Object[] arguments = new Object[parameters.length];
    Arrays.setAll(arguments, i -> values.decode(all.get(i), parameters[i].getParameterizedType()));
    return () -> {
      if (inner) arguments[0] = new Members(type.getEnclosingClass()).create();
      return constructor.newInstance(arguments);
    };
  }
}
