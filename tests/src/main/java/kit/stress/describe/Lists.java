package kit.stress.describe;

import java.util.List;
import java.util.regex.Matcher;
import kit.leetcode.convention.Signature.Kind;
import kit.leetcode.convention.Signature.Slot;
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
    if (words.matches("(?i)positions|points|coordinates|locations|pairs")
        && !names.isKnown(words)) {
      List<Slot> tables = names.slots().stream().filter(slot -> slot.depth() == 2).toList();
      Names.require(tables.size() == 1);
      rules.traits.add(
          new Rules.Listed(Term.of(tables.get(0).name()), Trait.DISTINCT, List.of(0, 1)));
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

  void sorted(Matcher match) {
    boolean rising = match.group(4).matches("ascending|increasing|non.*decreasing|sorted");
    boolean whole = match.group(1).matches("(?i)(the|both|each) (linked.)?lists?");
    for (Term named :
        whole
            ? names.structures(null)
            : names.listed(
                match
                    .group(1)
                    .replaceFirst("(?i)^(all )?(the )?" + Sentences.THINGS + " (of|in) ", ""))) {
      boolean column = named.path().equals(List.of(Term.EACH, 0)) && !names.isList(named);
      Term list = column ? named.parent().parent() : named;
      Names.require(names.isList(list) && names.kind(list) != Kind.TREE);
      boolean rows = names.kind(list.item(Term.EACH)) == Kind.LIST;
      Names.require(
          rows
              ? column
                  || match.group(2) != null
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

  /** The term is a list, or its items, or a column. */
  void permutation(Term term, Expr first, Expr last) {
    Term items = names.isList(term) ? term.item(Term.EACH) : term;
    Names.require(!items.path().isEmpty() && !names.isList(items) && names.kind(items).isWhole());
    int column = items.path().get(items.path().size() - 1);
    Term list = column == Term.EACH ? items.parent() : items.parent().parent();
    rules.relate(items, ">=", first);
    rules.relate(items, "<=", last);
    rules.relate(
        list.size(),
        "==",
        new Expr.Operation('+', new Expr.Operation('-', last, first), new Expr.Constant(1)));
    rules.traits.add(
        new Rules.Listed(list, Trait.DISTINCT, column == Term.EACH ? List.of() : List.of(column)));
  }

  void shuffle(Term one, Term other) {
    Names.require(names.isList(one) && names.kind(one) == names.kind(other));
    rules.shuffles.put(one.name(), other.name());
    rules.shuffles.put(other.name(), one.name());
    rules.relate(one.size(), "==", other.size());
  }
}
