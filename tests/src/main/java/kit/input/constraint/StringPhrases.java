package kit.input.constraint;

import java.util.List;
import kit.input.model.Matches;
import kit.input.model.Term;
import kit.input.model.Variable;

/** What statements say of strings and characters. */
final class StringPhrases {
  private static final String STRING = "(.+?) (?:is|are) (?:an? |all )?(?:non-empty )?";
  private static final String MADE_OF =
      ",? (?:consisting (?:only )?|and consists? (?:only )?|(?<=\\b\\w ))of (.+)";

  private StringPhrases() {}

  /** Those that look like a formula. */
  static List<Phrase> first() {
    return List.of(
        new Phrase(
            "((?:\\S+(?:,| and) )*\\S+) match(?:es)? (.+)",
            (m, to) -> to.each(m.group(1), term -> matches(term, m.group(2), to))),
        new Phrase(
            "(['\"].['\"]) ?<= ?(.+?) ?<= ?(['\"].['\"])",
            (m, to) ->
                to.each(m.group(2), term -> to.options(term, m.group(1) + " to " + m.group(3)))),
        new Phrase(
            "([^<>!= ]+) ?==? ?(['\"].['\"]|\\d+(?:, ?\\d{1,2}\\b)+)",
            (m, to) -> to.each(m.group(1), term -> to.options(term, m.group(2)))));
  }

  static List<Phrase> all() {
    return List.of(
        new Phrase(
            STRING + "(?:strings?|lines?|words?|characters?)",
            (m, to) ->
                to.each(
                    m.group(1),
                    term ->
                        NotUnderstood.unless(term.variable().type() == Variable.Type.CHARACTER))),
        new Phrase(
            STRING + "(binary|lowercase|uppercase) strings?(?: of length (.+))?",
            (m, to) ->
                to.each(
                    m.group(1),
                    term -> {
                      to.options(
                          term.innermost(), m.group(2).equals("binary") ? "0 and 1" : m.group(2));
                      if (m.group(3) != null) to.bound(text(term).length(), m.group(3));
                    })),
        new Phrase(
            "(.+?) (?:(?:is|are) (?:an? |all )?(?:non-empty )?strings? of|has|have) lengths?"
                + " (between \\S+(?: ?[*^] ?\\S+)* and .+?|.+?)"
                + MADE_OF,
            (m, to) -> string(m.group(1), m.group(2), m.group(3), to)),
        new Phrase(
            "(.+?) (?:is a string|are strings|consists?) of (\\w+) (?:characters?,? each (?:of"
                + " which is |of them is )?(?:either )?(.+)|((?:lower|upper|digit|letter).*))",
            (m, to) ->
                string(m.group(1), m.group(2), m.group(3) != null ? m.group(3) : m.group(4), to)),
        new Phrase(
            "(.+?) (?:(?:is|are) (?:an? |all )?strings? of|has|have) (?:a )?lengths? (?:of )?(.+)",
            (m, to) -> string(m.group(1), m.group(2), null, to)),
        new Phrase(
            "(?:the )?lengths? of (.+?) (?:is|are|equals) (?:both |all )?(.+)",
            (m, to) -> string(m.group(1).replaceFirst("^strings? ", ""), m.group(2), null, to)),
        new Phrase(
            STRING + "strings? (?:consisting (?:only )?)?of (.+)",
            (m, to) -> string(m.group(1), null, m.group(2), to)),
        new Phrase(
            "(?:each|every|all) (?:character|letter)s? (?:of|in) (.+?) (?:is|are) (?:either )?(.+)",
            (m, to) -> string(m.group(1), null, m.group(2), to)),
        new Phrase(
            "(.+?) (?:only |will only |will )?(?:consists?|contains?|has only|(?:is|are)"
                + " (?:composed|made up))(?: only)?(?: of)? (.+)",
            (m, to) -> string(m.group(1), null, m.group(2), to)));
  }

  /** The string that a term is or holds. */
  static Term text(Term term) {
    NotUnderstood.unless(!term.variable().axes().isEmpty());
    Term string = term.innermost().upTo(term.variable().axes().size() - 1);
    NotUnderstood.unless(string.isText() && term.isList());
    return string;
  }

  /** The length or the alphabet may be null. */
  private static void string(String subjects, String length, String alphabet, Meaning to) {
    to.each(
        subjects,
        term -> {
          NotUnderstood.unless(length == null || term.isList());
          if (length != null) to.bound(term.length(), length);
          if (alphabet != null) to.options(term.innermost(), alphabet);
        });
  }

  private static void matches(Term term, String pattern, Meaning to) {
    try {
      to.add(new Matches(text(term), pattern));
    } catch (IllegalArgumentException e) {
      throw new NotUnderstood("the pattern cannot be used: " + e.getMessage());
    }
  }
}
