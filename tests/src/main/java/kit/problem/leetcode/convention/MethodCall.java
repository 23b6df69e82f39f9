package kit.problem.leetcode.convention;

import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import kit.exec.run.child.Objection;
import kit.exec.run.child.Server;
import kit.problem.leetcode.literal.Literal;
import kit.problem.leetcode.shape.JavaValues;
import kit.problem.leetcode.shape.Members;
import kit.problem.leetcode.shape.Originals;

/** One call of one method on a new object. A void method's answer is its first argument. */
public record MethodCall(Class<?> type, Method method, Set<Target.Quirk> quirks) implements Api {
  @Override
  public int arity(List<Literal> values) {
    return CallArguments.arity(method.getGenericParameterTypes(), values);
  }

  @Override
  public List<Type> signature() {
    List<Type> types = new ArrayList<>(List.of(method.getGenericParameterTypes()));
    boolean inPlace = method.getReturnType() == void.class || quirks.contains(Target.Quirk.PREFIX);
    types.add(inPlace ? types.get(0) : method.getGenericReturnType());
    return types;
  }

  @Override
  public Job bind(Case input) {
    JavaValues values = new JavaValues();
    CallArguments call = CallArguments.of(method, input, values);
    Object first = call.arguments()[0];
    if (quirks.contains(Target.Quirk.CIRCULAR) && first != null) {
      Members members = new Members(first.getClass());
      List<Object> nodes = members.reachable(first);
      members.set(nodes.get(nodes.size() - 1), "next", first);
    }
    return answer -> {
      Originals originals = new Originals(quirks.contains(Target.Quirk.DEEP_COPY) ? first : null);
      Object result =
          Server.timed(
              () ->
                  method.invoke(
                      Modifier.isStatic(method.getModifiers()) ? null : new Members(type).create(),
                      call.arguments()));
      originals.requireCopied(result);
      if (call.report() != null) {
        answer.accept(call.report().apply(result));
      } else if (quirks.contains(Target.Quirk.PREFIX)) {
        writePrefix(first, (int) result, answer);
      } else {
        values.encode(
            method.getReturnType() == void.class ? call.subject() : result, answerType(), answer);
      }
    };
  }

  private static void writePrefix(Object array, int count, Consumer<String> answer) {
    if (count < 0 || count > Array.getLength(array)) {
      throw Objection.wrong("it returns " + count + " for an array of " + Array.getLength(array));
    }
    JavaValues values = new JavaValues();
    JavaValues.writeList(
        IntStream.range(0, count)::iterator,
        (Integer i) -> values.encode(Array.get(array, i), Object.class, answer),
        answer);
  }
}
