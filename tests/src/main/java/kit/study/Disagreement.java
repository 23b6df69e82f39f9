package kit.study;

/** A case on which a proof has failed. */
public final class Disagreement extends RuntimeException {
  private static final long serialVersionUID = 1;

  public Disagreement(String puzzleCase, String cause) {
    super("disagreement on " + puzzleCase + ": " + cause);
  }
}
