package kit.stress.describe;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.stream.Stream;
import kit.base.Patterns;
import kit.stress.model.Axis;
import kit.stress.model.Distinct;
import kit.stress.model.Expr;
import kit.stress.model.Expr.Constant;
import kit.stress.model.Expr.Letter;
import kit.stress.model.Graph;
import kit.stress.model.Node.Repeat;
import kit.stress.model.Operator;
import kit.stress.model.Promise;
import kit.stress.model.Sorted;
import kit.stress.model.Term;

/** What statements say of a list as a whole. */
final class ListPhrases {
  private static final String UNIQUE = "(?:pairwise |all )?(?:unique|distinct|different)";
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
            (m, to) -> pairs(m.group(1), to)));
  }

  static List<Phrase> all() {
    return List.of(
        new Phrase(
            "(\\S+(?:, ?\\S+)*,? and \\S+|\\S+(?:, \\S+)+) are " + UNIQUE,
            (m, to) -> apart(to.names.listed(m.group(1)), to)),
        new Phrase(
            "(?:(?:all|each|every) )?(?:of )?(?:the )?(?:given )?("
                + Phrase.THINGS
                + " )?((?:of|in) )?(.+?)"
                + Phrase.IS
                + UNIQUE,
            (m, to) ->
                distinct(
                    m.group(3).matches("elements|strings|numbers|values")
                            && !to.names.isKnown(m.group(3))
                        ? "all " + m.group(3)
                        : m.group(3),
                    m.group(1) != null && m.group(2) != null,
                    to)),
        new Phrase(
            "(?:all |the )?(?:\\w+ )?[a-z]{4,} (\\(.+\\))" + Phrase.IS + UNIQUE,
            (m, to) -> distinct(m.group(1), false, to)),
        new Phrase(
            "(.+?) (?:(?:consists? of|contains?) (?:only )?"
                + UNIQUE
                + " "
                + Phrase.THINGS
                + "|(?:contains no|does not contain(?: any)?) duplicates?(?: \\w+)?)",
            (m, to) -> distinct(m.group(1), true, to)),
        new Phrase(
            "(?:each node|all nodes)(?: in the tree)? (?:has|have|will have) (?:a )?unique values?",
            (m, to) -> distinct("the tree", true, to)),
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

  private static Term items(Term term) {
    return term.isList() && term.equals(term.variable().term()) ? term.each() : term;
  }

  private static Term list(Term column) {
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
    if (!before.isBlank())
      to.formula(
          before + (before.strip().matches(".*" + way + "=?") ? item : match.group("first")));
    if (!after.isBlank())
      to.formula((after.strip().startsWith(way) ? item : match.group("last")) + after);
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

  /** Of a formula which says that items i and j differ. */
  private static void pairs(String formula, Meaning to) {
    List<String> sides =
        Stream.of(formula.split(" ?(?:!=|,(?![^{]*})|\\b(?:and|or)\\b) ?"))
            .map(side -> side.replaceAll("[() ]", ""))
            .filter(side -> !side.isEmpty())
            .toList();
    List<Term> terms =
        sides.stream().flatMap(side -> to.names.listed(side).stream()).distinct().toList();
    Function<Character, List<Term>> with =
        letter ->
            terms.stream()
                .filter(
                    term ->
                        term.lastFree() >= 0
                            && term.subscripts().get(term.lastFree()).equals(new Letter(letter, 0)))
                .toList();
    List<Term> columns = with.apply('i');
    NotUnderstood.unless(
        2 * columns.size() == terms.size()
            && columns.stream()
                .allMatch(column -> with.apply('j').stream().anyMatch(column::isLike)));
    boolean tuples = formula.contains("(");
    if (tuples && columns.size() == 2 && formula.split("!=").length > 2) {
      to.add(new Graph(columns.get(0), columns.get(1), Set.of(Graph.Trait.NO_REPEATS)));
    } else if (tuples || formula.contains(" or ")) {
      to.add(new Distinct(columns));
    } else {
      NotUnderstood.unless(formula.split("!=").length - 1 == columns.size());
      columns.forEach(column -> to.add(new Distinct(List.of(column))));
    }
  }

  /** With inside, the words name what holds the distinct items, and not those themselves. */
  private static void distinct(String words, boolean inside, Meaning to) {
    if (words.matches("(?i).*\\b(tree|nodes?|linked list|BST)\\b(?!\\.).*")) {
      to.names.linked(null).forEach(each -> to.add(new Distinct(List.of(each.each()))));
    } else if (words.matches("(?i)positions|points|coordinates|locations|pairs")
        && !to.names.isKnown(words)) {
      List<Term> lists = to.names.all(Term::isList).stream().map(Term::each).toList();
      List<Term> columns =
          lists.stream()
              .filter(Term::isList)
              .flatMap(row -> Stream.of(row.item(Expr.of(0)), row.item(Expr.of(1))))
              .toList();
      NotUnderstood.unless((to.names.isCalled() ? columns : lists).size() == 2);
      to.add(new Distinct(to.names.isCalled() ? columns : lists));
    } else if (words.matches("[(\\[].*[)\\]]")) {
      List<Term> columns =
          to.names.listed(words.substring(1, words.length() - 1)).stream()
              .map(ListPhrases::items)
              .toList();
      list(columns.get(0));
      to.add(new Distinct(columns));
    } else {
      distinct(to.names.listed(words.replaceFirst("^(the )?array ", "")), inside, to);
    }
  }

  /** Values that stand alone, or side by side in a row, differ from each other. */
  private static void apart(List<Term> terms, Meaning to) {
    NotUnderstood.unless(
        terms.stream().allMatch(term -> !term.isList() || term.isText() && !to.names.isCalled()));
    for (int i = 0; i < terms.size(); i++) {
      for (Term other : terms.subList(0, i)) to.formula(other + " != " + terms.get(i));
    }
  }

  private static void distinct(List<Term> terms, boolean inside, Meaning to) {
    if (terms.size() > 1
        && terms.stream().allMatch(term -> term.equals(term.variable().term()) && !term.isList())) {
      apart(terms, to);
      return;
    }
    for (Term term : terms) {
      Term item =
          inside && term.isList()
              ? term.each()
              : term.isText() && term.lastFree() >= 0 ? term : items(term);
      // Of a grid it could mean the rows or the cells.
      NotUnderstood.unless(
          inside && !term.equals(term.variable().term())
              || !item.variable().name().matches("(?i)grid|mat(rix)?|board")
                  && item.subscripts().stream().filter(Letter.class::isInstance).count() < 2);
      list(item);
      to.add(new Distinct(List.of(item)));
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
