package kit.stress.describe;

import java.text.Normalizer;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kit.problem.Statement;

/**
 * What a statement says of its inputs.
 *
 * @param prose the description, on one line
 * @param lines the constraints, as they are shown to the user
 * @param dialect puts a line into LeetCode's words, as any number of lines that must all hold
 * @param given what holds besides, in those words
 */
public record Description(
    String prose, List<String> lines, Function<String, List<String>> dialect, List<String> given) {
  private static final Pattern SECTION =
      Pattern.compile(
          "(?ms)^ *(?:Constraints? ?:?|Notes? ?:(?= *$(?!.*^ *Constraints)))(.*?)(?=^ *(?:Follow[-"
              + " ]?up|Note ?:|Example|Input|Seen this|Accepted|Related"
              + " Topics|Topics|Companies|Hint|import |package |public |class |leetcode"
              + " submit|@lc|\\uD83D)|\\z)",
          Pattern.CASE_INSENSITIVE);

  /** A copy from the page has 104 for 10^4, and 231 for 2^31. */
  private static final Pattern FLAT_POWER =
      Pattern.compile(
          "(?<![\\w.^'\"]|\\d,)(?:(10)([2-9]|1[0-8])|(2)(3[012]|53|6[23]|(?:1[56]|2[0-9]|[3-6][1-9])(?="
              + " - 1\\b)))(?![\\w^'\"]|[.,]\\d)");

  /** Of a LeetCode statement. */
  public static Description of(Optional<Statement> statement) {
    String text = plain(statement.map(Statement::text).orElse(""));
    Matcher section = SECTION.matcher(text);
    List<String> lines = section.find() ? lines(section.group(1)) : List.of();
    String prose = text.split("(?m)^ *(Example|Input|Constraints)", 2)[0].replaceAll("\\s+", " ");
    boolean flat = lines.stream().noneMatch(line -> line.contains("^"));
    return new Description(prose, lines, line -> List.of(flat ? raised(line) : line), List.of());
  }

  /** With the powers that a copy from a page has flattened. */
  private static String raised(String line) {
    return FLAT_POWER.matcher(line).replaceAll("$1$3^$2$4");
  }

  Description without(Set<String> spared) {
    return new Description(
        prose, lines.stream().filter(line -> !spared.contains(line)).toList(), dialect, given);
  }

  /** With ASCII for the signs of print. */
  public static String plain(String text) {
    String[] signs = {
      "\u2264", "<=", "\u2265", ">=", "\u2260", "!=", "\u00D7", "*", "\u2013", "-", "\u2212", "-",
      "\u2018", "'", "\u2019", "'", "\u201C", "\"", "\u201D", "\"", "\u2026", "...", "<sub>", "",
      "</sub>", "", "&le;", "<=", "&lt;", "<"
    };
    String plain = text;
    for (int i = 0; i < signs.length; i += 2) plain = plain.replace(signs[i], signs[i + 1]);
    return Pattern.compile("[\u2070\u00B9\u00B2\u00B3\u2074-\u2079]+")
        .matcher(plain)
        .replaceAll(power -> "^" + Normalizer.normalize(power.group(), Normalizer.Form.NFKC));
  }

  private static List<String> lines(String section) {
    return section
        .lines()
        .map(
            line ->
                line.strip()
                    .replaceFirst("^[-*+\u2022] +", "")
                    .replaceAll(" +", " ")
                    .replaceFirst(" ?[.;]$", ""))
        .filter(line -> line.matches(".*\\w.*"))
        .toList();
  }
}
