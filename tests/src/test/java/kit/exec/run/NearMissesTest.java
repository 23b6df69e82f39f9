package kit.exec.run;

import static kit.exec.Ending.BUSY;
import static kit.exec.Ending.CRASHED;
import static kit.exec.Ending.FINISHED;
import static kit.exec.Ending.LATE;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import kit.base.Data;
import kit.exec.Ending;
import kit.exec.Limits;
import kit.exec.Run;
import org.junit.jupiter.api.Test;

/** How often a run is tried, and when each try is stopped, under a limit of one second. */
class NearMissesTest {
  private final NearMisses policy = new NearMisses(new Limits(Duration.ofSeconds(1), 64, 1));

  /** Asserts that the last of these tries counts, and returns the cutoff of each in seconds. */
  private List<Long> cutoffs(Ending... tries) {
    List<Long> cutoffs = new ArrayList<>();
    Function<Duration, Run> attempt =
        cutoff -> {
          cutoffs.add(cutoff.toSeconds());
          return Run.of(tries[cutoffs.size() - 1], Data.EMPTY);
        };
    assertEquals(tries[tries.length - 1], policy.best(attempt, run -> run).ending());
    return cutoffs;
  }

  @Test
  void onlyANearMissIsTriedAgain() {
    assertEquals(List.of(2L), cutoffs(CRASHED));
    assertEquals(List.of(2L, 2L), cutoffs(LATE, FINISHED));
    assertEquals(List.of(2L, 2L, 2L), cutoffs(LATE, LATE, FINISHED));
  }

  @Test
  void onceOneHasMissedThreeTimesTheOthersGetOneTry() {
    assertEquals(List.of(2L, 2L, 2L), cutoffs(LATE, LATE, LATE));
    assertEquals(List.of(2L), cutoffs(LATE));
  }

  @Test
  void afterAnEndlessLoopTheOthersStopAtTheLimit() {
    assertEquals(List.of(2L), cutoffs(BUSY));
    assertEquals(List.of(1L), cutoffs(LATE));
  }
}
