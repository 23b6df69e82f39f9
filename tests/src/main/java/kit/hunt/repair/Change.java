package kit.hunt.repair;

/**
 * A small edit of the source, by its offsets.
 *
 * @param site what is switched, where many changes are compiled into one program
 */
record Change(int start, int end, String text, Span site) {
  /** How a site is switched. */
  enum Form {
    EXPRESSION,
    STATEMENT,
    /** An expression in the head of a for loop, where no if may stand. */
    STEP,
    /** It changes a type, so no switch can do it. */
    DECLARATION
  }

  record Span(int start, int end, Form form) {}

  String appliedTo(String source) {
    return appliedTo(source, 0, source.length());
  }

  /** Only this part of the source, which has the edit in it. */
  String appliedTo(String source, int from, int to) {
    return source.substring(from, start) + text + source.substring(end, to);
  }
}
