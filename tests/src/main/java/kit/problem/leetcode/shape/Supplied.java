package kit.problem.leetcode.shape;

import java.lang.reflect.Constructor;
import java.util.Optional;
import java.util.function.Consumer;
import kit.problem.leetcode.literal.Literal;
import kit.problem.leetcode.literal.Misfit;

/**
 * A hidden API, such as MountainArray: its file in types/ has one constructor, from the literal.
 */
record Supplied(Constructor<?> constructor) implements Shape {
  static Optional<Shape> of(Members members) {
    return members.has("hidden")
        ? Optional.of(new Supplied(members.type().getDeclaredConstructors()[0]))
        : Optional.empty();
  }

  @Override
  public Object build(Literal literal) {
    constructor.setAccessible(true);
    Object hidden = new JavaValues().decode(literal, constructor.getGenericParameterTypes()[0]);
    return Members.reflect(() -> constructor.newInstance(hidden));
  }

  @Override
  public void write(Object value, Consumer<String> out) {
    throw new Misfit(
        "the answer is what happens to a " + constructor.getName() + ", which the kit cannot see");
  }
}
