package kit.input.constraint;

import static kit.Support.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import kit.base.BadInput;
import kit.input.format.ProgramInput;
import kit.problem.Statement;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Each token of a line has an effect on its reading, or is a filler, or the line is listed as not
 * understood.
 */
class EveryWordTest {
  private static final String FORMAT =
      "Format:\n"
          + "n k m\n"
          + "a_1 ... a_n\n"
          + "b_1 ... b_n\n"
          + "s\n"
          + "t\n"
          + "for i from 1 to m:\n"
          + "  u_i v_i\n"
          + "Constraints:\n"
          + "s is a string\n"
          + "t is a string\n"
          + "2 <= n <= 99\n"
          + "1 <= u_i, v_i <= n\n";

  private static final List<String> LINES =
      List.of(
          "1 <= k <= n <= 2 * 10^5",
          "n / 2 <= k",
          "k <= n * (n - 1) / 2",
          "k is odd",
          "k is a multiple of 3",
          "k is an integer between 1 and 9",
          "k is at most 7",
          "a_i is 0 or 1",
          "a is sorted in ascending order",
          "a is strictly decreasing",
          "1 <= a_1 < a_2 < ... < a_n <= 500",
          "a_1 + ... + a_n = 70",
          "a_i <= a_{i+1}",
          "a_i are distinct",
          "a_i != a_j (1 <= i < j <= n)",
          "a is a permutation of 1..n",
          "a_i = 0 for i <= 20",
          "if k = 1 then a_i <= 5",
          "the sum of a_i does not exceed 1000",
          "s consists of lowercase English letters",
          "s is a string of length k consisting of 'a' and 'b'",
          "the length of s is between 1 and 8",
          "(u, v) is a simple connected graph",
          "(u_i, v_i) != (u_j, v_j) if i != j",
          "0 <= k <= 9 (that is, k is even)");

  private static final Map<String, String> OTHER_NAMES =
      Map.of("k", "m", "n", "k", "a", "b", "s", "t", "u", "v");
  private static final List<String> WORDS =
      List.of("not", "never", "except", "mostly", "first", "twice", "or");
  private static final List<String> ENDINGS =
      List.of(
          " and k is even",
          " unless k = 1",
          " (2 <= i <= k)",
          " for odd i",
          " or k = 0",
          " if k > 3",
          " (but a_1 is 7)");

  /** What the line adds to the reading, or nothing if it is listed or refused. */
  private static Optional<List<String>> reading(String line) {
    try {
      Reading reading =
          ProgramInput.read(Statement.of("statement.txt", FORMAT + line + "\n"), List.of());
      return Optional.of(reading.text()).filter(any -> reading.unknown().isEmpty());
    } catch (BadInput e) {
      return Optional.empty();
    }
  }

  static Stream<String> lines() {
    return LINES.stream();
  }

  @ParameterizedTest
  @MethodSource("lines")
  void aChangeToALineChangesItsReadingOrHasItListed(String line) {
    Optional<List<String>> before = reading(line);
    assertTrue(before.isPresent(), line);
    Random random = new Random(line.hashCode());
    List<String> changed =
        new ArrayList<>(
            ENDINGS.stream()
                .filter(ending -> !line.contains("k is even"))
                .map(ending -> line + ending)
                .toList());
    for (MatchResult token : Pattern.compile("\\d+|[A-Za-z]+").matcher(line).results().toList()) {
      String word = WORDS.get(random.nextInt(WORDS.size()));
      String other =
          token.group().matches("\\d+")
              ? "" + (Integer.parseInt(token.group()) + 1 + random.nextInt(3))
              : OTHER_NAMES.getOrDefault(token.group(), word);
      changed.add(line.substring(0, token.start()) + other + line.substring(token.end()));
      if (token.group().length() > 1) {
        changed.add(line.substring(0, token.start()) + word + " " + line.substring(token.start()));
      }
    }
    changed.remove(line);
    assertEquals(
        List.of(), changed.stream().filter(other -> reading(other).equals(before)).toList());
  }

  @ParameterizedTest
  @MethodSource("lines")
  void letterCaseAndSpacingChangeNothing(String line) {
    String loud =
        Pattern.compile("[a-z]{2,}")
            .matcher(line)
            .replaceAll(word -> word.group().toUpperCase(Locale.ROOT));
    assertEquals(reading(line), reading(loud), loud);
    assertEquals(reading(line), reading(line.replace(" ", "  ").replace("_", " _ ")));
    assertEquals(reading(line), reading(line.replaceAll(" ?([<>!=+*/]+) ?", "$1")));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "s contains 'b'",
        "s contains digits",
        "n = 2 only if k = 2",
        "n <= 7 (k <= 4)",
        "0 <= a_i <= 2,5",
        "a_{i+2} is 0 or 1",
        "a_{i+1} are distinct",
        "\\sum_{i=1}^{k} a_i = 9",
        "n / k <= 2",
        "a_i are distinct (1 <= i <= k)",
        "a_1, ..., a_n, b_1, ..., b_n are all distinct",
        "0 <= a_i <= 9 (that is, a_i is a digit)",
        "s matches [a-e&&[^ae]]{3}",
        "s matches ^a$|^b$",
        "s matches x[ab]+?",
        "s matches (?i)ab"
      })
  void whatCannotBeKeptIsNotHalfApplied(String line) {
    assertEquals(Optional.empty(), reading(line));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "k is Odd | k%2 = 1",
        "n/2 <= k | n <= 2*k",
        "a_i = 0 for i <= 2000 | if i <= 2000 then a_i = 0",
        "1 <= k <= 100.000 | 1 <= k <= 10^5",
        "1 <= k <= 100.000 | # Read 100.000 as a whole number, whose points part thousands."
      })
  void means(String line, String read) {
    assertContains(String.join("\n", reading(line).orElseThrow()), read);
  }

  @Test
  void aCommaInAChainPartsNothing() {
    Optional<List<String>> apart = reading("1 <= a_i, b_i <= k\na_i != b_i\n2 <= n, m <= 9");
    assertEquals(apart, reading("1 <= a_i, b_i <= k, a_i != b_i, 2 <= n, m <= 9"));
    assertTrue(apart.isPresent());
  }
}
