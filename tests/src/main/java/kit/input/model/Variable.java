package kit.input.model;

import java.util.List;
import kit.input.model.Expr.Round;

/** A name in an input, which has a value at each place of the lists around it. */
public final class Variable {
  /** Each value is kept as a number: a character as its code, and a boolean as 0 or 1. */
  public enum Type {
    WHOLE(Range.ALL),
    INT(Range.of(Integer.MIN_VALUE, Integer.MAX_VALUE)),
    LONG(Range.of(Long.MIN_VALUE, Long.MAX_VALUE)),
    DIGIT(Range.of(0, 9)),
    FRACTION(Range.ALL),
    CHARACTER(Range.of(0, Character.MAX_VALUE)),
    BOOLEAN(Range.of(0, 1)),
    /** A node of a list or a tree, given by its value. */
    NODE(Range.ALL),
    /** Of a list, a string or a repeat. It is not written. */
    LENGTH(Range.of(0).orMore()),
    /** Which of several forms a line has. It is not written either. */
    FORM(Range.ALL);

    final Range range;

    Type(Range range) {
      this.range = range;
    }

    public boolean isWhole() {
      return this == WHOLE || this == INT || this == LONG || this == DIGIT;
    }
  }

  private final String name;
  private final Type type;
  private final int decimals;
  private final List<Axis> axes;
  private Axis measured;
  private String label;

  /** The axes are those of the lists around it, the outermost first. */
  public Variable(String name, Type type, int decimals, List<Axis> axes) {
    this.name = name;
    this.type = type;
    this.decimals = decimals;
    this.axes = List.copyOf(axes);
    if (type != Type.LENGTH && type != Type.FORM) axes.forEach(axis -> axis.nameAfter(this));
  }

  static Variable lengthOf(Axis axis, List<Axis> outer) {
    Variable length = new Variable("", Type.LENGTH, 0, outer);
    length.measured = axis;
    return length;
  }

  public String name() {
    return name;
  }

  public Type type() {
    return type;
  }

  public int decimals() {
    return decimals;
  }

  public List<Axis> axes() {
    return axes;
  }

  /** Of a length: what it is the length of. */
  public Axis measured() {
    return measured;
  }

  /** What its bare name stands for: one value, or a list that the format has with dots. */
  public Term term() {
    return new Term(this, axes.stream().takeWhile(Axis::isBlock).<Expr>map(Round::new).toList());
  }

  /** Its value in whichever round each list around it has come to. */
  public Term current() {
    return new Term(this, axes.stream().<Expr>map(Round::new).toList());
  }

  @Override
  public String toString() {
    return name;
  }

  /** What a report calls it, as "n" or "the length of s". */
  String label() {
    if (label == null) label = measured == null ? name : measured.label();
    return label;
  }

  /**
   * Tells it from the others, and is the same in every run. Parameters of one name in several
   * methods share it.
   */
  int number() {
    return label().substring(label().indexOf('.') + 1).hashCode();
  }
}
