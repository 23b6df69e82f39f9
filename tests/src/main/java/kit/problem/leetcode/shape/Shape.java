package kit.problem.leetcode.shape;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import kit.problem.leetcode.literal.Literal;

/** How the objects of one of LeetCode's classes are written as literals. */
interface Shape {
  /** Each gives the shape of a class that it knows. The first to do so counts. */
  List<Function<Members, Optional<Shape>>> ALL =
      List.of(
          NeighbourLists::of,
          ManyChildren::of,
          Multilevel::of,
          LevelOrder::of,
          Nested::of,
          PlainData::of,
          Supplied::of);

  Object build(Literal literal);

  void write(Object value, Consumer<String> out);

  static Optional<Shape> of(Class<?> type) {
    if (type.getModule().isNamed() || type.isArray() || type.isPrimitive()) return Optional.empty();
    Members members = new Members(type);
    return ALL.stream().flatMap(kind -> kind.apply(members).stream()).findFirst();
  }
}
