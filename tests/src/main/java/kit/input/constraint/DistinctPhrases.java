package kit.input.constraint;

import static kit.input.constraint.ListPhrases.items;
import static kit.input.constraint.ListPhrases.list;

import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import kit.input.model.Distinct;
import kit.input.model.Expr;
import kit.input.model.Expr.Letter;
import kit.input.model.Graph;
import kit.input.model.Term;

/** The ways to say that values differ. */
final class DistinctPhrases {
  private static final String UNIQUE = "(?:pairwise |all )?(?:unique|distinct|different)";

  private DistinctPhrases() {}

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
            (m, to) -> distinct("the tree", true, to)));
  }

  /** Of a formula which says that items i and j differ. */
  static void pairs(String formula, Meaning to) {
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
      NotUnderstood.unless((to.names.isLeetCode() ? columns : lists).size() == 2);
      to.add(new Distinct(to.names.isLeetCode() ? columns : lists));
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
        terms.stream().allMatch(term -> !term.isList() || term.isText() && !to.names.isLeetCode()));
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
}
