package kit.stress.format;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The many ways in which contests say a thing, each put into the few that the reader knows. */
final class Phrases {
  private static final String SUBJECT = "(?i:each |every )?(.+?)";
  private static final String IS = SUBJECT + " (?:is|are) (?:an? |all )?(?:non-empty )?";
  private static final String LENGTH = "(?:between \\S+(?: ?[*^] ?\\S+)* and .+?|.+?)";
  private static final String EACH = "characters?,? each (?:of which is |of them is )?(?:either )?";
  private static final String LIST = "([A-Za-z]+)(?:_\\{.*})?";
  private static final String OVER =
      " ((?:over|across|in) all .+|(?:does|do) not exceed .+|is at most .+|<= .+)";

  /** An expression for a whole line, and the lines to put for it. */
  private record Phrase(Pattern line, String lines) {
    Phrase(String line, String lines) {
      this(Pattern.compile(line), lines);
    }
  }

  private static final List<Phrase> STRINGS =
      List.of(
          new Phrase(
              IS + "(binary|lowercase|uppercase) strings? (of length .+)",
              "$1 is a $2 string\n$1 is a string $3"),
          new Phrase(IS + "binary strings?", "$1 consists of 0 and 1"),
          new Phrase(IS + "(lowercase|uppercase) strings?", "$1 consists of $2 letters"),
          new Phrase(
              "(.+?) (?:(?:is|are) (?:an? |all )?(?:non-empty )?strings? of|has|have) lengths? ("
                  + LENGTH
                  + "),? (?:consisting (?:only )?|and consists? (?:only )?|(?<=\\b\\w ))of (.+)",
              "the length of $1 is $2\n$1 consists of $3"),
          new Phrase(
              SUBJECT
                  + " (?:is a string|are strings|consists?) of ([A-Zb-z]|\\d+) (?:"
                  + EACH
                  + "(.+)|((?:lower|upper|digit|letter).*))",
              "the length of $1 is $2\n$1 consists of $3$4"),
          new Phrase(
              IS + "strings? (?:consisting (?:only )?)?of (?!length)(.+)", "$1 consists of $2"),
          new Phrase(
              SUBJECT
                  + " (?:(?:is|are) (?:an? |all )?strings? of|has|have) (?:a )?lengths? (?:of"
                  + " )?(.+)",
              "the length of $1 is $2"),
          new Phrase(
              "(?i:each|every|all) (?:character|letter)s? (?:of|in) (?:the string )?(.+?)"
                  + " (?:is|are) (?:either )?(.+)",
              "$1 consists of $2"),
          new Phrase("(\\S+) has only (.+)", "$1 consists of $2"));

  private static final List<Phrase> NUMBERS =
      List.of(
          new Phrase("(?i:additional constraints?(?: on the input)?): (.+)", "$1"),
          new Phrase("\\(([^()]*[<>][^()]*)\\)", "$1"),
          new Phrase("(.+?) (?:is|are) (?:an |all )?integers? (?:satisfying|such that) (.+)", "$2"),
          new Phrase("([^<>!= ]+) ?= ?(\\S+) or (?:\\1 ?= ?)?(\\S+)", "$1 is $2 or $3"),
          new Phrase(
              "(\\S+)(?: is)? in [\\[{] ?(?:(1), ?2|(-?\\w+)),? ?\\.\\.\\.,? ?([^,]+)[]}]",
              "$2$3 <= $1 <= $4"),
          new Phrase("(.+?)(?: is)? in \\{(.+)}", "$1 is $2"),
          new Phrase("(\\S+)(?: is)? in \\[([^,]+), ?([^,]+)]", "$2 <= $1 <= $3"),
          new Phrase("([^<>!= ]+) ?= ?(\\d+(?:, ?\\d+)+)", "$1 is $2"),
          new Phrase(
              "(.*[<>=][^<>=]*?), ?(-?\\d(?!\\d\\d\\b)[^,<>=]*[<>].*|[^,<>=]+!=.*)", "$1\n$2"),
          new Phrase("([^,<>=]+!=[^,<>=]+), ?(.*[<>=].*)", "$1\n$2"),
          new Phrase(
              "\\((\\S+), ?(\\S+)\\) ?!= ?\\((\\S+), ?(\\S+)\\)", "abs($1-$3)+abs($2-$4) != 0"),
          new Phrase("(\\S+) ?!= ?(\\S+) or (\\S+) ?!= ?(\\S+)", "abs($1-$2)+abs($3-$4) != 0"));

  private static final List<Phrase> LISTS =
      List.of(
          new Phrase("([A-Za-z]+)_\\{i} ?([<>]=?) ?\\1_\\{i\\+1}", "$1_{1} $2 ... $2 $1_{n}"),
          new Phrase("([A-Za-z]+)_\\{i-1} ?([<>]=?) ?\\1_\\{i}", "$1_{1} $2 ... $2 $1_{n}"),
          new Phrase("(.+) forms? a permutation(.*)", "$1 is a permutation$2"),
          new Phrase(
              LIST + " is a permutation of (?:length|size) (\\w+)",
              "$1 is a permutation of 1 to $2"),
          new Phrase(LIST + " is a permutation", "$1 is a permutation of 1 to $1.length"),
          new Phrase("(.* permutations? of (?:the set )?)[({] ?(.+?) ?[)}]", "$1$2"),
          new Phrase(
              "(?i:all |the )?(?:\\w+ )?(?:[a-z]{4,} )?(\\(.+\\)) (?:are|is)"
                  + " (.*(?:distinct|different|unique))",
              "$1 are $2"));

  private static final List<Phrase> SUMS =
      List.of(
          new Phrase(
              "(?i).*?(?:the )?sum of (\\S+) and (?:the )?sum of (\\S+)" + OVER,
              "sum of $1 $3\nsum of $2 $3"),
          new Phrase("(?i)(.*sum of .+) (?:is less than|<) (\\d.*)", "$1 <= $2 - 1"),
          // It may bound each of the two sums, or both together. This is legal either way.
          new Phrase("(?i)(.*sum of \\S+) and (\\S+)" + OVER, "$1 + $2 $3"),
          new Phrase(
              "(?i)(.*?)(?:total length|sum of (?:the )?lengths) of (?:all )?(\\S+)" + OVER,
              "$1sum of |$2| $3"),
          new Phrase("(?i)(?:the )?(?:sum|total) (\\S+)" + OVER, "sum of $1 $2"));

  private static final List<Phrase> GRAPHS =
      List.of(
          new Phrase(
              "(?i)(?:it is )?((?:an? )?(?:(?:simple|connected|undirected|and),? )*(?:graph|tree))",
              "the graph is $1"),
          new Phrase(
              "(?i)(?:(.*graph is .+?),? with )?no (.*(?:loops|edges))", "$1\nthere are no $2"));

  private static final List<Phrase> ALL =
      Stream.of(STRINGS, NUMBERS, LISTS, SUMS, GRAPHS).flatMap(List::stream).toList();

  private Phrases() {}

  /** The lines that say the same. The first phrase that fits is taken, until none does. */
  static List<String> plainer(String line) {
    for (Phrase phrase : ALL) {
      Matcher match = phrase.line().matcher(line);
      if (!match.matches()) continue;
      StringBuilder lines = new StringBuilder();
      match.appendReplacement(lines, phrase.lines());
      if (line.contentEquals(lines)) continue;
      return lines
          .toString()
          .lines()
          .filter(part -> !part.isEmpty())
          .flatMap(part -> plainer(part).stream())
          .toList();
    }
    return List.of(line);
  }
}
