package kit.input.constraint;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads a list of characters in words, such as "lowercase English letters, digits and '.'". */
final class Alphabet {
  static final String LOWER = between('a', 'z');
  private static final String UPPER = between('A', 'Z');
  private static final Pattern SPAN =
      Pattern.compile(
          "['\"](.)['\"] ?(?:-|to|through) ?['\"](.)['\"]|\\['(.)', '(.)']|\\b(\\w)(?:-| to |"
              + " through )(\\w)\\b");
  private static final Pattern ONE = Pattern.compile("['\"](.)['\"]|\\b(\\d)s?\\b");
  private static final String FILLER =
      "(?i)\\b(only|an?|the|and|or|of|either|both|english|characters?|letters?|digits?|symbols?|from|in|range|following|alphabet|parentheses|brackets|operators|integers|signs?|alphabets|latin|one|kinds|two|three|four)\\b|[,.:()\\[\\]/{}]";

  /** In this order: each takes its words out of the text. */
  private static final List<List<String>> PHRASES =
      List.of(
          List.of("printable ascii|(any valid )?ascii", between(' ', '~')),
          List.of("alphanumeric", LOWER + UPPER + between('0', '9')),
          List.of("lower[- ]?(case)?|small", LOWER),
          List.of("upper[- ]?(case)?|capital", UPPER),
          List.of("(white ?|empty )?spaces?", " "),
          List.of("commas?", ","),
          List.of("dots?|periods?", "."));

  private Alphabet() {}

  static String read(String text) {
    StringBuilder found = new StringBuilder();
    String rest =
        SPAN.matcher(text)
            .replaceAll(
                span -> {
                  String ends =
                      IntStream.rangeClosed(1, 6)
                          .mapToObj(span::group)
                          .filter(Objects::nonNull)
                          .collect(joining());
                  found.append(between(ends.charAt(0), ends.charAt(1)));
                  return " ";
                });
    rest =
        ONE.matcher(rest)
            .replaceAll(
                one -> {
                  found.append(one.group(1) != null ? one.group(1) : one.group(2));
                  return " ";
                })
            .toLowerCase(Locale.ROOT);
    boolean letters = found.chars().anyMatch(Character::isLetter);
    for (List<String> phrase : PHRASES) {
      String without = rest.replaceAll("\\b(" + phrase.get(0) + ")\\b", " ");
      // In "lowercase letters from 'a' to 'e'" the words add nothing.
      if (!without.equals(rest) && !(letters && phrase.get(0).contains("case"))) {
        found.insert(0, phrase.get(1));
      }
      rest = without;
    }
    if (rest.matches(".*\\bletters?\\b.*") && found.chars().noneMatch(Character::isLetter)) {
      found.insert(0, LOWER + UPPER);
    }
    if (rest.matches(".*\\bdigits?\\b.*") && found.chars().noneMatch(Character::isDigit)) {
      found.append(between('0', '9'));
    }
    if (found.isEmpty() || !rest.replaceAll(FILLER, " ").isBlank()) throw new NotUnderstood();
    return found.toString();
  }

  private static String between(char first, char last) {
    return IntStream.rangeClosed(first, last).mapToObj(Character::toString).collect(joining());
  }
}
