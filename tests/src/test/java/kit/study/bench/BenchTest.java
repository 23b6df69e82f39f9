package kit.study.bench;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import kit.Suite;
import kit.Support;
import kit.Support.Output;
import kit.base.Progress;
import kit.problem.Home;
import kit.problem.compare.Finding;
import kit.problem.compare.Verdict;
import kit.study.bench.Workload.Entrant;
import kit.study.bench.Workload.Sample;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The benchmark's arithmetic and its marks. No test depends on how fast anything is. */
class BenchTest {
  private final List<String> turns = new ArrayList<>();

  private Entrant entrant(String name, Finding finding, Integer... millis) {
    Iterator<Integer> times = List.of(millis).iterator();
    return new Entrant(
        name,
        () -> {
          turns.add(name);
          return new Sample(Duration.ofMillis(times.next()), finding);
        });
  }

  @Test
  void interleavesAndReportsMediansSpreadAndRatios() {
    StringWriter text = new StringWriter();
    PrintWriter out = new PrintWriter(text);
    List<Entrant> entrants =
        List.of(
            entrant("a", Finding.ACCEPTED, 2, 90, 1),
            entrant("b", Finding.of(Verdict.WA, "oops"), 10, 12, 8),
            entrant("c", Finding.of(Verdict.RE, "crash"), 1));
    new Bench(3, new Progress(out, false), out).run(new Workload("work", 1, entrants));
    assertEquals("abcbaab", String.join("", turns));
    Support.assertContains(
        text.toString().replaceAll(" +", " "),
        "a 2.00 1.50 to 46.00 1.00\n",
        "b 10.00 9.00 to 11.00 5.00 WRONG: oops",
        "c - - - RE: crash");
  }

  @Test
  @Tag(Suite.SLOW)
  void marksAWrongRivalAndNoOther() {
    String rival = Home.ROOT.resolve("tests/wrong-solutions/RunCompletion.java").toString();
    Output output = Support.kit("bench", "--rounds", "1", rival);
    assertEquals(0, output.status(), output.out());
    Support.assertContains(output.out(), "WRONG: 2 for WWBBWBBWW BB, expected -1", "an empty main");
    assertFalse(
        output.out().lines().anyMatch(line -> line.contains("WRONG") && !line.contains(rival)));
  }
}
