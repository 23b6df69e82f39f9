package kit.problem.compare;

import kit.base.Data;

/** Decides whether an output is right. */
public interface Checker {
  /** Accepted, or where and why not. */
  Finding check(Data input, Data answer, Data output);
}
