package kit.problem.leetcode.convention;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.List;
import java.util.Optional;
import kit.base.Candidates;
import kit.exec.run.child.Server;
import kit.problem.leetcode.literal.Literal;
import kit.problem.leetcode.literal.Misfit;
import kit.problem.leetcode.shape.JavaValues;
import kit.problem.leetcode.shape.Members;
import kit.problem.leetcode.shape.Originals;

/** A codec: the answer is what comes of decoding what was encoded. */
record RoundTrip(Class<?> type, Method encode, Method decode) implements Api {
  static Optional<Api> of(Class<?> type) {
    return method(type, "serialize|encode")
        .flatMap(
            encode ->
                method(type, "deserialize|decode")
                    .map(decode -> new RoundTrip(type, encode, decode)));
  }

  private static Optional<Method> method(Class<?> type, String names) {
    List<Method> named =
        Api.methods(type).stream()
            .filter(method -> method.getName().matches(names) && method.getParameterCount() == 1)
            .toList();
    return Candidates.prefer(named, method -> Modifier.isPublic(method.getModifiers())).stream()
        .findFirst();
  }

  @Override
  public int arity(List<Literal> values) {
    return 1;
  }

  @Override
  public List<Type> signature() {
    return List.of(encode.getGenericParameterTypes()[0], decode.getGenericReturnType());
  }

  @Override
  public Job bind(Case input) {
    if (input.values().size() != 1) {
      throw new Misfit("found " + input.values().size() + " values, expected one to encode");
    }
    JavaValues values = new JavaValues();
    Object plain = Api.arguments(encode, input.values(), values)[0];
    return answer -> {
      Originals originals = new Originals(JavaValues.isNode(answerType()) ? plain : null);
      Object result =
          Server.timed(
              () -> {
                Object encoder = new Members(type).create();
                Object encoded = encode.invoke(encoder, plain);
                // A shortener of strings has to remember them. Any other code has to speak for
                // itself.
                return decode.invoke(
                    plain instanceof String ? encoder : new Members(type).create(), encoded);
              });
      originals.requireOthers(result);
      values.encode(result, answerType(), answer);
    };
  }
}
