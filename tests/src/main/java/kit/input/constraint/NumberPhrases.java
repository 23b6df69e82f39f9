package kit.input.constraint;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import kit.base.Patterns;
import kit.input.model.Expr;
import kit.input.model.Operator;

/** What statements say of numbers, lengths and sums. */
final class NumberPhrases {
  private static final String AT_MOST =
      " ?(?:is at most|(?:do(?:es)? not|doesn't|will not|won't) exceed|is no(?:t)? (?:more|greater)"
          + " than|is (?:smaller|less) than or equal(?: to)?|<=|(is less than|<)) ?";
  private static final String OVER = "(?: (?:over|across|in|for) ([\\w ]+?))?";

  private NumberPhrases() {}

  static List<Phrase> all() {
    return Stream.of(formulas(), sizes(), sentences(), sums()).flatMap(List::stream).toList();
  }

  private static List<Phrase> formulas() {
    return List.of(
        new Phrase(".*[<>=].*", (m, to) -> to.formula(m.group())),
        new Phrase("(?=.*\\.length).*=.*", (m, to) -> nameLength(m.group(), to)),
        new Phrase("\\(([^()]*[<>][^()]*)\\)", (m, to) -> to.formula(m.group(1))),
        new Phrase(
            "(\\S+)(?: is)? in [\\[{] ?(?:(1), ?2|(-?\\w+)),? ?\\.\\.\\.,? ?([^,]+)[]}]",
            (m, to) ->
                to.formula(
                    (m.group(2) != null ? m.group(2) : m.group(3))
                        + "<="
                        + m.group(1)
                        + "<="
                        + m.group(4))),
        new Phrase(
            "(\\S+)(?: is)? in \\[([^,]+), ?([^,]+)]",
            (m, to) -> {
              NotUnderstood.unless(!to.names.isLeetCode());
              to.formula(m.group(2) + "<=" + m.group(1) + "<=" + m.group(3));
            }),
        new Phrase(
            "\\((\\S+), ?(\\S+)\\) ?!= ?\\((\\S+), ?(\\S+)\\)",
            (m, to) ->
                to.read(
                    "if "
                        + m.group(1)
                        + "="
                        + m.group(3)
                        + " then "
                        + m.group(2)
                        + "!="
                        + m.group(4))),
        new Phrase(
            "(\\S+) ?!= ?(\\S+) or (\\S+ ?!= ?\\S+)",
            (m, to) -> to.read("if " + m.group(1) + "=" + m.group(2) + " then " + m.group(3))));
  }

  private static List<Phrase> sizes() {
    return List.of(
        new Phrase(
            "(?:the )?(?:total )?number of (?:the )?nodes(?: (?:in|of) (.+?))?"
                + Phrase.IS
                + "(.+)",
            (m, to) ->
                to.names.linked(m.group(1)).forEach(each -> to.bound(each.length(), m.group(2)))),
        new Phrase(
            "(?:the )?(?:depth|height) of the .*tree (?:is less than or equal to|will not"
                + " exceed|does not exceed|is at most) (.+)",
            // The kit bounds no depth but by the number of nodes.
            (m, to) ->
                to.names
                    .linked(null)
                    .forEach(each -> to.relate(each.length(), "<=", to.number(m.group(1))))),
        new Phrase(
            "at most (.+?) (?:total )?calls .*(?:will be|are|be) made.*",
            (m, to) -> to.formula("calls <= " + m.group(1))));
  }

  private static List<Phrase> sentences() {
    return List.of(
        new Phrase(
            "(?:all|every|each|the) (?:the )?(?:given |input"
                + " )?(?:values?|numbers?|inputs?|coordinates)(?: given)?(?: (?:in|of) (?:the"
                + " )?input)?"
                + Phrase.IS
                + "(?:all |an )?integers?",
            (m, to) ->
                NotUnderstood.unless(
                    to.names.all(term -> term.variable().decimals() > 0).isEmpty())),
        new Phrase(
            "(.+?)"
                + Phrase.IS
                + "(?:all |both )?(?:an? )?(non-?negative |positive )?integers?(?:"
                + " (?:(?:satisfying|such that) (.+)|((?:in|within|between) .+)))?",
            (m, to) -> {
              to.each(
                  m.group(1),
                  term -> {
                    NotUnderstood.unless(term.variable().type().isWhole());
                    if (m.group(2) != null) {
                      to.relate(
                          term.innermost(), ">=", Expr.of(m.group(2).startsWith("p") ? 1 : 0));
                    }
                    if (m.group(4) != null) to.bound(term, m.group(4));
                  });
              if (m.group(3) != null) to.read(m.group(3));
            }),
        new Phrase(
            "(.+?)"
                + Phrase.IS
                + "(?:an? )?(?:(?:real|decimal)(?: numbers?)?|fractions?)(?: with (?:at most"
                + " |exactly )?\\d+ decimal(?:s| places?)?)?",
            (m, to) ->
                to.each(m.group(1), term -> NotUnderstood.unless(term.variable().decimals() > 0))),
        new Phrase(
            "(.+?)"
                + Phrase.IS
                + "(?:all )?((?:in |within )?(?:the )?(?:inclusive )?(?:range|between|at most|at"
                + " least) .+)",
            (m, to) -> to.each(m.group(1), term -> to.bound(term, m.group(2)))),
        new Phrase(
            "(.+?)(?:"
                + Phrase.IS
                + "| can be | ?==? ?| in )(?:equal to )?(?:either |one of |in )?(.+)",
            (m, to) -> to.each(m.group(1), term -> to.options(term, m.group(2)))),
        new Phrase(
            "(.+?)" + Phrase.IS + "(?:an? )?(even|odd)(?: numbers?| integers?)?",
            (m, to) -> remainder(m.group(1), "2", m.group(2).equals("odd") ? 1 : 0, to)),
        new Phrase(
            "(.+?)" + Phrase.IS + "(?:all )?(?:divisible by|a multiple of|multiples of) (.+)",
            (m, to) -> remainder(m.group(1), m.group(2), 0, to)));
  }

  private static List<Phrase> sums() {
    return List.of(
        new Phrase(
            "(?:the )?sum of (\\S+) and (?:the )?sum of (\\S+?)" + OVER + AT_MOST + "(.+)",
            (m, to) -> List.of(m.group(1), m.group(2)).forEach(item -> sum(item, m, to))),
        new Phrase(
            "(?:the )?(?:total length|sum of (?:the )?lengths) of (?:all (?:the strings"
                + " )?(?!strings))?(.+?)(?:\\.length)?"
                + OVER
                + AT_MOST
                + "(.+)",
            (m, to) ->
                sum(
                    to.names.listed(m.group(1)).stream()
                        .map(term -> StringPhrases.text(term).length().toString())
                        .collect(joining("+")),
                    m,
                    to)),
        // "The sum of n and m" may bound each of two sums, or both together. This is legal either
        // way.
        new Phrase(
            "(?:the )?(?:sum|total) (?:of )?(?:all )?(?:(?:the )?values (?:of )?)?(.+?)"
                + OVER
                + AT_MOST
                + "(.+)",
            (m, to) -> sum(m.group(1).replace(" and ", "+"), m, to)),
        new Phrase(
            "(?:the )?sum of (\\S+) (?:is equal to|is exactly|equals|is|=) (.+)",
            (m, to) -> to.formula("subtotal(" + m.group(1) + ")=" + m.group(2))));
  }

  /** The last three groups say over what, whether strictly, and how much. */
  private static void sum(String item, Matcher match, Meaning to) {
    int last = match.groupCount();
    boolean each =
        Objects.toString(match.group(last - 2), "").matches("(?i)(each|every|a|one|any) .*");
    String bare = item.matches("(?i)the elements") ? to.names.listed(item).get(0).toString() : item;
    to.formula(
        (each ? "subtotal(" : "sum(")
            + bare
            + (match.group(last - 1) == null ? ")<=" : ")<")
            + match.group(last));
  }

  private static void remainder(String subjects, String divisor, int left, Meaning to) {
    for (String subject : subjects.split(",? and |, ")) {
      to.formula("(" + subject + ") % (" + divisor + ") == " + left);
    }
  }

  /** On LeetCode, an equation such as n == nums.length may bring in a name of its own. */
  private static void nameLength(String line, Meaning to) {
    List<String> sides =
        List.of(
            Stream.of(line.split(" ?<=? ?"))
                .filter(part -> part.contains("="))
                .findFirst()
                .orElse("")
                .split(" ?==? ?"));
    Pattern own = Patterns.of("(?:(\\d) ?\\* ?)?([a-zA-Z]\\w*)(?: ?([-+]) ?(\\d))?");
    Matcher symbol =
        sides.stream()
            .map(own::matcher)
            .filter(side -> side.matches() && !to.names.isKnown(side.group(2)))
            .findFirst()
            .orElseThrow(NotUnderstood::new);
    Expr length =
        sides.stream()
            .filter(side -> side.matches("\\S+\\.length"))
            .findFirst()
            .map(side -> Formula.alternatives(side.replaceAll("\\[[a-z]]", "[0]"), to.names).get(0))
            .orElseThrow(NotUnderstood::new);
    if (symbol.group(3) != null) {
      length = length.plus(-Long.parseLong(symbol.group(3) + symbol.group(4)));
    }
    to.names.alias(
        symbol.group(2),
        symbol.group(1) == null
            ? length
            : length.with(Operator.DIVIDE, Expr.of(Long.parseLong(symbol.group(1)))));
    to.read(line);
  }
}
