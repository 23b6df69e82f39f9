package kit.leetcode;

import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import kit.exec.Server;

/** One call of one method on a new object. A void method's answer is its first argument. */
record MethodCall(Class<?> type, Method method, Set<Plan.Quirk> quirks) implements Api {
  @Override
  public int arity(List<Literal> values) {
    return Scene.arity(method.getGenericParameterTypes(), values);
  }

  @Override
  public List<Type> signature() {
    List<Type> types = new ArrayList<>(List.of(method.getGenericParameterTypes()));
    boolean inPlace = method.getReturnType() == void.class || quirks.contains(Plan.Quirk.PREFIX);
    types.add(inPlace ? types.get(0) : method.getGenericReturnType());
    return types;
  }

  @Override
  public Job bind(Case input) {
    Values values = new Values();
    Scene scene = Scene.of(method, input, values);
    Object first = scene.arguments()[0];
    if (quirks.contains(Plan.Quirk.CIRCULAR) && first != null) {
      Members members = new Members(first.getClass());
      List<Object> nodes = members.reachable(first);
      members.set(nodes.get(nodes.size() - 1), "next", first);
    }
    return answer -> {
      Originals originals = new Originals(quirks.contains(Plan.Quirk.DEEP_COPY) ? first : null);
      Object result =
          Server.timed(
              () ->
                  method.invoke(
                      Modifier.isStatic(method.getModifiers()) ? null : new Members(type).create(),
                      scene.arguments()));
      originals.requireCopied(result);
      if (scene.report() != null) {
        answer.accept(scene.report().apply(result));
      } else if (quirks.contains(Plan.Quirk.PREFIX)) {
        writePrefix(first, (int) result, answer);
      } else {
        values.encode(
            method.getReturnType() == void.class ? scene.subject() : result, answerType(), answer);
      }
    };
  }

  private static void writePrefix(Object array, int count, Consumer<String> answer) {
    if (count < 0 || count > Array.getLength(array)) {
      throw Driver.wrong("it returns " + count + " for an array of " + Array.getLength(array));
    }
    Values values = new Values();
    Values.writeList(
        IntStream.range(0, count)::iterator,
        (Integer i) -> values.encode(Array.get(array, i), Object.class, answer),
        answer);
  }
}
