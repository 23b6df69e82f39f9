package kit.input.constraint;

/** A formula past one of the kit's limits. */
public final class TooLarge extends RuntimeException {
  private static final long serialVersionUID = 1;

  TooLarge(String what) {
    super(what);
  }
}
