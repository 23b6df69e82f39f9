package kit.problem.leetcode.shape;

import java.lang.reflect.Type;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import kit.problem.compare.Numbers;
import kit.problem.leetcode.literal.Literal;

/**
 * Turns literals into numbers, booleans, characters and strings. None is taken for another kind.
 */
public final class Scalars {
  /** Each gives null, or throws, for a literal that does not fit. */
  private static final Map<Type, Function<Literal, Object>> DECODERS = new HashMap<>();

  static {
    add(int.class, Integer.class, Scalars::toInt);
    add(long.class, Long.class, Scalars::toLong);
    add(short.class, Short.class, literal -> new BigDecimal(literal.toString()).shortValueExact());
    add(byte.class, Byte.class, literal -> new BigDecimal(literal.toString()).byteValueExact());
    add(
        double.class,
        Double.class,
        literal ->
            Numbers.isNumber(literal.toString()) ? Double.valueOf(literal.toString()) : null);
    add(
        float.class,
        Float.class,
        literal -> Numbers.isNumber(literal.toString()) ? Float.valueOf(literal.toString()) : null);
    add(
        boolean.class,
        Boolean.class,
        literal -> literal.is("true") || literal.is("false") ? literal.is("true") : null);
    add(
        char.class,
        Character.class,
        literal ->
            literal.isString() && literal.string().length() == 1
                ? literal.string().charAt(0)
                : null);
    DECODERS.put(String.class, literal -> literal.isString() ? literal.string() : null);
  }

  private Scalars() {}

  private static void add(Type plain, Type boxed, Function<Literal, Object> decoder) {
    DECODERS.put(plain, decoder);
    DECODERS.put(boxed, decoder);
  }

  static boolean isScalar(Type type) {
    return DECODERS.containsKey(type);
  }

  public static Object decode(Literal literal, Type type) {
    try {
      Object value = isScalar(type) ? DECODERS.get(type).apply(literal) : null;
      if (value != null) return value;
    } catch (ArithmeticException | NumberFormatException e) {
      throw literal.mismatch(JavaValues.name(type));
    }
    throw literal.mismatch(JavaValues.name(type));
  }

  /** Problems about bits write an int as all 32 of them. */
  private static Object toInt(Literal literal) {
    boolean bits = literal.end() - literal.start() == Integer.SIZE;
    return bits
        ? Integer.parseUnsignedInt(literal.toString(), 2)
        : Math.toIntExact(toLong(literal));
  }

  private static long toLong(Literal literal) {
    try {
      return Long.parseLong(literal.text(), literal.start(), literal.end(), 10);
    } catch (NumberFormatException notPlain) {
      return new BigDecimal(literal.toString()).longValueExact();
    }
  }
}
