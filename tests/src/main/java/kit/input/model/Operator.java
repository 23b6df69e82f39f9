package kit.input.model;

/** The arithmetic of constraints. Whole numbers are divided as Java divides them. */
public enum Operator {
  PLUS("+", 0),
  MINUS("-", 0),
  TIMES("*", 1),
  DIVIDE("/", 1),
  REMAINDER("%", 1),
  POWER("^", 2),
  MIN("min", 3),
  MAX("max", 3),
  /** A division that is meant to round down. */
  QUOTIENT("div", 3),
  /** It ignores its second operand. */
  ABS("abs", 3);

  /** The level of those that are written as functions. */
  public static final int FUNCTION = 3;

  public final String sign;

  /** The higher, the tighter it binds. */
  public final int level;

  Operator(String sign, int level) {
    this.sign = sign;
    this.level = level;
  }
}
