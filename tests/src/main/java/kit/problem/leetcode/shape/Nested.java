package kit.problem.leetcode.shape;

import java.util.ArrayList;
import java.util.Optional;
import java.util.function.Consumer;
import kit.problem.leetcode.literal.Literal;

/** The supplied NestedInteger: a number, or a list of more. */
record Nested(Members members) implements Shape {
  static Optional<Shape> of(Members members) {
    return members.has("integer", "list") ? Optional.of(new Nested(members)) : Optional.empty();
  }

  @Override
  public Object build(Literal literal) {
    Object nested = members.create();
    if (literal.isList()) {
      members.set(
          nested, "list", new ArrayList<>(literal.items().stream().map(this::build).toList()));
    } else {
      members.set(nested, "integer", Scalars.decode(literal, int.class));
    }
    return nested;
  }

  @Override
  public void write(Object nested, Consumer<String> out) {
    if (nested == null) {
      out.accept("null");
    } else if (members.get(nested, "integer") != null) {
      out.accept(members.get(nested, "integer").toString());
    } else {
      JavaValues.writeList(members.nodes(nested, "list"), item -> write(item, out), out);
    }
  }
}
