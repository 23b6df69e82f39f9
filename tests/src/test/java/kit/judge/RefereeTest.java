package kit.judge;

import static kit.Support.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import kit.Support;
import kit.UserFolder;
import kit.base.BadInput;
import kit.exec.Command;
import kit.exec.Limits;
import kit.problem.Fixture;
import kit.problem.Problem;
import kit.problem.compare.Finding;
import kit.problem.compare.Verdict;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Who has the last word in a dialogue, and what a report says of the rules. */
class RefereeTest {
  /** Stands for a program: it says what the interactor is to hear. */
  private static final Command SAYS_FIVE = Command.of("echo", "5");

  private static final Duration PATIENCE = Duration.ofMinutes(1);

  private UserFolder user;

  @BeforeEach
  void setUp(@TempDir Path folder) {
    user = new UserFolder(folder);
    user.file(
        "talk",
        "#!/bin/sh\nread -r word; echo \"$word\" >\"$2\"; [ \"$word\" != \"$(cat \"$1\")\" ]");
    user.file("same", "#!/bin/sh\ncmp -s \"$2\" \"$3\"");
  }

  private Referee referee(String settings) {
    return new Referee(
        Problem.open(Path.of(user.settings(settings).problem()), Support.WORKSPACE),
        Support.WORKSPACE);
  }

  /** The interactor refuses the word that is its input, and logs what it has heard. */
  private static Finding talk(
      Referee referee, Command program, String refused, String answer, Duration limit) {
    return referee
        .interact(
            new Fixture("a", refused, answer),
            program,
            new Limits(limit, 64, 1),
            limit,
            Support.WORKSPACE)
        .finding();
  }

  @ParameterizedTest
  @CsvSource({"4, 5, AC", "5, 5, WA", "4, 6, WA"})
  void aCheckerReadsTheLogOfADialogueThatPassed(String refused, String answer, Verdict verdict) {
    Referee both = referee("interactor = talk\nchecker = same");
    assertEquals(verdict, talk(both, SAYS_FIVE, refused, answer + "\n", PATIENCE).verdict());
  }

  @Test
  void withNoCheckerTheInteractorDecidesAndOnlyAFailureShowsTheDialogue() {
    Referee alone = referee("interactor = talk");
    assertEquals(List.of(), talk(alone, SAYS_FIVE, "4", "6\n", PATIENCE).details());
    String failure = talk(alone, SAYS_FIVE, "5", "", PATIENCE).details().toString();
    assertContains(failure, "program: 5");
    assertFalse(failure.contains("flush"), failure);
  }

  @Test
  void twoSidesThatWaitAreToldToFlush() {
    Finding finding =
        talk(referee("interactor = talk"), Command.of("cat"), "4", "", Duration.ofMillis(500));
    assertEquals(Verdict.TLE, finding.verdict());
    assertContains(finding.details().toString(), "forget to flush");
  }

  @Test
  void describesItsHelpersAndRefusesOneThatDoesNotBuild() {
    assertEquals(
        "interactive, with the interactor talk, checked by the checker same",
        referee("interactor = talk\nchecker = same").describe(List.of()));
    user.file("Broken.java", "class Broken {");
    assertThrows(BadInput.class, () -> referee("checker = Broken.java").describe(List.of()));
  }
}
