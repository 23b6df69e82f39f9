package kit.exec.run;

import java.time.Duration;
import java.util.List;
import kit.base.Data;
import kit.exec.Limits;
import kit.exec.Run;
import kit.exec.Workspace;

/** Runs one built file on inputs. Its JVMs end with the workspace that it was made with. */
public interface Runner {
  /**
   * Runs the first input, and perhaps those after it.
   *
   * @param cutoff the time at which to stop a run: past the limit, to tell a near miss from a loop
   * @param scratch for outputs, which last as long as it does
   */
  List<Run> run(List<Data> inputs, Limits limits, Duration cutoff, Workspace scratch);

  default Run run(Data input, Limits limits, Duration cutoff, Workspace scratch) {
    return run(List.of(input), limits, cutoff, scratch).get(0);
  }

  /** For the runs to come. Only a reused JVM heeds them. */
  default void setOptions(SearchOptions options) {}
}
