package kit.input.constraint;

/** Ends the reading of a line that is not understood. */
public final class NotUnderstood extends RuntimeException {
  private static final long serialVersionUID = 1;

  public NotUnderstood() {
    this(null);
  }

  /** The advice says what would be understood; or is null. */
  NotUnderstood(String advice) {
    super(advice, null, false, false);
  }

  static void unless(boolean condition) {
    if (!condition) throw new NotUnderstood();
  }
}
