package kit.input.model;

import java.util.List;

/** What the items of a list, a string or a repeat lie along. */
public final class Axis {
  /** How the items are written. */
  public enum Style {
    /** The lines of a block that is repeated. Its variables need no subscript for it. */
    BLOCK,
    /** The same, where each round is a test case. */
    CASES,
    /** Lines whose variables have a subscript. */
    ROWS,
    /** Side by side in a line. */
    SPACED,
    /** The same, with no blanks between them. */
    GLUED,
    /** The characters of a string. */
    WORD,
    /** Those of a string that takes the rest of its line. */
    PHRASE,
    /** LeetCode's ways, from here on. */
    QUOTED,
    BRACKETS,
    LINKED,
    BINARY_TREE,
    ANY_TREE,
    /** The calls of a design problem. */
    CALLS;

    public boolean isText() {
      return this == WORD || this == PHRASE || this == QUOTED;
    }

    public boolean isTree() {
      return this == BINARY_TREE || this == ANY_TREE;
    }

    public boolean isLeetCodes() {
      return compareTo(QUOTED) >= 0;
    }
  }

  private final Style style;
  private final String letter;
  private final int first;
  private final int slope;
  private final Variable length;
  private Variable holder;

  /**
   * @param first the index of the first item
   * @param slope by how much that rises from one row to the next, as in a triangle
   */
  public Axis(Style style, List<Axis> outer, String letter, int first, int slope) {
    this.style = style;
    this.letter = letter;
    this.first = first;
    this.slope = slope;
    length = Variable.lengthOf(this, outer);
  }

  /** It is known by the first variable that lies directly along it, or else by any within. */
  void nameAfter(Variable variable) {
    if (holder == null || variable.axes().size() < holder.axes().size()) holder = variable;
  }

  public Style style() {
    return style;
  }

  public String letter() {
    return letter;
  }

  public Variable length() {
    return length;
  }

  /** How many lists lie around it. */
  public int depth() {
    return length.axes().size();
  }

  public boolean isBlock() {
    return style == Style.BLOCK || style == Style.CASES || style == Style.CALLS;
  }

  public int first() {
    return first;
  }

  /** The index of the first item, in the row that this place lies in. */
  int first(int[] at) {
    return slope == 0 ? first : first + slope * at[depth() - 1];
  }

  String describeLength(List<Expr> subscripts) {
    if (style == Style.CALLS || holder == null) return style == Style.CALLS ? "calls" : "count()";
    if (isBlock()) {
      long inner = holder.axes().stream().skip(depth() + 1L).filter(Axis::isBlock).count();
      return "count(" + holder + (inner == 0 ? "" : ", " + (inner + 1)) + ")";
    }
    Term list = new Term(holder, subscripts);
    return style.isLeetCodes()
        ? list + ".length"
        : style.isText() ? "|" + list + "|" : "count(" + list + ")";
  }

  /** What a report calls its length. */
  String label() {
    if (style == Style.CALLS || holder == null) {
      return style == Style.CALLS ? "the number of calls" : "the number of lines";
    }
    if (isBlock()) {
      return style == Style.CASES ? "the number of cases" : "the number of lines with " + holder;
    }
    long outer = length.axes().stream().filter(axis -> !axis.isBlock()).count();
    return "the length of " + holder + "[i]".repeat((int) outer);
  }
}
