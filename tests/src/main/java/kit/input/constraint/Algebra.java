package kit.input.constraint;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import kit.input.model.Expr;
import kit.input.model.Expr.Constant;
import kit.input.model.Expr.Operation;
import kit.input.model.Expr.Sum;
import kit.input.model.Operator;
import kit.input.model.Range;
import kit.input.model.Relation;
import kit.input.model.Rule;
import kit.input.model.Term;
import kit.input.model.Variable;

/**
 * Puts the parts of a formula together, and refuses what has no meaning.
 *
 * @param called whether they are LeetCode's
 */
record Algebra(boolean leetCode) {
  private static boolean isText(Expr expr) {
    return expr instanceof Term term && term.isText();
  }

  private static boolean isCharacter(Expr expr) {
    return expr instanceof Expr.Symbol
        || expr instanceof Term term && term.is(Variable.Type.CHARACTER);
  }

  void relate(Expr left, String sign, Expr right, List<Rule> relations) {
    boolean alike =
        isText(left) && isText(right) && !sign.matches("[<>]=?")
            || isCharacter(left) && isCharacter(right);
    Relation relation =
        alike
            ? Relation.of(left, sign, right)
            : exact(Relation.of(number(left), sign, number(right)));
    // The arguments of two methods are never given together.
    long methods =
        relation
            .terms()
            .map(Term::variable)
            .filter(each -> each.name().contains(".") && each.term().lastFree() == 0)
            .map(each -> each.name().replaceFirst("\\..*", ""))
            .distinct()
            .count();
    if (methods < 2 && !(left.equals(right) && sign.startsWith("="))) relations.add(relation);
  }

  /**
   * In arithmetic a list stands for its items. LeetCode's authors mean a bare one's length at
   * times.
   */
  Expr number(Expr expr) {
    NotUnderstood.unless(!(expr instanceof Expr.Symbol));
    if (!(expr instanceof Term term)) return expr;
    NotUnderstood.unless(!leetCode || !term.isList() || !term.equals(term.variable().term()));
    NotUnderstood.unless(
        term.variable().type() != Variable.Type.CHARACTER
            && term.variable().type() != Variable.Type.BOOLEAN);
    return term.innermost();
  }

  List<Expr> combine(List<Expr> left, Operator operator, List<Expr> right) {
    return left.stream()
        .flatMap(one -> right.stream().map(other -> combine(number(one), operator, number(other))))
        .toList();
  }

  /** Between two numbers, a division is exact. */
  private static Expr combine(Expr left, Operator operator, Expr right) {
    if (operator == Operator.DIVIDE && left instanceof Constant a && right instanceof Constant b) {
      NotUnderstood.unless(b.value().signum() != 0);
      return constant(a.value().divide(b.value(), MathContext.DECIMAL128));
    }
    Expr result = left.with(operator, right);
    return result instanceof Constant number ? constant(number.value()) : result;
  }

  static Expr constant(BigDecimal value) {
    if (value.precision() - value.scale() > Range.MAX_EXPONENT + 1
        || value.scale() > Range.MAX_EXPONENT) {
      throw new TooLarge("a number past the limit of 10^" + Range.MAX_EXPONENT);
    }
    return new Constant(
        Range.of(
            value.setScale(
                value.scale() <= 0 ? 0 : Math.max(0, value.stripTrailingZeros().scale()))));
  }

  Expr absolute(Expr value) {
    return number(value).with(Operator.ABS, Expr.of(0));
  }

  /** Of a list, or of the rounds of the repeat that lies so many steps out from a value. */
  static Expr count(Expr counted, int outward) {
    if (!(counted instanceof Term term)) throw new NotUnderstood();
    if (term.isList() && !term.isText() && outward == 1) return term.length();
    NotUnderstood.unless(outward > 0 && outward <= term.subscripts().size());
    return term.upTo(term.subscripts().size() - outward).length();
  }

  /** Over the whole input, or over the innermost list alone. */
  static Expr sum(Expr item, boolean innermost) {
    Term deepest =
        item.terms()
            .max(Comparator.comparing(term -> term.subscripts().size()))
            .orElseThrow(NotUnderstood::new);
    int last = deepest.lastFree();
    NotUnderstood.unless(last >= 0 && IntStream.range(0, last).allMatch(deepest::isFree));
    return new Sum(
        item,
        IntStream.rangeClosed(innermost ? last : 0, last)
            .mapToObj(depth -> deepest.upTo(depth).length())
            .toList());
  }

  /** The same without a division that would round, as in a comparison it is exact. */
  private static Relation exact(Relation relation) {
    boolean whole = relation.terms().allMatch(term -> term.variable().decimals() == 0);
    boolean ceiling =
        relation.sign() == Relation.Sign.AT_MOST
            && !divides(relation.left())
            && mayRoundDown(relation.right());
    if (!divides(relation.left()) && !divides(relation.right()) || whole && ceiling) {
      return relation;
    }
    Fraction left = Fraction.of(relation.left());
    Fraction right = Fraction.of(relation.right());
    return new Relation(
        left.times(right.below()), relation.sign(), right.times(left.below()), List.of());
  }

  private static boolean divides(Expr expr) {
    return expr.all()
        .anyMatch(
            part -> part instanceof Operation operation && operation.operator() == Operator.DIVIDE);
  }

  /**
   * A whole number is at most a quotient that is not negative just if it is at most the whole part
   * of it.
   */
  private static boolean mayRoundDown(Expr most) {
    if (!(most instanceof Operation operation) || !divides(most)) return true;
    if (operation.operator() == Operator.MIN || operation.operator() == Operator.MAX) {
      return operation.parts().stream().allMatch(Algebra::mayRoundDown);
    }
    return operation.operator() == Operator.DIVIDE
        && operation.parts().stream().noneMatch(Algebra::divides)
        && operation
            .all()
            .noneMatch(
                part ->
                    part instanceof Operation minus
                        && minus.operator() == Operator.MINUS
                        && !(minus.right() instanceof Constant));
  }

  /** A formula with no division in it, over a number above 0. */
  private record Fraction(Expr above, BigDecimal below) {
    static Fraction of(Expr expr) {
      if (!divides(expr)) return new Fraction(expr, BigDecimal.ONE);
      if (!(expr instanceof Operation operation)) throw new NotUnderstood();
      Fraction left = of(operation.left());
      if (operation.operator() == Operator.DIVIDE) {
        if (!(operation.right() instanceof Constant by) || by.value().signum() <= 0) {
          throw new NotUnderstood();
        }
        return new Fraction(left.above, left.below.multiply(by.value()));
      }
      Fraction right = of(operation.right());
      NotUnderstood.unless(
          !List.of(Operator.REMAINDER, Operator.POWER, Operator.QUOTIENT)
              .contains(operation.operator()));
      Expr above =
          operation.operator() == Operator.TIMES
              ? left.above.with(Operator.TIMES, right.above)
              : left.times(right.below).with(operation.operator(), right.times(left.below));
      return new Fraction(above, left.below.multiply(right.below));
    }

    Expr times(BigDecimal factor) {
      return factor.compareTo(BigDecimal.ONE) == 0
          ? above
          : constant(factor).with(Operator.TIMES, above);
    }
  }

  /** What |x| means: the length of a string or a list, or an absolute value. */
  Expr barred(Expr inner) {
    return inner instanceof Term term
            && (term.isText() || term.isList() && term.equals(term.variable().term()))
        ? term.length()
        : absolute(inner);
  }

  static Expr floor(Expr value) {
    if (value instanceof Constant own) return constant(own.value().setScale(0, RoundingMode.FLOOR));
    NotUnderstood.unless(
        value instanceof Operation operation
            && operation.operator() == Operator.DIVIDE
            && operation.parts().stream().noneMatch(Algebra::divides));
    return value.parts().get(0).with(Operator.QUOTIENT, value.parts().get(1));
  }
}
