package kit.input.model;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.function.Function;
import kit.input.model.Expr.Letter;
import kit.input.model.Expr.Round;

/**
 * A term at one place, which gives its indices their values. Another term of the same relation has
 * its place from those.
 *
 * @param outer gives values to more indices; or null
 */
record Frame(Term term, int[] at, Frame outer) {
  /** In which no index has a value. */
  static final Frame NONE = new Frame(null, Values.TOP, null);

  /** The value of a letter or a round, or null. */
  Integer number(Expr index) {
    for (int depth = 0; depth < at.length; depth++) {
      if (at[depth] == Values.ANY) continue;
      Axis axis = term.variable().axes().get(depth);
      if (index instanceof Round round && round.axis() == axis) return axis.first(at) + at[depth];
      if (index instanceof Letter letter
          && term.subscripts().get(depth) instanceof Letter own
          && own.name() == letter.name()) {
        return axis.first(at) + at[depth] - own.shift() + letter.shift();
      }
    }
    return outer == null ? null : outer.number(index);
  }

  /** The place of a term, with ANY for what is not known. Null if it lies outside its list. */
  int[] locate(Term other, Values values, Function<Expr, Range> leaves) {
    int[] place = new int[other.subscripts().size()];
    for (int depth = 0; depth < place.length; depth++) {
      Expr subscript = other.subscripts().get(depth);
      Integer number = other.isFree(depth) ? number(subscript) : whole(subscript.range(leaves));
      if (number == null) {
        place[depth] = Values.ANY;
        continue;
      }
      Axis axis = other.variable().axes().get(depth);
      place[depth] = number - axis.first(place);
      BigDecimal length = values.get(axis.length(), Arrays.copyOf(place, depth));
      if (place[depth] < 0 || length != null && place[depth] >= length.intValue()) return null;
    }
    return place;
  }

  private static Integer whole(Range range) {
    return range.isPoint() ? range.least().intValue() : null;
  }
}
