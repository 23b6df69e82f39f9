package kit.problem.compare;

import java.util.Map;
import java.util.Optional;
import kit.exec.Ending;
import kit.exec.Run;
import kit.exec.compile.Tool;

/** How a checker or an interactor is called, and what its exit status means. */
public enum Convention {
  /** Codeforces and Polygon. The reason is on stderr. */
  TESTLIB(Map.of(0, Verdict.AC, 1, Verdict.WA, 2, Verdict.PE, Convention.POINTS, Verdict.AC)),
  /** ICPC and Kattis packages. The reason is in a file of a feedback folder. */
  PACKAGE(Map.of(42, Verdict.AC, 43, Verdict.WA));

  /** With this status testlib gives a score, as in "points 0.5", in place of a verdict. */
  static final int POINTS = 7;

  private final Map<Integer, Verdict> verdicts;

  Convention(Map<Integer, Verdict> verdicts) {
    this.verdicts = verdicts;
  }

  /** Nothing if the run is the helper's own failure. */
  Optional<Verdict> verdict(Run run) {
    boolean ended = (run.finished() || run.ending() == Ending.CRASHED) && !Tool.threw(run);
    return ended ? Optional.ofNullable(verdicts.get(run.status())) : Optional.empty();
  }

  public boolean accepts(int status) {
    return verdicts.get(status) == Verdict.AC;
  }
}
