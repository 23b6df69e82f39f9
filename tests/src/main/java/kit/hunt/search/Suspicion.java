package kit.hunt.search;

import java.util.List;
import kit.hunt.shrink.Input;
import kit.hunt.shrink.Outcome;

/**
 * An input that looks bad, but that judge might pass. It leaves the exit status 0.
 *
 * @param why it is no finding, as a clause
 */
public record Suspicion(Input input, String why, List<String> lines) {
  static Suspicion of(Outcome outcome, String why) {
    return new Suspicion(outcome.input(), why, outcome.finding().details());
  }
}
