package kit.input.constraint;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kit.base.BadInput;
import kit.base.Patterns;

/**
 * What a statement says of its inputs.
 *
 * @param file what a message calls the statement
 * @param prose the description, on one line
 * @param lines the constraints, as they are written
 * @param typed whether a user has typed them, so that they are neither a page nor a copy of one
 */
public record Description(String file, String prose, List<String> lines, boolean typed) {
  public static final int MAX_LINE = 2000;

  /** A copy from a page has 104 for 10^4, and 231 for 2^31. */
  private static final Pattern FLAT_POWER =
      Pattern.compile(
          "(?<![\\w.^'\"]|\\d,|\\^\\()(?:(10)([2-9]|1[0-8])|(2)(3[012]|53|6[23]|(?:1[56]|2[0-9]|[3-6][1-9])(?="
              + " ?- ?1\\b)))(?![\\w^'\"]|[.,]\\d)");

  /** What says nothing of the values. */
  private static final Pattern REMARK =
      Pattern.compile(
          ",? ?\\(?(?:both )?inclusive\\)?(?! range)|(?<=}) ?\\( ?[01] ?<= ?[i-k](?:, ?[i-k])?"
              + " ?<[^()]*\\)(?= (?:is|are) )| ?\\((?i:that is|there is at most one"
              + " edge|i\\.e(?!\\.,)|added|fixed|it may|\\|\\w+\\| (?:is|denotes))[^()]*\\)|, where"
              + " \\|\\w+\\| (?:is|denotes).*");

  /** Bare characters and words that are listed as what a value may be. */
  private static final Pattern OPTIONS =
      Pattern.compile(
          "(?<= of | is | are | either | each | characters | letters )(?:\\S|[A-Z]{2,})(?:(?:,?"
              + " (?:and|or) |, )(?:\\S|[A-Z]{2,}))+(?=\\.?$)|(?<= character )\\S(?=\\.?$)");

  public Description {
    lines.forEach(line -> requireShort(line, file));
  }

  public static void requireShort(String line, String file) {
    if (line.length() > MAX_LINE) {
      throw new BadInput(
          file, "found a line of " + line.length() + " characters, over the limit of " + MAX_LINE);
    }
  }

  /** A line in plain signs. One with a pattern stays as it is from there on. */
  public static String plain(String line, boolean leetCode) {
    Matcher pattern = Patterns.of("((?:\\S+(?:,| and) )*\\S+)( match(?:es)? .+)").matcher(line);
    if (pattern.matches()) return plain(pattern.group(1), leetCode) + pattern.group(2);
    String text = Tex.ascii(line);
    if (!leetCode) {
      text =
          Tex.plain(text.replace('`', '"').replaceAll("'([^' ]{2,})'", "\"$1\""))
              .replaceAll("(?<=\\d) +(?=\\d{3}\\b)", "");
      text =
          OPTIONS
              .matcher(text)
              .replaceAll(
                  all ->
                      Matcher.quoteReplacement(
                          all.group().replaceAll("(?<!\\S)(?!(?:and|or) )([^\\s,]+|,)", "\"$1\"")));
      text = text.replaceAll("\"(\\w)\"(?:, \"\\w\")*, \\.\\.\\.,? \"(\\w)\"", "$1-$2");
    }
    return REMARK
        .matcher(text.replaceFirst(" ?[.;]$", ""))
        .replaceAll("")
        .replaceAll(" {2,}", " ")
        .strip()
        .replaceFirst("(?<!\\.)\\.$", "");
  }

  /** Whether a number such as 105 may be a power that a copy has flattened. */
  private boolean mayBeFlat() {
    return lines.stream().noneMatch(line -> Tex.ascii(line).contains("^"));
  }

  /** People type &lt;=, and a copy has the signs of print. All of LeetCode's are copies. */
  private boolean isCopy(boolean leetCode) {
    return leetCode && !typed
        || lines.stream()
            .anyMatch(line -> line.matches(".*([\u2264\u22C5\u00D7\u00B7]|\\* ?10\\d).*"));
  }

  /** A plain line, with the powers that a copy has flattened. */
  String raised(String line, boolean leetCode) {
    return mayBeFlat() && isCopy(leetCode) && !line.contains(" match")
        ? FLAT_POWER.matcher(line).replaceAll("$1$3^$2$4")
        : line;
  }

  /** Says which way each number was taken that can be read two ways. */
  Optional<String> doubtfulNumbers(boolean leetCode) {
    List<String> numbers =
        lines.stream()
            .filter(line -> mayBeFlat() && !line.contains(" match"))
            .flatMap(line -> FLAT_POWER.matcher(plain(line, leetCode)).results())
            .map(MatchResult::group)
            .distinct()
            .toList();
    String readings =
        numbers.stream()
            .map(
                number ->
                    number
                        + (isCopy(leetCode) ? " as " : ", and not ")
                        + FLAT_POWER
                            .matcher(number + " - 1")
                            .replaceAll("$1$3^$2$4")
                            .replace(" - 1", ""))
            .collect(joining(isCopy(leetCode) ? ", " : "; "));
    return Optional.of(
            isCopy(leetCode)
                ? "Read " + readings + ", as a copy from a page loses powers."
                : "Read " + readings + ": write the ^ if a copy has lost it.")
        .filter(any -> !numbers.isEmpty());
  }
}
