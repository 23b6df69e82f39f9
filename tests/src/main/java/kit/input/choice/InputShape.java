package kit.input.choice;

/** The shapes of input that a jury tries, those that break the most programs first. */
public enum InputShape {
  MOST("all at the upper bound"),
  RISING("rising"),
  RANDOM("random"),
  FALLING("falling"),
  ZERO("all zero"),
  MISMATCH("a repeat with a mismatch at its end"),
  LEAST("all at the lower bound"),
  PATH("a path"),
  STAR("a star"),
  ALTERNATING("two values in turn"),
  EQUAL("all equal"),
  WIDEST("the widest ranges"),
  SQUARE("a square, or a complete graph"),
  FLAT("the first length least"),
  BLOCKS("a block of one value, then one of another"),
  FEW_BLOCKS("two such blocks, with the first length least"),
  MANY("the most test cases"),
  WRAPPED("a target that an int sum wraps to");

  private final String words;

  InputShape(String words) {
    this.words = words;
  }

  @Override
  public String toString() {
    return words;
  }
}
