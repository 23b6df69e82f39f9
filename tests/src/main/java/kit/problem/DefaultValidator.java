package kit.problem;

import java.math.BigDecimal;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import kit.base.BadInput;
import kit.base.Text;
import kit.problem.compare.AnyOrder;
import kit.problem.compare.Comparison;
import kit.problem.compare.Numbers;
import kit.problem.compare.Tolerance;

/** The comparison that the flags of a package's default validator stand for. */
final class DefaultValidator {
  private DefaultValidator() {}

  static Comparison of(List<String> flags, Object where) {
    Comparison.Spacing spacing = Comparison.Spacing.TOKENS;
    boolean ignoreCase = true;
    Optional<Tolerance> tolerance = Optional.empty();
    for (Iterator<String> rest = flags.iterator(); rest.hasNext(); ) {
      String flag = rest.next();
      if (flag.equals("case_sensitive")) {
        ignoreCase = false;
      } else if (flag.equals("space_change_sensitive")) {
        spacing = Comparison.Spacing.SENSITIVE;
      } else if (flag.matches("float_(absolute_|relative_)?tolerance")) {
        String value = rest.hasNext() ? rest.next() : "";
        if (!Numbers.isNumber(value) || value.startsWith("-")) {
          throw new BadInput(
              where, "found '" + Text.show(value) + "' after " + flag + ", expected a number");
        }
        Tolerance old = tolerance.orElse(Tolerance.of("0"));
        BigDecimal absolute = flag.contains("relative") ? old.absolute() : new BigDecimal(value);
        BigDecimal relative = flag.contains("absolute") ? old.relative() : new BigDecimal(value);
        tolerance = Optional.of(new Tolerance(absolute, relative, true));
      } else {
        throw new BadInput(
            where,
            "found the flag '" + Text.show(flag) + "', which the default validator does not know");
      }
    }
    return new Comparison(spacing, ignoreCase, tolerance, AnyOrder.NOWHERE);
  }
}
