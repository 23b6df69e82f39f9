package kit.hunt.repair;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import kit.Suite;
import kit.Support;
import kit.exec.Run;
import kit.exec.Workspace;
import kit.exec.compile.Source;
import kit.hunt.shrink.Work;
import kit.judge.Submission;
import kit.judge.Submissions;
import kit.problem.Fixture;
import kit.problem.Problem;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each kind of change is offered, and does behind its switch just what it does as real source. */
class ChangesTest {
  private static final String CODE =
      """
      import java.util.*;
      class Main {
        static final int BASE = 10;
        public static void main(String[] args) {
          Scanner in = new Scanner(System.in);
          int n = in.nextInt(), m = in.nextInt();
          int[][] g = new int[9][9];
          long sum = n * m;
          for (int i = 0; i < n; i++) {
            if (i == 2 && m > 0) continue;
            g[i][m] = Math.max(i, m) - 3 * i;
            sum += g[i][m] % BASE;
          }
          if (sum > 5) sum--;
          System.out.println(sum + (n < m ? "Yes" : "No"));
          if (n > 99) {
            System.out.println(12345);
          }
        }
      }
      """;

  private static final Submission ATTEMPT =
      Submissions.program(new Source("Main.java", CODE), Problem.PLAIN, Support.WORKSPACE);
  private static final Fixture CASE = new Fixture("case", "4 3\n", "NO 77\n");
  private static final List<Change> CHANGES = Changes.to(ATTEMPT, List.of(CASE), Support.WORKSPACE);

  @ParameterizedTest
  @ValueSource(
      strings = {
        "i <= n;",
        "i == 2 || m",
        "i < n - 1;",
        "(long) n * m",
        "long[][] g = new long[9][9];",
        "BASE = 11",
        "sum > 77",
        "\"NO\"",
        "int i = 0; i < m;",
        "Math.min(i, m)",
        "g[m][i] =",
        "m > 0) break;",
        "while (sum > 5)",
        "if (i == 2) continue",
        "sum += g[i][m];",
        "i--"
      })
  void offers(String piece) {
    assertTrue(CHANGES.stream().anyMatch(change -> change.appliedTo(CODE).contains(piece)));
  }

  @Test
  void leavesAloneWhatTheInputNeverRuns() {
    assertTrue(
        CHANGES.stream()
            .noneMatch(change -> CODE.substring(change.start(), change.end()).equals("12345")));
  }

  @Test
  @Tag(Suite.SLOW)
  void aSwitchedChangeDoesWhatTheRealOneDoes() {
    List<Mutant> variants = new ArrayList<>(Mutant.woven(ATTEMPT, CHANGES, new Work()));
    assertTrue(variants.size() > 0.9 * CHANGES.size());
    Collections.shuffle(variants, new Random(1));
    List<Example> cases = List.of(new Example(CASE, 1000));
    for (Mutant woven : variants.subList(0, 25)) {
      try (Workspace scratch = Support.WORKSPACE.part()) {
        Run real =
            Mutant.real(ATTEMPT.within(scratch), woven.change(), new Work())
                .orElseThrow()
                .run(cases)
                .get(0);
        Run switched = woven.run(cases).get(0);
        assertEquals(
            real.ending() + real.output().text(),
            switched.ending() + switched.output().text(),
            woven.change().appliedTo(CODE));
      }
    }
  }
}
