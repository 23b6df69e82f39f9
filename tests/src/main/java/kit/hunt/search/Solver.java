package kit.hunt.search;

import java.time.Duration;
import java.util.List;
import kit.base.Data;
import kit.exec.Run;
import kit.hunt.shrink.Work;

/** Whatever answers inputs in a hunt: the attempt, or a reference. */
public interface Solver {
  String name();

  /**
   * Quickly, and fit only for searching. It answers the first input, and may stop at any later.
   * Where it can count steps, it takes no more than these.
   */
  List<Run> search(List<Data> inputs, long steps);

  /** As the judge would, but with this time limit. */
  Run confirm(Data input, Duration limit);

  /** The work that such a run stands for. */
  default long cost(Run run) {
    return Work.of(run);
  }

  /** Has it search as it confirms, from now on. */
  default void distrust() {}

  /** Whether each run takes a process of its own. */
  default boolean isFresh() {
    return false;
  }
}
