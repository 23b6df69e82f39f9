package kit.problem.leetcode.literal;

import kit.exec.Ending;
import kit.exec.run.child.Objection;

/** A case that the solution cannot be called with: no fault of the solution. */
public final class Misfit extends Objection {
  private static final long serialVersionUID = 1;

  public Misfit(String cause) {
    super(Ending.UNFIT, cause);
  }
}
