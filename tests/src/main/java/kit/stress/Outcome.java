package kit.stress;

import java.util.Optional;
import kit.base.Data;
import kit.check.Finding;
import kit.exec.Run;

/**
 * What came of one input.
 *
 * @param answer the reference's run
 * @param dropped whether that gave no answer, so that nothing can be held against the attempt
 */
public record Outcome(Input input, Run run, Run answer, Finding finding, boolean dropped) {
  public boolean failed() {
    return !finding.accepted();
  }

  /** The right output, if that is known. */
  public Optional<Data> expected() {
    return Optional.of(answer.output()).filter(output -> answer.finished() && output != Data.EMPTY);
  }
}
