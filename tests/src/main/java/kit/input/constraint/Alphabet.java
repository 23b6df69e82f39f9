package kit.input.constraint;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.stream.IntStream;
import kit.base.Patterns;

/** Reads a list of characters in words, such as "lowercase English letters, digits and '.'". */
final class Alphabet {
  static final String LOWER = between('a', 'z');
  private static final String UPPER = between('A', 'Z');
  private static final String DIGITS = between('0', '9');
  private static final List<String> NUMERALS = List.of("two", "three", "four", "five", "six");
  private static final String FILLER =
      "only|an?|the|and|or|of|either|both|english|characters?|symbols?|from|in|range|following|alphabets?|parentheses|brackets|operators|integers|signs?|latin|one|kinds|valid|any|printable|white|empty|[,:()\\[\\]/{}]";

  /** The words for a class of characters. */
  private static final Map<String, String> CLASSES =
      Map.of(
          "ascii",
          between(' ', '~'),
          "alphanumeric",
          LOWER + UPPER + DIGITS,
          "lower(case)?|small",
          LOWER,
          "upper(case)?|capital",
          UPPER,
          "(white)?spaces?",
          " ",
          "commas?",
          ",",
          "dots?|periods?",
          ".");

  private Alphabet() {}

  /** Bare is whether a character may stand with no quotes, as on a page that has lost its fonts. */
  static String read(List<Token> tokens, boolean bare) {
    StringBuilder listed = new StringBuilder();
    List<Token> words = new ArrayList<>();
    for (int at = 0; at < tokens.size(); at++) {
      int span = span(tokens.subList(at, tokens.size()));
      if (span > 0) {
        listed.append(
            between(tokens.get(at).text().charAt(0), tokens.get(at + span).text().charAt(0)));
        at += span;
      } else if (isCharacter(tokens, at, bare)) {
        listed.append(tokens.get(at).text());
        // As in "0s and 1's".
        if (tokens.get(at).kind() == Token.Kind.NUMBER
            && at + 1 < tokens.size()
            && tokens.get(at + 1).is("s")) at++;
      } else {
        words.add(tokens.get(at));
      }
    }
    // As in "the four kinds of letters L, R, U and D".
    words.removeIf(
        word ->
            NUMERALS.contains(word.lower())
                && NUMERALS.indexOf(word.lower()) == listed.length() - 2);
    String all = classes(words, listed.toString()) + listed;
    NotUnderstood.unless(!all.isEmpty());
    return all;
  }

  /** In "lowercase letters from 'a' to 'e'" the words add nothing. */
  private static String classes(List<Token> words, String listed) {
    StringBuilder found = new StringBuilder();
    for (Token word : words) {
      Optional<String> members =
          CLASSES.keySet().stream().filter(word::isAny).map(CLASSES::get).findFirst();
      NotUnderstood.unless(members.isPresent() || word.isAny(FILLER + "|letters?|digits?"));
      members
          .filter(
              own ->
                  !(own.equals(LOWER) || own.equals(UPPER))
                      || listed.chars().noneMatch(c -> own.indexOf(c) >= 0))
          .ifPresent(found::append);
    }
    boolean letters = (found + listed).chars().anyMatch(Character::isLetter);
    if (!letters && words.stream().anyMatch(word -> word.isAny("letters?"))) {
      found.append(LOWER + UPPER);
    }
    if (listed.chars().noneMatch(Character::isDigit)
        && words.stream().anyMatch(word -> word.isAny("digits?"))) found.append(DIGITS);
    return found.toString();
  }

  /**
   * How far on the last character of a span such as 'a' to 'e' or a, b, ..., e lies. 0 if none
   * starts here.
   */
  private static int span(List<Token> tokens) {
    String shape =
        tokens.stream()
            .limit(9)
            .map(
                token ->
                    token.isAny("-|to|through")
                        ? "-"
                        : token.is("...") ? "~" : token.is(",") ? "," : isEnd(token) ? "c" : "?")
            .collect(joining());
    Matcher span = Patterns.of("c-c|c(,c){0,2},~,?c").matcher(shape);
    if (!span.lookingAt()) return 0;
    for (int i = 2;
        shape.charAt(i - 1) == ',' && shape.charAt(i) == 'c' && i < span.end() - 1;
        i += 2) {
      NotUnderstood.unless(
          tokens.get(i).text().charAt(0) == tokens.get(i - 2).text().charAt(0) + 1);
    }
    NotUnderstood.unless(tokens.get(0).text().compareTo(tokens.get(span.end() - 1).text()) < 0);
    return span.end() - 1;
  }

  private static boolean isEnd(Token token) {
    return token.text().length() == 1 && token.kind() != Token.Kind.SIGN;
  }

  private static boolean isCharacter(List<Token> tokens, int at, boolean bare) {
    Token token = tokens.get(at);
    if (token.text().length() != 1) return false;
    if (token.kind() == Token.Kind.QUOTED || token.kind() == Token.Kind.NUMBER) return true;
    // A bare one is a whole item of the list, and so is no article, comma or bracket of the
    // sentence.
    boolean starts =
        at == 0
            || tokens.get(at - 1).isAny(",|and|or|either|only|characters?|letters|of")
                && (!token.glued() || tokens.get(at - 1).is(","));
    boolean ends = at + 1 == tokens.size() || tokens.get(at + 1).isAny(",|and|or|only");
    return bare && starts && ends && !(token.is(",") && at > 0 && at + 1 < tokens.size());
  }

  static String between(char first, char last) {
    return IntStream.rangeClosed(first, last).mapToObj(Character::toString).collect(joining());
  }
}
