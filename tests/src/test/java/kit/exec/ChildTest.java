package kit.exec;

import static kit.Support.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CancellationException;
import kit.Support;
import kit.problem.compare.Finding;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** How a child is held to its limits. Only what it uses counts, so no test depends on the load. */
class ChildTest {
  private static final Limits LIMITS = new Limits(Duration.ofMillis(200), 64, 1);

  private static final Duration PATIENCE = Duration.ofMinutes(1);

  private static Run run(String script, Duration cutoff) {
    return start(script).await(LIMITS, cutoff);
  }

  private static Child start(String script) {
    return new Child(
        Command.of("sh", "-c", "ulimit -t 30; " + script), // in case this JVM is killed
        Support.WORKSPACE.write(""),
        Support.WORKSPACE.write(""),
        Support.WORKSPACE);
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
    Run run = run("ulimit -t 1; while :; do :; done", PATIENCE);
    assertEquals(Ending.LATE, run.ending());
    assertContains(Finding.of(run, LIMITS).details().get(0), "near miss");
  }

  @ParameterizedTest
  @CsvSource({
    "1048576, 1, false, FINISHED",
    "1048577, 0, false, FLOODED",
    "1048575, 1, true, FINISHED",
    "1048576, 1, true, FLOODED"
  })
  void theOutputLimitHoldsToTheByte(int stdout, int stderr, boolean together, Ending ending) {
    String script = "head -c %d /dev/zero; head -c %d /dev/zero >&2".formatted(stdout, stderr);
    assertEquals(
        ending, start(script).await(new Limits(PATIENCE, 64, 1, together), PATIENCE).ending());
  }

  @Test
  void aFloodIsStoppedWhileItRuns() {
    Run run =
        start("head -c 2000000 /dev/zero; sleep 600").await(LIMITS.withTime(PATIENCE), PATIENCE);
    assertEquals(Ending.FLOODED, run.ending());
    assertNotEquals(0, run.status());
  }

  @ParameterizedTest
  @ValueSource(strings = {"sleep 600", "exit 3"})
  void aHeapDumpMeansOutOfMemoryHoweverItEnds(String end) {
    Child child = start("echo noise >&2; : >../" + Jvm.HEAP_DUMP + "; " + end);
    if (end.startsWith("exit")) child.process.onExit().join();
    Run run = child.await(LIMITS.withTime(PATIENCE), PATIENCE);
    assertEquals(Ending.OUT_OF_MEMORY, run.ending());
    assertEquals(List.of(), run.notes());
  }

  @Test
  void aCrashKeepsItsStatusItsOutputAndItsLastWords() {
    Run run = start("echo half; echo why >&2; exit 3").await(LIMITS.withTime(PATIENCE), PATIENCE);
    assertEquals(Ending.CRASHED, run.ending());
    assertEquals(3, run.status());
    assertEquals("half\n", run.output().text());
    assertEquals(List.of("why"), run.said());
  }

  @Test
  void stderrIsReadToItsEnd() {
    Run run = start("seq 100000 >&2; exit 1").await(LIMITS.withTime(PATIENCE), PATIENCE);
    assertEquals("100000", run.said().get(run.said().size() - 1));
  }

  @Test
  void aRestartedClockForgetsTheTimeSoFar() {
    Child child = start("while :; do :; done");
    while (child.meter.cpu().compareTo(LIMITS.time()) < 0) child.meter.sample(true);
    child.restartClock();
    assertEquals(Duration.ZERO, child.meter.cpu());
    assertEquals(Ending.BUSY, child.end(Ending.BUSY, LIMITS).ending());
    assertFalse(child.process.isAlive());
  }

  @Test
  void oneThatIsExcusedMayWait() {
    assertEquals(Ending.FINISHED, start("sleep 1").await(LIMITS, PATIENCE, true).ending());
  }

  @Test
  void aSleeperIsStoppedThoughItUsesNoTime() {
    Run run = run("sleep 600", PATIENCE);
    assertEquals(Ending.IDLE, run.ending());
    assertTrue(run.time().compareTo(LIMITS.idle()) > 0, run.toString());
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
