package kit.exec;

import static kit.Support.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import kit.Support;
import kit.base.Data;
import kit.check.Finding;
import kit.run.NearMisses;
import org.junit.jupiter.api.Test;

/** How a child is held to its limits. Only what it uses counts, so no test depends on the load. */
class ChildTest {
  private static final Limits LIMITS = new Limits(Duration.ofMillis(200), 64, 1);

  private static Run run(String script, Duration cutoff) {
    return new Child(
            Command.of("sh", "-c", script),
            Support.WORKSPACE.write(""),
            Support.WORKSPACE.write(""),
            Support.WORKSPACE)
        .await(LIMITS, cutoff);
  }

  @Test
  void anEndlessLoopIsStoppedAtTheCutoff() {
    Run run = run("while :; do :; done", LIMITS.time().multipliedBy(2));
    assertEquals(Ending.BUSY, run.ending());
    assertTrue(run.time().toMillis() > 400 && run.time().toMillis() < 1900, run.toString());
    assertContains(Finding.of(run, LIMITS).details().get(0), "endless loop");
  }

  @Test
  void aNearMissIsToldFromIt() {
    Run run = run("ulimit -t 1; while :; do :; done", Duration.ofMinutes(1));
    assertEquals(Ending.LATE, run.ending());
    assertContains(Finding.of(run, LIMITS).details().get(0), "near miss");
  }

  @Test
  void aNearMissIsTriedAgainUntilOneHasMissedThreeTimes() {
    Queue<Ending> endings = new ArrayDeque<>(List.of(Ending.LATE, Ending.LATE, Ending.FINISHED));
    Function<Duration, Run> runs = cutoff -> Run.of(endings.remove(), Data.EMPTY);
    NearMisses policy = new NearMisses(LIMITS);
    assertEquals(Ending.FINISHED, policy.best(runs, run -> run).ending());
    endings.addAll(Collections.nCopies(4, Ending.LATE));
    assertEquals(Ending.LATE, policy.best(runs, run -> run).ending());
    assertEquals(Ending.LATE, policy.best(runs, run -> run).ending());
    assertTrue(endings.isEmpty());
  }

  @Test
  void aSleeperIsStoppedThoughItUsesNoTime() {
    assertEquals(Ending.IDLE, run("sleep 600", Duration.ofMinutes(1)).ending());
  }

  @Test
  void aClosedWorkspaceLeavesNothingAndTakesNoMore() {
    Workspace part = Support.WORKSPACE.part();
    Path file = part.write("x");
    Child child = new Child(Command.of("sleep", "600"), null, null, part);
    part.close();
    assertFalse(child.process.isAlive() || Files.exists(file));
    assertThrows(CancellationException.class, () -> part.write("y"));
  }
}
