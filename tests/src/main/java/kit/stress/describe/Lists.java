package kit.stress.describe;

import java.util.List;
import java.util.regex.Matcher;
import kit.base.Candidates;
import kit.leetcode.convention.Signature.Kind;
import kit.stress.describe.Expr.Term;
import kit.stress.describe.Rules.Trait;

/** Turns what a sentence says of a list as a whole into rules. */
record Lists(Names names, Rules rules) {
  /** With inside, the words name what holds the distinct items, and not those themselves. */
  void distinct(String words, boolean inside) {
    if (words.matches("(?i).*\\b(tree|nodes?|linked list|BST)\\b(?!\\.).*")) {
      names.structures(null).forEach(each -> rules.add(each, Trait.DISTINCT));
      return;
    }
    boolean tuple = words.matches("[(\\[].*[)\\]]");
    List<Term> terms =
        names.listed(
            tuple
                ? words.substring(1, words.length() - 1)
                : words.replaceFirst("^(the )?array ", ""));
    for (Term term : terms) {
      List<Integer> path = term.path();
      if (path.size() == 2 && path.get(1) != Term.EACH) {
        rules.traits.add(
            new Rules.Listed(
                term.parent().parent(),
                Trait.DISTINCT,
                tuple
                    ? terms.stream().map(each -> each.path().get(each.path().size() - 1)).toList()
                    : path.subList(1, 2)));
      } else if (path.isEmpty() || inside && names.isList(term)) {
        Names.require(names.isList(term));
        // Of a grid it could mean the rows or the cells.
        Names.require(!term.name().matches("(?i)grid|mat(rix)?|board"));
        rules.add(term, Trait.DISTINCT);
      } else {
        Names.require(path.size() == 1 && !tuple && !term.length());
        rules.add(term.parent(), Trait.DISTINCT);
      }
    }
  }

  /** The list of rows that has this name, or else the only one. */
  Term edges(String name, boolean distinct) {
    List<Term> lists =
        names.slots().stream()
            .filter(slot -> slot.kinds().equals(List.of(Kind.LIST, Kind.LIST, Kind.INT)))
            .map(slot -> Term.of(slot.name()))
            .toList();
    lists = Candidates.prefer(lists, list -> list.name().equals(name));
    Names.require(
        lists.size() == 1
            && (lists.get(0).name().equals(name) || name.matches("edges|roads|connections"))
            && !lists.get(0).name().equals("graph"));
    if (distinct) {
      rules.add(
          lists.get(0),
          name.matches("edges|roads|connections|highways|flights|paths")
              ? Trait.DISTINCT_EDGES
              : Trait.DISTINCT);
    }
    return lists.get(0);
  }

  void sorted(Matcher match) {
    boolean rising = match.group(4).matches("ascending|increasing|non.*decreasing|sorted");
    boolean whole = match.group(1).matches("(?i)(the|both|each) (linked.)?lists?");
    for (Term list :
        whole
            ? names.structures(null)
            : names.listed(
                match
                    .group(1)
                    .replaceFirst("(?i)^(all )?(the )?" + Sentences.THINGS + " (of|in) ", ""))) {
      Names.require(names.isList(list) && names.kind(list) != Kind.TREE);
      boolean rows = names.kind(list.item(Term.EACH)) == Kind.LIST;
      Names.require(
          rows
              ? match.group(2) != null
                  && names.terms(match.group(2)).contains(list.item(Term.EACH).item(0))
              : match.group(2) == null);
      rules.add(list, rising ? Trait.RISING : Trait.FALLING);
      if (match.group(3) != null) {
        rules.traits.add(new Rules.Listed(list, Trait.DISTINCT, rows ? List.of(0) : List.of()));
      }
    }
  }

  /** A tree's values are made in the order from left to right. */
  void searchTree(Term tree) {
    Names.require(names.kind(tree) == Kind.TREE);
    rules.add(tree, Trait.RISING);
    rules.add(tree, Trait.DISTINCT);
  }

  void permutation(Matcher match) {
    Term list = names.terms(match.group(1)).get(0);
    Names.require(names.kind(list.item(Term.EACH)) == Kind.INT);
    Expr first = Formula.expression(match.group(2), names);
    Expr last = Formula.expression(match.group(3), names);
    rules.relate(list.item(Term.EACH), ">=", first);
    rules.relate(list.item(Term.EACH), "<=", last);
    rules.relate(
        list.size(),
        "==",
        new Expr.Operation('+', new Expr.Operation('-', last, first), new Expr.Constant(1)));
    rules.add(list, Trait.DISTINCT);
  }

  void shuffle(Term one, Term other) {
    Names.require(names.isList(one) && names.kind(one) == names.kind(other));
    rules.shuffles.put(one.name(), other.name());
    rules.shuffles.put(other.name(), one.name());
    rules.relate(one.size(), "==", other.size());
  }

  void tree(Term edges) {
    Names.require(names.kind(edges.item(Term.EACH)) == Kind.LIST);
    rules.trees.add(edges);
  }
}
