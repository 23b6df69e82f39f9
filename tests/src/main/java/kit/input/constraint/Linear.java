package kit.input.constraint;

import java.math.BigDecimal;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import kit.input.model.Expr;
import kit.input.model.Expr.Constant;
import kit.input.model.Expr.Operation;
import kit.input.model.Operator;

/** Compares formulas by their form, and so for all values of their variables. */
final class Linear {
  private static final String ONE = "1";

  private Linear() {}

  /** By how much one is more than the other, if that is always the same whole number. */
  static Optional<Long> difference(Expr one, Expr other) {
    Map<String, BigDecimal> factors = new HashMap<>(Map.of(ONE, BigDecimal.ZERO));
    add(one, BigDecimal.ONE, factors);
    add(other, BigDecimal.ONE.negate(), factors);
    BigDecimal rest = factors.remove(ONE);
    boolean same = factors.values().stream().allMatch(factor -> factor.signum() == 0);
    return same && rest.scale() <= 0 && rest.precision() < 18
        ? Optional.of(rest.longValue())
        : Optional.empty();
  }

  private static void add(Expr expr, BigDecimal factor, Map<String, BigDecimal> factors) {
    if (expr instanceof Constant number) {
      factors.merge(ONE, number.value().multiply(factor), BigDecimal::add);
    } else if (expr instanceof Operation sum && sum.operator().level == 0) {
      add(sum.left(), factor, factors);
      add(sum.right(), sum.operator() == Operator.PLUS ? factor : factor.negate(), factors);
    } else if (expr instanceof Operation product
        && product.operator() == Operator.TIMES
        && product.left() instanceof Constant number) {
      add(product.right(), factor.multiply(number.value()), factors);
    } else {
      factors.merge(expr.toString(), factor, BigDecimal::add);
    }
  }
}
