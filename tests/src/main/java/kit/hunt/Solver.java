package kit.hunt;

import java.time.Duration;
import java.util.List;
import kit.base.Data;
import kit.exec.Run;

/** Whatever answers inputs in a hunt: the attempt, or a reference. */
public interface Solver {
  String name();

  /** Quickly, and fit only for searching. It answers the first input, and may stop at any later. */
  List<Run> search(List<Data> inputs, Duration patience);

  /** As the judge would. */
  Run confirm(Data input);

  /** Has it search as it confirms, from now on. */
  default void distrust() {}

  /** Whether each run takes a process of its own. */
  default boolean isFresh() {
    return false;
  }
}
