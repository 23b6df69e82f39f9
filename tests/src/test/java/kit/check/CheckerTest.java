package kit.check;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import kit.problem.Settings;
import kit.problem.Settings.Key;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CheckerTest {
  private static Finding check(String expected, String actual) {
    return new Checker(Settings.DEFAULTS).check(expected, actual);
  }

  /** A slash stands for a line end. */
  @ParameterizedTest
  @CsvSource(
      textBlock =
          """
          AC, 1/2/,        1/2/,        COMPARE,   exact
          AC, 1/2,         1/2/,        COMPARE,   exact
          AC, 1/2///,      1/2/,        COMPARE,   exact
          AC, '',          '',          COMPARE,   exact
          PE, 1/2/,        1/2,         COMPARE,   exact
          PE, 1/2/,        1/2//,       COMPARE,   exact
          PE, 1/2/,        1 2/,        COMPARE,   exact
          WA, 1 2/,        12/,         COMPARE,   exact
          WA, 1/2/,        1/,          COMPARE,   exact
          WA, 1/,          1/2/,        COMPARE,   exact
          WA, 1.0/,        1.00/,       COMPARE,   exact
          AC, 1/2/,        1  2,        COMPARE,   tokens
          WA, 1/2/,        2 1,         COMPARE,   tokens
          AC, x 0.3333/,   x 0.33333/,  TOLERANCE, 1e-4
          AC, 1e9/,        1000000001/, TOLERANCE, 1e-4
          WA, 0.3333/,     0.3335/,     TOLERANCE, 1e-4
          WA, 1000000000/, 1000000001/, TOLERANCE, 1e-4
          WA, 1.0/,        NaN/,        TOLERANCE, 1e-4
          AC, 1 2/3/,      3/2 1/,      ANY_ORDER, true
          AC, 1 2/3/,      3/1 2/,      ANY_ORDER, outer
          WA, 1 2/3/,      3/2 1/,      ANY_ORDER, outer
          WA, 1/1/2/,      1/2/2/,      ANY_ORDER, true
          """)
  void compares(Verdict verdict, String expected, String actual, Key key, String value) {
    Checker checker = new Checker(Settings.DEFAULTS.with(key, value));
    assertEquals(
        verdict, checker.check(expected.replace('/', '\n'), actual.replace('/', '\n')).verdict());
  }

  @Test
  void showsTheOneWrongLineAmong300000() {
    String expected = "1\n".repeat(300_000);
    String actual = "1 \n" + "1\n".repeat(249_998) + "7\n" + "1\n".repeat(50_000);
    assertEquals(
        List.of("line 250000: expected \"1\", got \"7\""), check(expected, actual).details());
  }

  @Test
  void showsWhereALongLineDiffers() {
    String padding = "1 ".repeat(10_000);
    String detail =
        check(padding + "right " + padding, padding + "wrong " + padding).details().get(0);
    assertTrue(detail.length() < 400 && detail.matches(".*right.*wrong.*"), detail);
  }

  @Test
  void saysWhenTheOutputEndsEarly() {
    assertEquals(
        List.of("line 2: expected \"2\", got the end of the output"),
        check("1\n2\n", "1\n").details());
  }
}
