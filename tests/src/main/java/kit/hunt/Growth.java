package kit.hunt;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import kit.base.Text;
import kit.exec.Run;
import kit.hunt.shrink.Input;
import kit.hunt.shrink.Outcome;
import kit.problem.leetcode.FileKind;

/**
 * Tells a LeetCode file that may be too slow though each case is within the limit. LeetCode does
 * not publish its limit, and counts all cases against it, so how the time grows says more than a
 * guess.
 */
final class Growth {
  /** From this length on, no problem means to let a quadratic solution pass. */
  private static final int LARGE = 20_000;

  /** It is timed again at this part of the size, if it took this part of the limit. */
  private static final int PART = 4;

  /** Between the 8 of n^1.5 and the 16 of n^2. */
  private static final int WARM_RATIO = 10;

  /** Less, as the compiler's work weighs more on the short run. */
  private static final int FRESH_RATIO = 7;

  private Growth() {}

  /**
   * A suspicion, if the time of an input that passed is large and quadratic. Smaller gives it at a
   * size.
   */
  static Optional<Suspicion> tooSteep(
      Trial trial, Outcome passed, long size, IntFunction<Optional<Input>> smaller) {
    Duration least = trial.limits().time().dividedBy(PART);
    Duration time = passed.run().time();
    boolean guessed =
        trial.attempt().kind() == FileKind.LEETCODE
            && !trial.attempt().submission().problem().allowance().statesTimeLimit();
    boolean alike =
        passed.expected().isPresent() && passed.answerTime().multipliedBy(PART).compareTo(time) > 0;
    if (!guessed || alike || size < LARGE || time.compareTo(least) < 0) return Optional.empty();
    Optional<Input> part =
        smaller
            .apply((int) (size / PART))
            .filter(input -> !trial.screened(List.of(input)).isEmpty());
    if (part.isEmpty()) return Optional.empty();
    // A warm JVM shows the growth best, but deep recursion leaves it. So fresh ones have to agree.
    Trial alone = trial.alone();
    Function<Input, Duration> warm =
        input -> alone.search(input, trial.limits().time()).run().time();
    if (warm.apply(part.get()).multipliedBy(WARM_RATIO).compareTo(warm.apply(passed.input())) > 0) {
      return Optional.empty();
    }
    Run quick = alone.confirm(part.get()).run();
    Run fresh = alone.confirm(passed.input()).run();
    if (fresh.time().compareTo(least) < 0
        || quick.time().multipliedBy(FRESH_RATIO).compareTo(fresh.time()) > 0) {
      return Optional.empty();
    }
    List<String> lines =
        List.of(
            "its time is quadratic or worse: %s for %,d items, and %s for a quarter of them"
                .formatted(Text.seconds(fresh.time()), size, Text.seconds(quick.time())),
            "the limit of %s a case is only the kit's guess, and LeetCode adds up the time of all cases"
                .formatted(Text.seconds(trial.limits().time())));
    return Optional.of(new Suspicion(passed.input(), "as it is within the limit", lines));
  }
}
