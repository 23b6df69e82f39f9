package kit.base;

/**
 * A wrong call or a broken file. The message is one line: where, what was found, what is wanted.
 */
public final class BadInput extends RuntimeException {
  private static final long serialVersionUID = 1;

  public BadInput(Object where, String cause) {
    super(where + ": " + cause);
  }
}
