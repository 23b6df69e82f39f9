package kit.exec.run.child;

import kit.exec.Ending;

/** Ends a request to a {@link Server} in another way than by a crash. */
public class Objection extends Error {
  private static final long serialVersionUID = 1;

  final Ending ending;

  protected Objection(Ending ending, String cause) {
    super(cause);
    this.ending = ending;
  }

  /** For a result that is wrong in itself. */
  public static Error wrong(String cause) {
    return new Objection(Ending.WRONG, cause);
  }
}
