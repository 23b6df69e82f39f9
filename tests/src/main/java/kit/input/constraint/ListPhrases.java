package kit.input.constraint;

import static kit.input.constraint.Phrase.IS;
import static kit.input.constraint.Phrase.THINGS;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import kit.input.model.Axis;
import kit.input.model.Distinct;
import kit.input.model.Expr;
import kit.input.model.Expr.Constant;
import kit.input.model.Operator;
import kit.input.model.Promise;
import kit.input.model.Sorted;
import kit.input.model.Term;

/** What statements say of a list as a whole. */
final class ListPhrases {
  private static final String ORDER =
      IS
          + "a/an? ( sorted [ by <key> ] | @order ) in? a/an? strictly?"
          + " ascending/increasing/nondecreasing/descending/decreasing/nonincreasing? order/array?"
          + " [ by <key> ]";
  private static final String PERMUTATION =
      " ( is a | form/forms a | are ) permutation/permutations ";

  private ListPhrases() {}

  static List<Phrase> all() {
    return List.of(
        new Phrase(
            "[ all? the?" + THINGS + "of/in @items ] <terms>" + ORDER,
            clause -> sorted(clause, clause.terms())),
        new Phrase(
            "the/both/each list/lists/linkedlist/linkedlists" + ORDER,
            clause -> sorted(clause, clause.names.linked(List.of()))),
        new Phrase(
            "<trees>" + IS + "a/an valid? ( binary search tree/trees | bst/bsts )",
            clause -> {
              for (Term tree : clause.names.linked(clause.tokens("<trees>"))) {
                // A tree's values are made, and checked, in the order from left to right.
                NotUnderstood.unless(tree.axis().style() == Axis.Style.BINARY_TREE);
                clause.add(new Sorted(List.of(tree.each()), true, true, false));
              }
            }),
        new Phrase(
            "<list>"
                + PERMUTATION
                + "of all? the? integers/numbers/set? [ from | in the range | in ] \\[/\\(/{?"
                + " <least> ( [ , <second> [ , <third> ] ] ,? ... ,? | to/through | , ) <most>"
                + " \\]/\\)/}?",
            clause -> {
              requireSteps(clause);
              lists(clause)
                  .forEach(
                      term ->
                          permutation(
                              term, clause.number("<least>"), clause.number("<most>"), clause));
            }),
        new Phrase(
            "<list>" + PERMUTATION + "[ of length/size <most> ]",
            clause ->
                lists(clause)
                    .forEach(
                        term ->
                            permutation(
                                term,
                                Expr.of(1),
                                clause.has("<most>")
                                    ? clause.number("<most>")
                                    : list(items(term)).length(),
                                clause))),
        new Phrase(
            "<one> is ( a permutation | an anagram ) of <other>",
            clause -> {
              List<Term> both =
                  new ArrayList<>(List.of(clause.term("<one>"), clause.term("<other>")));
              NotUnderstood.unless(
                  both.stream().allMatch(list -> list.isList() && !list.each().isList()));
              both.sort(
                  Comparator.comparing(
                      list -> clause.meaning.layout.variables().indexOf(list.variable())));
              clause.add(new Promise.Shuffle(both.get(1), both.get(0)));
            }));
  }

  /** A list may be given with its name, as in P = (P_1, ..., P_N). */
  private static List<Term> lists(Clause clause) {
    List<Term> all =
        Token.split(clause.tokens("<list>"), "=").stream()
            .flatMap(side -> clause.names.listed(side).stream())
            .toList();
    boolean named = clause.tokens("<list>").stream().anyMatch(token -> token.is("="));
    NotUnderstood.unless(!named || all.stream().map(Term::variable).distinct().count() == 1);
    return named ? all.subList(0, 1) : all;
  }

  /** In 1, 2, 3, ..., n the numbers have to rise by one. */
  static void requireSteps(Clause clause) {
    NotUnderstood.unless(
        !clause.has("<second>")
            || clause.number("<second>").equals(clause.number("<least>").plus(1)));
    NotUnderstood.unless(
        !clause.has("<third>")
            || clause.number("<third>").equals(clause.number("<least>").plus(2)));
  }

  static Term items(Term term) {
    return term.isList() && term.equals(term.variable().term()) ? term.each() : term;
  }

  static Term list(Term column) {
    NotUnderstood.unless(column.lastFree() >= 0);
    return column.upTo(column.lastFree());
  }

  private static void sorted(Clause clause, List<Term> named) {
    boolean rising = !clause.has("descending", "decreasing", "nonincreasing");
    NotUnderstood.unless(
        !rising || clause.has("sorted", "ascending", "increasing", "nondecreasing"));
    boolean strict = clause.has("strictly");
    if (named.stream()
        .allMatch(
            term ->
                !term.isList()
                    && term.lastFree() == 0
                    && term.variable().axes().get(0).style() == Axis.Style.CALLS)) {
      clause.add(new Sorted(named, rising, strict, false));
      return;
    }
    for (Term term : named) {
      boolean strings =
          term.isText()
              && !clause.has("@items")
              && term.lastFree() >= 0
              && !term.equals(term.variable().term());
      Term item = term.isList() && !strings ? term.each() : term;
      if (item.isList() && !item.isText()) {
        item = item.item(Expr.of(0));
        NotUnderstood.unless(
            clause.has("<key>") && clause.terms("<key>").stream().anyMatch(item::isLike));
      }
      list(item);
      clause.add(new Sorted(List.of(item), rising, strict, false));
    }
  }

  /** The term is a list, or its items, or a column. */
  private static void permutation(Term term, Expr first, Expr last, Clause clause) {
    Term item = term.isList() ? term.each() : term;
    NotUnderstood.unless(!item.isList() && item.variable().type().isWhole());
    Expr count =
        first instanceof Constant from
            ? last.plus(1 - from.value().longValue())
            : last.with(Operator.MINUS, first).plus(1);
    clause.relate(first, "<=", item);
    clause.relate(item, "<=", last);
    clause.relate(list(item).length(), "=", count);
    clause.add(new Distinct(List.of(item)));
  }
}
