package kit.input.constraint;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import kit.base.Patterns;
import kit.input.model.Axis;
import kit.input.model.Distinct;
import kit.input.model.Expr;
import kit.input.model.Expr.Constant;
import kit.input.model.Node.Repeat;
import kit.input.model.Operator;
import kit.input.model.Promise;
import kit.input.model.Sorted;
import kit.input.model.Term;

/** What statements say of a list as a whole. */
final class ListPhrases {
  private static final String ITEM = "[A-Za-z]+_\\{[^{}]*}";

  /** A whole list with dots, as in a_1 &lt; a_2 &lt; ... &lt; a_n. */
  private static final String SEQUENCE =
      "(?<before>.*?)(?<first>(?<bar>\\|?)(?<name>[A-Za-z]+)_\\{(?<row>[^{},]*,)?(?<from>[^{}]*)}\\k<bar>)"
          + " ?(?<sign>,|\\+|<=?|>=?) ?(?:\\k<bar>\\k<name>_\\{[^{}]*}\\k<bar> ?\\k<sign>"
          + " ?)*\\.\\.\\. ?\\k<sign>? ?(?:\\k<bar>\\k<name>_\\{[^{}]*}\\k<bar> ?\\k<sign>"
          + " ?(?=\\k<bar>\\k<name>_))?"
          + "(?<last>\\k<bar>\\k<name>_\\{(?:[^{},]*,)?(?<to>[^{}]*)}\\k<bar>)(?<after>.*)";

  /** What may follow a statement about each item and its neighbour, or about each pair. */
  private static final String INDICES =
      "(?:,? (?:for|if|when|where) (?:all |each |every |any )?[^=]*(?:[<!]=[^=]*)*|"
          + " ?\\([^()]*\\))?";

  private ListPhrases() {}

  /** Those that look like a formula. */
  static List<Phrase> first() {
    return List.of(
        new Phrase("(?=.*\\.\\.\\.)" + SEQUENCE, ListPhrases::sequence),
        new Phrase(
            "(\\w+)(?:_\\{|\\[)(?:i[]}] ?([<>]=?) ?\\1(?:_\\{|\\[)i ?\\+ ?1|i ?- ?1[]}] ?([<>]=?)"
                + " ?\\1(?:_\\{|\\[)i)[]}]"
                + INDICES,
            (m, to) ->
                to.each(
                    m.group(1) + "[i]",
                    item -> sorted(item, m.group(2) != null ? m.group(2) : m.group(3), to))),
        new Phrase(
            "(?:(?:if|for|when) [^,]*?i ?(?:!=|<) ?j[^,]*?(?:,|,? then) (?:then )?(?:either"
                + " )?)?(.+?!=.*?j.*?)"
                + INDICES,
            (m, to) -> DistinctPhrases.pairs(m.group(1), to)));
  }

  static List<Phrase> all() {
    return List.of(
        new Phrase(
            "(?:(?:all )?(?:the )?"
                + Phrase.THINGS
                + " (?:of|in) )?(.+?)"
                + Phrase.IS
                + "(?:an? )?(?:sorted )?(?:by (\\w+) )?(?:in )?(?:an? )?(strictly"
                + " )?(ascending|increasing|non-? ?decreasing|descending|decreasing|non-?"
                + " ?increasing|sorted)(?: order| array)?",
            ListPhrases::sorted),
        new Phrase(
            "(.+?)" + Phrase.IS + "an? (?:valid )?(?:binary search tree|BST)s?",
            (m, to) ->
                to.names
                    .linked(m.group(1))
                    .forEach(
                        tree -> {
                          // A tree's values are made, and checked, in the order from left to right.
                          NotUnderstood.unless(tree.axis().style() == Axis.Style.BINARY_TREE);
                          sorted(tree.each(), "<", to);
                        })),
        new Phrase(
            "(.+?) (?:is a|forms? a|are) permutations? of (?:all )?(?:the )?(?:integers |numbers"
                + " |set )?(?:from |in the range |in )?[\\[({]? ?(.+?)(?:,.*, ?| ?\\.\\.\\.? ?| to"
                + " | through |, ?)([^,]+?) ?[\\])}]?",
            (m, to) ->
                to.each(
                    m.group(1),
                    term -> permutation(term, to.number(m.group(2)), to.number(m.group(3)), to))),
        new Phrase(
            "(.+?) (?:is a|forms? a|are) permutations?(?: of (?:length|size) (\\w+))?",
            (m, to) ->
                to.each(
                    m.group(1),
                    term ->
                        permutation(
                            term,
                            Expr.of(1),
                            m.group(2) != null ? to.number(m.group(2)) : list(items(term)).length(),
                            to))),
        new Phrase(
            "(\\S+) is (?:a permutation|an anagram) of (\\S+)",
            (m, to) -> {
              List<Term> both = new ArrayList<>(to.names.listed(m.group(1) + ", " + m.group(2)));
              NotUnderstood.unless(
                  both.size() == 2
                      && both.stream().allMatch(list -> list.isList() && !list.each().isList()));
              both.sort(
                  Comparator.comparing(list -> to.layout.variables().indexOf(list.variable())));
              to.add(new Promise.Shuffle(both.get(1), both.get(0)));
            }));
  }

  static Term items(Term term) {
    return term.isList() && term.equals(term.variable().term()) ? term.each() : term;
  }

  static Term list(Term column) {
    NotUnderstood.unless(column.lastFree() >= 0);
    return column.upTo(column.lastFree());
  }

  private static void sequence(Matcher match, Meaning to) {
    String bar = match.group("bar");
    String item = match.group("name") + (match.group("row") == null ? "_{i}" : "_{i,j}");
    Term term = to.names.listed(item).get(0);
    Repeat whole = to.layout.repeat(list(term).axis());
    NotUnderstood.unless(
        to.number(match.group("from")).equals(whole.first())
            && (match.group("row") != null
                || to.number(match.group("to")).toString().equals(String.valueOf(whole.last()))));
    String sign = match.group("sign");
    String before = match.group("before");
    String after = match.group("after");
    if (sign.matches("[,+]")) {
      String each = sign.equals(",") ? bar + item + bar : "subtotal(" + bar + item + bar + ")";
      to.read((before + each + after).replaceAll("(?<![\\w)])\\( ?(" + ITEM + ") ?\\)", "$1"));
      return;
    }
    NotUnderstood.unless(bar.isEmpty());
    sorted(term, sign, to);
    // What bounds an end from outside bounds each item. What equals an end bounds the others.
    String way = sign.substring(0, 1);
    if (!before.isBlank()) {
      to.formula(
          before + (before.strip().matches(".*" + way + "=?") ? item : match.group("first")));
    }
    if (!after.isBlank()) {
      to.formula((after.strip().startsWith(way) ? item : match.group("last")) + after);
    }
    Matcher least = Patterns.of("(?:.*[<>=])?([^<>=!]+)==? ?").matcher(before);
    Matcher most = Patterns.of(" ?==?([^<>=!]+).*").matcher(after);
    if (least.matches()) to.formula(least.group(1) + way + "=" + item);
    if (most.matches()) to.formula(item + way + "=" + most.group(1));
  }

  private static void sorted(Term item, String sign, Meaning to) {
    list(item);
    to.add(new Sorted(List.of(item), sign.startsWith("<"), sign.length() == 1, false));
  }

  private static void sorted(Matcher match, Meaning to) {
    boolean rising = match.group(4).matches("ascending|increasing|non.*decreasing|sorted");
    boolean linked = match.group(1).matches("(?i)(the|both|each) (linked.)?lists?");
    List<Term> named = linked ? to.names.linked(null) : to.names.listed(match.group(1));
    if (named.stream()
        .allMatch(
            term ->
                !term.isList()
                    && term.lastFree() == 0
                    && term.variable().axes().get(0).style() == Axis.Style.CALLS)) {
      to.add(new Sorted(named, rising, match.group(3) != null, false));
      return;
    }
    for (Term term : named) {
      boolean strings =
          term.isText()
              && !match.group().matches("(?i)the items of .*")
              && term.lastFree() >= 0
              && !term.equals(term.variable().term());
      Term item = term.isList() && !strings ? term.each() : term;
      if (item.isList() && !item.isText()) {
        NotUnderstood.unless(
            match.group(2) != null
                && to.names.listed(match.group(2)).stream()
                    .anyMatch(item.item(Expr.of(0))::isLike));
        item = item.item(Expr.of(0));
      } else {
        NotUnderstood.unless(match.group(2) == null);
      }
      sorted(item, (rising ? "<" : ">") + (match.group(3) == null ? "=" : ""), to);
    }
  }

  /** The term is a list, or its items, or a column. */
  private static void permutation(Term term, Expr first, Expr last, Meaning to) {
    Term item = term.isList() ? term.each() : term;
    NotUnderstood.unless(!item.isList() && item.variable().type().isWhole());
    Expr count =
        first instanceof Constant from
            ? last.plus(1 - from.value().longValue())
            : last.with(Operator.MINUS, first).plus(1);
    to.relate(first, "<=", item);
    to.relate(item, "<=", last);
    if (!count.equals(list(item).length())) to.relate(list(item).length(), "=", count);
    to.add(new Distinct(List.of(item)));
  }
}
