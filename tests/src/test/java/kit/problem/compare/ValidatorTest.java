package kit.problem.compare;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;
import kit.Support;
import kit.base.BadInput;
import kit.base.Data;
import kit.exec.Command;
import kit.exec.Limits;
import kit.exec.compile.Tool;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The two conventions, with shell scripts for checkers, interactors and programs. */
class ValidatorTest {
  private static final Limits LIMITS = Tool.limits(Duration.ofMinutes(2));

  private static Validator validator(Convention convention, String script) {
    return new Validator(
        new Tool("v", Command.of("sh", "-c", script, "v")),
        convention,
        LIMITS,
        List.of("flag"),
        Support.WORKSPACE);
  }

  private static String said(Supplier<Finding> finding) {
    try {
      Finding found = finding.get();
      return (found.verdict() + " " + String.join("/", found.details())).strip();
    } catch (BadInput e) {
      return e.getMessage();
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          TESTLIB | exit 0                                    | AC
          TESTLIB | cat - $1 $2 $3 >&2; exit 1                | WA the checker says: in out ans
          TESTLIB | exit 2                                    | PE the checker gives no reason
          TESTLIB | exit 3                                    | v: the checker failed with exit status 3
          TESTLIB | echo SyntaxError: x >&2; exit 1           | WA the checker says: SyntaxError: x
          PACKAGE | exit 42                                   | AC
          PACKAGE | cat - $1 $2 >$3judgemessage.txt; exit 43  | WA the checker says: out in ans
          PACKAGE | echo $4 >&2; exit 43                      | WA the checker says: flag
          PACKAGE | exit 0                                    | v: the validator failed with exit status 0
          """)
  void aCheckerIsCalledAndHeardByItsConvention(
      Convention convention, String script, String expected) {
    assertEquals(
        expected,
        said(
            () ->
                validator(convention, script)
                    .check(Data.of("in "), Data.of("ans "), Data.of("out "))));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          TESTLIB | cat $1; read r; echo $r >$2             | read q; echo $q$q   | FINISHED AC 77
          PACKAGE | read r; cat; [ $4 = flag ] && exit 42   | echo 1              | FINISHED AC
          PACKAGE | read r; exit 43                         | echo 1; sleep 600   | CRASHED WA the interactor gives no reason
          PACKAGE | read r; exit 43                         | exit 1              | CRASHED AC
          """)
  void whicheverSideFailsFirstIsToBlame(
      Convention convention, String interactor, String program, String expected) {
    Validator.Interaction talk =
        validator(convention, interactor)
            .interact(
                Data.of("7\n"), Data.EMPTY, Command.of("sh", "-c", program), LIMITS, LIMITS.time());
    assertEquals(
        expected,
        (talk.program().ending() + " " + said(talk::finding) + " " + talk.log().text()).strip());
  }
}
