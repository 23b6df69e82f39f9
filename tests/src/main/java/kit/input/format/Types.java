package kit.input.format;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kit.base.Patterns;
import kit.input.model.Matches;

/** Tells a format's numbers from its strings: by what the constraints say, and by the samples. */
record Types(List<String> constraints) {
  /** What a name holds. */
  enum Holds {
    WHOLE,
    FRACTION,
    CHARACTER,
    WORD,
    PHRASE
  }

  private static final String OTHERS = "(\\w+(_\\{[^{}]*})?(,? and |, ?))*";
  private static final int USUAL_DECIMALS = 2;
  private static final int MAX_DECIMALS = 18;

  private static String mention(String name) {
    return "(?<![A-Za-z\"'])(?-i:" + Pattern.quote(name) + ")(?![A-Za-z\"'])(_\\{[^{}]*})?";
  }

  /** The start of a sentence whose subjects include the name. */
  private static String subject(String name) {
    return "^(?i:all strings |both |each of |each |the strings? )?"
        + OTHERS
        + mention(name)
        + "((,? and |, ?)\\w+(_\\{[^{}]*})?)* ";
  }

  /** What the constraints call it outright, if they do. */
  Optional<Holds> stated(String name) {
    String is = subject(name) + "(is an?|are) ";
    Optional<String> pattern = find(subject(name) + "match(?:es)? (?<found>.+)");
    if (says(is + "lines?$")
        || says(subject(name) + ".*consist.*(\\bspaces?\\b|' ')")
        || pattern.filter(Matches::allowsBlanks).isPresent()) {
      return Optional.of(Holds.PHRASE);
    }
    if (pattern.isPresent() || says(is + "(strings?|words?)$")) return Optional.of(Holds.WORD);
    if (says(is + "characters?$")) return Optional.of(Holds.CHARACTER);
    if (says(is + "(fraction|real|decimal)")) return Optional.of(Holds.FRACTION);
    return says(is + "integers?$") ? Optional.of(Holds.WHOLE) : Optional.empty();
  }

  /** The values are those of the samples. A cell lies in a grid, or in a list with no blanks. */
  Holds of(String name, List<String> values, boolean cell) {
    if (stated(name).isPresent()) return stated(name).get();
    boolean single = values.stream().allMatch(value -> value.length() == 1);
    if (isText(name, values)) return cell && single ? Holds.CHARACTER : Holds.WORD;
    if (values.isEmpty()) return unseen(name);
    boolean numbers =
        values.stream().allMatch(value -> value.matches("[-+]?(0|[1-9]\\d*|\\d*\\.\\d+)"));
    if (!numbers) return single ? Holds.CHARACTER : Holds.WORD;
    return values.stream().anyMatch(value -> value.contains(".")) ? Holds.FRACTION : Holds.WHOLE;
  }

  private boolean isText(String name, List<String> values) {
    boolean barred =
        says(
                "\\d ?<=? ?([\\w|]+ ?(,|<=?) ?)*\\| ?"
                    + mention(name)
                    + " ?\\||^\\|"
                    + mention(name)
                    + "\\| ?=")
            && !says("^0 ?<=? ?\\|" + mention(name));
    return barred && values.stream().noneMatch(value -> value.matches("-\\d+"))
        || says(
            "(lengths?|characters?|letters?) (of|in) (each of )?(the |each )?(strings? )?"
                + OTHERS
                + mention(name))
        || says(
            subject(name)
                + "(only )?(consists?|contains? only|(has|have) (a )?length|(is|are) (an? |all"
                + " )?(non-empty |binary |lowercase |uppercase"
                + " )?strings?)\\b(?!.*(integers|numbers))");
  }

  /** For a name that no sample shows. */
  private Holds unseen(String name) {
    if (boundDecimals(name) > 0) return Holds.FRACTION;
    if (says(subject(name) + "(is|are) .*([a-z]{2}[\"']|(?-i:[A-Z]{2,}(,| or) [A-Z]{2,})$)")) {
      return Holds.WORD;
    }
    return says(
            subject(name)
                + "(is|are) (.*(letter|character)|(either |one of )?([\"'][^\\d][\"']|[^\\d\\s](,|"
                + " or) ))")
        ? Holds.CHARACTER
        : Holds.WHOLE;
  }

  /** Whether the characters of a string are counted from 0. */
  boolean startsAtZero(String name) {
    return says("\\b(?-i:" + Pattern.quote(name) + ")_\\{0}");
  }

  /** Of a fraction: as stated, or else as many as its samples and bounds have. */
  int decimals(String name, List<String> values) {
    int seen =
        values.stream()
            .mapToInt(value -> value.replaceFirst("^[^.]*\\.?", "").length())
            .max()
            .orElse(USUAL_DECIMALS);
    int decimals =
        find(subject(name) + ".* with (at most |exactly )?(?<found>\\d{1,2}) decimal")
            .map(Integer::valueOf)
            .orElse(Math.max(seen, boundDecimals(name)));
    return Math.max(1, Math.min(MAX_DECIMALS, decimals));
  }

  private int boundDecimals(String name) {
    return constraints.stream()
        .filter(Pattern.compile(mention(name)).asPredicate())
        .filter(line -> line.contains("<"))
        .flatMap(
            line ->
                Patterns.of("\\d\\.(?!000\\b)(\\d+)(?![\\de]| ?\\*)|(?:10\\^\\(?|e)-(\\d{1,2})")
                    .matcher(line)
                    .results())
        .mapToInt(
            number ->
                number.group(1) != null
                    ? number.group(1).length()
                    : Integer.parseInt(number.group(2)))
        .max()
        .orElse(0);
  }

  private boolean says(String regex) {
    return constraints.stream().anyMatch(Patterns.of("(?i)" + regex).asPredicate());
  }

  private Optional<String> find(String regex) {
    return constraints.stream()
        .map(Patterns.of("(?i)" + regex)::matcher)
        .filter(Matcher::find)
        .findFirst()
        .map(match -> match.group("found"));
  }
}
