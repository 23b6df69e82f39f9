package kit.input.model;

import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** One side of a relation, a length, or a subscript. Its text is what a user may type. */
public sealed interface Expr
    permits Term, Expr.Constant, Expr.Symbol, Expr.Operation, Expr.Letter, Expr.Round, Expr.Sum {
  /** What it may come to, given what each term, index and sum may be. */
  default Range range(Function<Expr, Range> leaves) {
    return leaves.apply(this);
  }

  /** What it is directly made of. */
  default List<Expr> parts() {
    return List.of();
  }

  /** Its parts at any depth, and then itself. */
  default Stream<Expr> all() {
    return Stream.concat(parts().stream().flatMap(Expr::all), Stream.of(this));
  }

  default Stream<Term> terms() {
    return all().filter(Term.class::isInstance).map(Term.class::cast);
  }

  /** Whether this very object is a part of it. */
  default boolean mentions(Expr part) {
    if (this == part) return true;
    for (Expr own : parts()) {
      if (own.mentions(part)) return true;
    }
    return false;
  }

  /** Two constants become one. */
  default Expr with(Operator operator, Expr other) {
    Expr result = new Operation(operator, this, other);
    return this instanceof Constant && other instanceof Constant
        ? new Constant(result.range(null))
        : result;
  }

  default Expr plus(long number) {
    if (this instanceof Operation sum
        && sum.operator.level == 0
        && sum.right instanceof Constant step) {
      long own = step.value().longValue();
      return sum.left.plus(number + (sum.operator == Operator.PLUS ? own : -own));
    }
    return number == 0
        ? this
        : with(number > 0 ? Operator.PLUS : Operator.MINUS, of(Math.abs(number)));
  }

  static Constant of(long number) {
    return new Constant(Range.of(number));
  }

  /** A number. While an input is made, it may also stand for any of a range. */
  record Constant(Range span) implements Expr {
    private static final int LEAST_ZEROS = 4;

    public BigDecimal value() {
      return span.least();
    }

    @Override
    public Range range(Function<Expr, Range> leaves) {
      return span;
    }

    @Override
    public String toString() {
      BigDecimal bare = value().stripTrailingZeros();
      if (-bare.scale() < LEAST_ZEROS) return value().toPlainString();
      String factor = bare.unscaledValue() + "*";
      return factor.replaceFirst("^(-?)1\\*", "$1") + "10^" + -bare.scale();
    }
  }

  /** A character, which counts as its code. */
  record Symbol(char character) implements Expr {
    @Override
    public Range range(Function<Expr, Range> leaves) {
      return Range.of(character);
    }

    @Override
    public String toString() {
      return "'" + character + "'";
    }
  }

  record Operation(Operator operator, Expr left, Expr right) implements Expr {
    @Override
    public Range range(Function<Expr, Range> leaves) {
      return left.range(leaves).apply(operator, right.range(leaves));
    }

    @Override
    public List<Expr> parts() {
      return List.of(left, right);
    }

    @Override
    public String toString() {
      if (operator.level == Operator.FUNCTION) {
        return operator.sign + "(" + left + (operator == Operator.ABS ? "" : ", " + right) + ")";
      }
      if (operator == Operator.MINUS && left.equals(of(0))) return "-" + operand(right, 1);
      return operand(left, operator.level) + operator.sign + operand(right, operator.level + 1);
    }

    private static String operand(Expr part, int level) {
      boolean bare =
          part instanceof Operation inner
              ? inner.operator.level >= level && inner.operator != Operator.POWER
              : !(part instanceof Constant) || part.toString().matches("[\\d.]+");
      return bare ? part.toString() : "(" + part + ")";
    }
  }

  /** An index that takes each value in turn, such as the i of a_i, or the i+1 of a_{i+1}. */
  record Letter(char name, int shift) implements Expr {
    @Override
    public String toString() {
      return name + (shift == 0 ? "" : "%+d".formatted(shift));
    }
  }

  /** The index that a list or a repeat has come to. */
  record Round(Axis axis) implements Expr {
    @Override
    public String toString() {
      return axis.letter();
    }
  }

  /**
   * The sum of an item over one or more lists.
   *
   * @param lengths of those lists, the outermost first
   */
  record Sum(Expr item, List<Term> lengths) implements Expr {
    @Override
    public List<Expr> parts() {
      return Stream.concat(lengths.stream(), Stream.of(item)).toList();
    }

    /** The term that has a value for each item. */
    Term deepest() {
      return item.terms().max(Comparator.comparing(term -> term.subscripts().size())).orElseThrow();
    }

    /** How many lists lie around it and are not summed over. */
    int depth() {
      return lengths.get(0).subscripts().size();
    }

    @Override
    public String toString() {
      return (depth() == 0 ? "sum(" : "subtotal(") + item + ")";
    }
  }
}
