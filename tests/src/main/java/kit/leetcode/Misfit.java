package kit.leetcode;

/** A case that the solution cannot be called with: no fault of the solution. */
final class Misfit extends RuntimeException {
  /** How the driver's report of one begins. */
  static final String MARK = Misfit.class.getName() + ": ";

  private static final long serialVersionUID = 1;

  Misfit(String cause) {
    super(cause);
  }
}
