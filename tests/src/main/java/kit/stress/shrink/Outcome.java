package kit.stress.shrink;

import java.time.Duration;
import java.util.Optional;
import kit.base.Data;
import kit.check.Finding;
import kit.exec.Run;

/**
 * What came of one input.
 *
 * @param answer the reference's run, if there is a reference
 * @param dropped whether that gave no answer, so that nothing can be held against the attempt
 */
public record Outcome(
    Input input, Run run, Optional<Run> answer, Finding finding, boolean dropped) {
  public boolean failed() {
    return !finding.accepted();
  }

  /** The right output, if that is known. */
  public Optional<Data> expected() {
    return answer.filter(Run::finished).map(Run::output);
  }

  public Duration answerTime() {
    return answer.map(Run::time).orElse(Duration.ZERO);
  }
}
