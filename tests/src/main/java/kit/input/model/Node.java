package kit.input.model;

import java.util.List;
import java.util.stream.Stream;
import kit.input.model.Expr.Constant;

/** A piece of an input's format. */
public sealed interface Node {
  /** What it is directly made of. */
  default List<Node> parts() {
    return List.of();
  }

  /** Itself, and its parts at any depth. */
  default Stream<Node> all() {
    return Stream.concat(Stream.of(this), parts().stream().flatMap(Node::all));
  }

  /** Those that are written, in order. */
  default Stream<Variable> variables() {
    return all().filter(Value.class::isInstance).map(node -> ((Value) node).variable()).distinct();
  }

  record Value(Variable variable) implements Node {}

  /** A number or a word that stands for itself. */
  record Word(String text) implements Node {}

  /** With no parts, it is a blank line. */
  record Line(List<Node> parts) implements Node {}

  /** A blank line that the last round of a repeat does not have. */
  record Gap() implements Node {}

  /** What ends a repeat. */
  enum End {
    COUNT,
    FILE,
    BLANK_LINE,
    MARK,
    LINE,
    /** A string or a LeetCode list shows where it ends. */
    ITSELF
  }

  /**
   * Some parts, once for each index along an axis.
   *
   * @param first and last are the indices at its ends; the last is null unless it ends by a count
   * @param mark the line that ends it, if one does
   */
  record Repeat(Axis axis, End end, Expr first, Expr last, String mark, List<Node> parts)
      implements Node {
    /** A string, or a list as LeetCode writes it. */
    public Repeat(Axis axis, Node item) {
      this(axis, End.ITSELF, Expr.of(axis.first()), null, "", List.of(item));
    }

    public Expr count() {
      return first instanceof Constant from
          ? last.plus(1 - from.value().longValue())
          : last.with(Operator.MINUS, first).plus(1);
    }
  }

  /** One of its parts. The variable tells which, counted from 0. */
  record OneOf(Variable form, List<Node> parts) implements Node {}

  /** Of a LeetCode method or constructor, with its arguments. */
  record Call(String name, List<Node> parts) implements Node {}
}
