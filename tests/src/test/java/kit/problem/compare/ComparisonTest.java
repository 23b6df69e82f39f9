package kit.problem.compare;

import static kit.Support.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import kit.base.Data;
import kit.problem.Problem;
import kit.problem.Settings;
import kit.problem.Settings.Key;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ComparisonTest {
  private static Finding check(Comparison comparison, String expected, String actual) {
    return comparison.check(
        Data.EMPTY, Data.of(expected.replace('/', '\n')), Data.of(actual.replace('/', '\n')));
  }

  private static List<String> details(String expected, String actual) {
    return check(Comparison.EXACT, expected, actual).details();
  }

  /** A slash stands for a line end. */
  @ParameterizedTest
  @CsvSource(
      textBlock =
          """
          AC, 1/2/,        1/2/,        COMPARE,   exact
          AC, 1/2,         1/2/,        COMPARE,   exact
          AC, 1/2///,      1/2/,        COMPARE,   exact
          AC, '1 / ',      '1 /',       COMPARE,   exact
          AC, '',          '',          COMPARE,   exact
          AC, /,           '',          COMPARE,   exact
          PE, '',          /,           COMPARE,   exact
          PE, //,          /,           COMPARE,   exact
          PE, 1///,        1//,         COMPARE,   exact
          PE, '1 /',       1/,          COMPARE,   exact
          PE, 1/,          '1 ',        COMPARE,   exact
          PE, /1/,         1/,          COMPARE,   exact
          PE, 1/2/,        1/2,         COMPARE,   exact
          AC, 1/2/,        1/2//,       COMPARE,   exact
          PE, 1/2/,        1 2/,        COMPARE,   exact
          WA, 1 2/,        12/,         COMPARE,   exact
          WA, 1/2/,        1/,          COMPARE,   exact
          WA, 1/,          1/2/,        COMPARE,   exact
          WA, 1.0/,        1.00/,       COMPARE,   exact
          WA, yes/,        YES/,        COMPARE,   exact
          AC, 1/2/,        1  2,        COMPARE,   tokens
          AC, 1/2/,        '1\t\f2\r',  COMPARE,   tokens
          WA, 1/2/,        2 1,         COMPARE,   tokens
          AC, az/,         AZ/,         IGNORE_CASE, true
          AC, az//,        AZ//,        IGNORE_CASE, true
          PE, yes/,        YES,         IGNORE_CASE, true
          WA, yes/,        YEP/,        IGNORE_CASE, true
          WA, `/,          @/,          IGNORE_CASE, true
          WA, {/,          [/,          IGNORE_CASE, true
          AC, x 0.3333/,   x 0.33333/,  TOLERANCE, 1e-4
          AC, 1e9/,        1000000001/, TOLERANCE, 1e-4
          AC, 0.5/,        0.500001/,   TOLERANCE, 1e-6
          AC, 300.0/,      299.9997/,   TOLERANCE, 1e-6
          WA, 0.5/,        0.5000011/,  TOLERANCE, 1e-6
          WA, 0.3333/,     0.3335/,     TOLERANCE, 1e-4
          WA, 1000000000/, 1000000001/, TOLERANCE, 1e-4
          WA, 1.0/,        NaN/,        TOLERANCE, 1e-4
          WA, x/,          1.0/,        TOLERANCE, 1e-4
          WA, 1.0/,        1e99999999/, TOLERANCE, 1e-4
          AC, 1 2/3/,      3//2 1/,     ANY_ORDER, true
          AC, 1 2/3/,      3/1 2/,      ANY_ORDER, outer
          WA, 1 2/3/,      3/2 1/,      ANY_ORDER, outer
          WA, 1/1/2/,      1/2/2/,      ANY_ORDER, true
          WA, 1/2/,        2/1/,        ANY_ORDER, false
          """)
  void compares(Verdict verdict, String expected, String actual, Key key, String value) {
    Comparison comparison =
        Problem.PLAIN.with(Settings.NONE.with(key, value)).rules().comparison(Comparison.EXACT);
    assertEquals(verdict, check(comparison, expected, actual).verdict());
  }

  @Test
  void whereWhiteSpaceCountsTheLinesAreStillKnown() {
    Comparison sensitive =
        new Comparison(Comparison.Spacing.SENSITIVE, false, Optional.empty(), AnyOrder.NOWHERE);
    Finding finding = check(sensitive, "a b/c/d e/", "a b/c/d\te/");
    assertEquals(List.of("line 3: expected \"d e\", got \"d\\te\""), finding.details());
    assertEquals(List.of(2, 1), List.of(finding.blamed(3), finding.blamed(2)));
  }

  @Test
  void numbersSortByValueAndBeforeWords() {
    assertEquals(
        List.of("-1", "+0", "-0", "9", "10", "a"),
        Stream.of("a", "10", "9", "-0", "+0", "-1").sorted(Numbers.ORDER).toList());
  }

  @Test
  void sortsAsItCompares() {
    Comparison loose =
        new Comparison(
            Comparison.Spacing.EXACT, true, Optional.of(Tolerance.of("1e-3")), AnyOrder.OUTER);
    assertEquals(Verdict.AC, check(loose, "a/B/10.0/9.9999/", "b/A/10.0001/10.0/").verdict());
    assertEquals("(both sorted, for any-order)", check(loose, "a", "b").details().get(1));
    assertEquals(
        "comparing tokens, ignoring case, tolerance 1e-3, in any order at the top level",
        loose.toString());
  }

  @Test
  void showsTheOneWrongLineAmong300000() {
    Finding finding =
        check(
            Comparison.EXACT,
            "1/".repeat(300_000),
            "1 /" + "1/".repeat(249_998) + "7/" + "1/".repeat(50_000));
    assertEquals(
        new Finding(Verdict.WA, 249_999, List.of("line 250000: expected \"1\", got \"7\"")),
        finding);
  }

  @Test
  void countsTheWrongLines() {
    assertEquals(
        List.of("line 701: expected \"1 1\", got \"1 2\"", "300 of 1,000 lines differ"),
        details("1 1/".repeat(1000), "1 1/".repeat(700) + "1 2/1/1 1 1/".repeat(100)));
    assertEquals("2 of 3 lines differ", details("1/", "1/2/3/").get(1));
  }

  @Test
  void showsWhereALongLineDiffers() {
    String padding = "1 ".repeat(10_000);
    String detail = details(padding + "right " + padding, padding + "wrong " + padding).get(0);
    assertTrue(detail.length() < 400 && detail.matches(".*right.*wrong.*"), detail);
  }

  @Test
  void aLongTokenIsComparedWhole() {
    String token = "1".repeat(4096);
    Comparison loose =
        new Comparison(
            Comparison.Spacing.TOKENS, false, Optional.of(Tolerance.of("1e-3")), AnyOrder.NOWHERE);
    assertEquals(Verdict.AC, check(loose, token + token + "2", token + token + "2/").verdict());
    assertEquals(Verdict.WA, check(loose, token + "2", token + " 2").verdict());
    assertEquals(Verdict.WA, check(loose, token + "2.0", token + "2.00").verdict());
  }

  @Test
  void saysWhatCameInsteadOfWhat() {
    assertEquals(
        List.of("line 2: expected \"2\", got the end of the output"), details("1/2/", "1/"));
    assertEquals(
        List.of("line 3: expected the end of the output, got \"2\""), details("1/", "1//2"));
    assertEquals(List.of("line 1: expected \"NO\", got \"YES\""), details("NO/", "YES"));
    assertEquals(
        List.of("line 1: expected \"1 2\", got \"1\\u00A02\""), details("1 2", "1\u00A02"));
    assertEquals(
        List.of("line 1: expected \"h\u00E9llo\", got \"h\u00E1llo\""),
        details("h\u00E9llo", "h\u00E1llo"));
  }

  @Test
  void namesTheInvisibleDifference() {
    assertContains(
        details("1/2/", "1\r/2\r/").toString(),
        "line 1: expected \"1\", got \"1\\r\"",
        "carriage return",
        "--compare tokens");
    assertContains(
        details("1/2/", "1/2").toString(),
        "line 2: expected \"2\", got \"2\"",
        "the last newline is missing");
    assertContains(details("1/2/", "1/2 /").toString(), "line 2", "only white space differs");
  }

  @Test
  void warnsOfAMissingLastBlankLine() {
    assertContains(details("1//", "1/").toString(), "last blank line", "UVa");
    assertContains(details("/", "").toString(), "last blank line");
    assertEquals(List.of(), details("1", "1/"));
    assertEquals(List.of(), details("1/ ", "1/"));
    assertEquals(List.of(), details(" ", ""));
  }
}
