package kit.exec;

import java.time.Duration;
import java.util.List;
import kit.base.Data;

/**
 * What a program did with one input.
 *
 * @param notes lines for a person to read if it failed: its exception, the end of its stderr
 * @param time what counts against the limit
 * @param clock from start to end
 */
public record Run(
    Ending ending, int status, Data output, List<String> notes, Duration time, Duration clock) {
  public boolean finished() {
    return ending == Ending.FINISHED;
  }

  public Run with(Data printed) {
    return new Run(ending, status, printed, notes, time, clock);
  }
}
