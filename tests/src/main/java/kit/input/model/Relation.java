package kit.input.model;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import kit.input.model.Expr.Constant;

/**
 * A comparison that holds for every value of its indices.
 *
 * @param conditions it holds only where all of these do
 */
public record Relation(Expr left, Sign sign, Expr right, List<Relation> conditions)
    implements Rule {
  public enum Sign {
    AT_MOST("<="),
    LESS("<"),
    EQUAL("="),
    UNEQUAL("!=");

    public final String text;

    Sign(String text) {
      this.text = text;
    }
  }

  /** The sign is as it is typed. */
  public static Relation of(Expr left, String sign, Expr right) {
    if (sign.startsWith(">")) return of(right, sign.replace('>', '<'), left);
    Sign typed =
        Stream.of(Sign.values())
            .filter(each -> each.text.equals(sign))
            .findAny()
            .orElse(Sign.EQUAL);
    return new Relation(left, typed, right, List.of());
  }

  public Relation onlyIf(List<Relation> others) {
    return new Relation(left, sign, right, others);
  }

  /** All parts of both sides. */
  public Stream<Expr> all() {
    return Stream.concat(left.all(), right.all());
  }

  public Stream<Term> terms() {
    return Stream.concat(left.terms(), right.terms());
  }

  /** Whether it can hold, given what each term may be. */
  public boolean isPossible(Function<Expr, Range> leaves) {
    Range one = left.range(leaves);
    Range other = right.range(leaves);
    return switch (sign) {
      case AT_MOST -> one.least().compareTo(other.most()) <= 0;
      case LESS -> one.least().compareTo(other.most()) < 0;
      case EQUAL -> !one.and(other).isEmpty();
      case UNEQUAL -> !one.isPoint() || !other.isPoint() || one.and(other).isEmpty();
    };
  }

  /** Whether its conditions are sure to hold. */
  boolean applies(Function<Expr, Range> leaves) {
    for (Relation condition : conditions) {
      if (condition.opposite().isPossible(leaves)) return false;
    }
    return true;
  }

  private Relation opposite() {
    return switch (sign) {
      case AT_MOST -> of(left, ">", right);
      case LESS -> of(left, ">=", right);
      case EQUAL -> of(left, "!=", right);
      case UNEQUAL -> of(left, "=", right);
    };
  }

  /** The least by which its sides can differ. */
  Range step() {
    int decimals =
        all()
            .mapToInt(
                part ->
                    part instanceof Term term
                        ? term.variable().decimals()
                        : part instanceof Constant number ? number.value().scale() : 0)
            .max()
            .orElse(0);
    return Range.of(
        sign == Sign.LESS ? BigDecimal.ONE.movePointLeft(Math.max(0, decimals)) : BigDecimal.ZERO);
  }

  /** The formula in lone variables that these relations give as the most of a term, if any. */
  public static Optional<Expr> ceiling(Term term, List<Relation> relations) {
    for (Relation each : relations) {
      if (each.sign == Sign.UNEQUAL
          || !each.conditions.isEmpty()
          || !(each.left instanceof Term own)
          || !own.isLike(term)) continue;
      List<Term> above =
          each.right.terms().filter(other -> other.lastFree() >= term.lastFree()).toList();
      if (above.isEmpty() && each.right.terms().findAny().isPresent()) {
        return Optional.of(each.sign == Sign.LESS ? each.right.plus(-1) : each.right);
      }
      if (each.right instanceof Term mate) {
        Optional<Expr> further =
            ceiling(mate, relations.stream().filter(other -> other != each).toList());
        if (further.isPresent()) return further;
      }
    }
    return Optional.empty();
  }

  @Override
  public String toString() {
    String own = left + " " + sign.text + " " + right;
    return conditions.isEmpty()
        ? own
        : conditions.stream()
            .map(Relation::toString)
            .collect(joining(" and ", "if ", " then " + own));
  }
}
