package kit.problem;

import java.math.BigDecimal;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.stream.IntStream;
import kit.base.Patterns;
import kit.problem.Settings.Key;
import kit.problem.document.Topic;

/** What a program's statement says of how it is judged. */
record Facts(Settings settings, boolean severalAnswers, boolean interactive) {
  static final Facts NONE = new Facts(Settings.NONE, false, false);

  private static final String TIME =
      "time limit(?: per test)?[ :]*(\\d{1,6}(?:\\.\\d+)?) ?(ms|milliseconds?|s|secs?|seconds?)\\b";
  private static final String MEMORY =
      "memory limit(?: per test)?[ :]*(\\d{1,9}) ?(k|m|g)(?:i?b|ilobytes|egabytes|igabytes)\\b";
  private static final String NUMBER =
      "(?:10 ?\\^? ?[{(]? ?- ?(\\d{1,2})|1e-(\\d{1,2})|(0\\.0*1)\\b)";
  private static final String ERROR =
      "(?:(?:absolute|relative)[^.]{0,40}(?:error|difference|precision|tolerance)s?|error (?:of"
          + " )?(?:at most|less than|up to))[^.]{0,120}?"
          + NUMBER
          + "|within[^.]{0,20}?"
          + NUMBER
          + "[^.]{0,40}(?:absolute|relative|of the (?:correct|judge|jury|exact))";
  private static final String ANY_CASE =
      "\\b(?:print|output)\\b[^.]{0,60}\\bin any (?:letter )?case\\b|\\b(?:output|answer|checker)"
          + " is (?:case.insensitive|not case.sensitive)";
  private static final String SEVERAL =
      "\\b(?:print|output|find|give|return|report) any\\b(?!"
          + " (?:extra|blank|spaces?|leading|trailing|additional|other|white|unnecessary|more|empty))|\\bany"
          + " (?:one )?of them (?:will|is|may|can)\\b|\\bany (?:such |valid |correct |one )+\\w+"
          + " (?:will|is|would) (?:be )?(?:accept|consider|do\\b)|\\bany one will (?:do|be"
          + " accept)|\\b(?:print|output)\\b[^.]{0,80}\\bin any order";

  static Facts of(Statement statement) {
    String text =
        statement.text().replace('\u2212', '-').replaceAll("[$*\\\\]", "").replaceAll("\\s+", " ");
    Function<String, Optional<MatchResult>> find =
        regex -> Patterns.of("(?i)" + regex).matcher(text).results().findFirst();
    Map<Key, Optional<String>> found = new EnumMap<>(Key.class);
    found.put(
        Key.TIME_LIMIT,
        find.apply(TIME)
            .map(
                time ->
                    new BigDecimal(time.group(1))
                        .movePointLeft(time.group(2).matches("(?i)m.*") ? 3 : 0)
                        .stripTrailingZeros()
                        .toPlainString()));
    found.put(
        Key.MEMORY_LIMIT,
        find.apply(MEMORY)
            .map(
                memory ->
                    String.valueOf(
                        Long.parseLong(memory.group(1))
                            << 10 * "kmg".indexOf(memory.group(2).toLowerCase(Locale.ROOT))
                            >> 10)));
    found.put(
        Key.TOLERANCE,
        find.apply(ERROR)
            .map(
                error ->
                    IntStream.rangeClosed(1, error.groupCount())
                        .mapToObj(error::group)
                        .filter(Objects::nonNull)
                        .findFirst()
                        .orElseThrow())
            .map(number -> number.contains(".") ? number : "1e-" + number));
    found.put(Key.IGNORE_CASE, find.apply(ANY_CASE).map(any -> "true"));
    found.put(
        Key.JUDGE,
        Judge.at(statement.document().address())
            .or(() -> Judge.markedIn(text))
            .map(Judge::toString));
    Settings settings = Settings.NONE;
    for (Key key : found.keySet()) {
      settings = settings.with(key, found.get(key).filter(key::takes).orElse(null));
    }
    boolean interactive =
        find.apply("\\b(?:this|the) (?:is an interactive|(?:problem|task) is interactive)")
                .isPresent()
            || statement.sections().stream()
                .anyMatch(section -> section.topic() == Topic.INTERACTION);
    return new Facts(settings, find.apply(SEVERAL).isPresent(), interactive);
  }

  /** These, and the others where these say nothing. */
  Facts and(Facts others) {
    return new Facts(
        settings.over(others.settings),
        severalAnswers || others.severalAnswers,
        interactive || others.interactive);
  }
}
