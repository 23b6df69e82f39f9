package kit.problem.leetcode.shape;

import java.util.Iterator;
import java.util.Optional;
import java.util.function.Consumer;
import kit.problem.leetcode.literal.Literal;

/** A class of plain data, such as Interval or Employee: the list of its fields, in their order. */
record PlainData(Members members) implements Shape {
  static Optional<Shape> of(Members members) {
    boolean known = members.has("start", "end") || members.has("id", "importance", "subordinates");
    return known ? Optional.of(new PlainData(members)) : Optional.empty();
  }

  @Override
  public Object build(Literal literal) {
    if (literal.size() != members.names().size()) {
      throw literal.mismatch("a list of " + members.names());
    }
    Object tuple = members.create();
    Iterator<Literal> items = literal.iterator();
    JavaValues values = new JavaValues();
    members
        .names()
        .forEach(
            name -> members.set(tuple, name, values.decode(items.next(), members.typeOf(name))));
    return tuple;
  }

  @Override
  public void write(Object tuple, Consumer<String> out) {
    if (tuple == null) {
      out.accept("null");
    } else {
      JavaValues.writeList(
          members.names(),
          name -> new JavaValues().encode(members.get(tuple, name), members.typeOf(name), out),
          out);
    }
  }
}
