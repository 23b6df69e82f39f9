package kit.stress.describe;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import kit.leetcode.convention.Signature.Kind;
import kit.leetcode.convention.Signature.Slot;
import kit.stress.describe.Expr.Constant;
import kit.stress.describe.Expr.Term;

/** Takes from the examples, or guesses, whatever a statement has not said of a parameter. */
final class Gaps {
  /** For what has no bound: the most of a value and of a length. */
  private static final int GUESS = 100;

  /** The items of a row up to this width each have bounds of their own. */
  private static final int NARROW = 8;

  private final Names names;
  private final Rules rules;
  private final boolean design;
  private final List<String> guessed = new ArrayList<>();

  private Gaps(Names names, Rules rules, boolean design) {
    this.names = names;
    this.rules = rules;
    this.design = design;
  }

  /** Returns what it had to guess. */
  static List<String> fill(Names names, Rules rules, boolean design) {
    Gaps gaps = new Gaps(names, rules, design);
    names.slots().forEach(slot -> gaps.fill(slot, Term.of(slot.name())));
    return gaps.guessed;
  }

  private void fill(Slot slot, Term whole) {
    for (int column = 0; column < slot.columns().size(); column++) {
      fill(slot.columns().get(column), whole.item(Term.EACH).item(column));
    }
    if (!slot.columns().isEmpty()) return;
    List<String> examples = slot.examples();
    if (slot.depth() == 2) {
      keepRowsAlike(
          whole, slot.kinds().get(1) == Kind.LIST && !slot.linked() ? examples : List.of());
    }
    Term term = whole;
    for (; names.isList(term); term = term.item(Term.EACH)) {
      if (rules.options.stream().map(Rules.Options::term).anyMatch(term::equals)) return;
      bound(term.size(), 1);
    }
    Kind kind = names.kind(term);
    if (kind == Kind.CHAR && rules.options(term).isEmpty()) {
      String seen = String.join("", examples).replaceAll("\",\"|[\\[,]*\"[\\],]*|^\\[]$|\\\\.", "");
      rules.options.add(
          new Rules.Options(term, Alphabet.of(seen.isEmpty() ? Alphabet.LOWER : seen)));
      guessed.add("the characters of " + slot.name());
    } else if (kind.isWhole() || kind == Kind.DOUBLE) {
      boolean signed = examples.isEmpty() && !design || examples.toString().contains("-");
      boundItems(term, slot.depth() == 2, signed ? -GUESS : 0);
    }
  }

  private void boundItems(Term items, boolean inRows, long least) {
    Range width =
        inRows ? new Bounds(rules).range(items.parent().beside(Term.INDEX).size()) : Range.ALL;
    if (!width.isPoint() || width.most() > NARROW) {
      bound(items, least);
      return;
    }
    for (int column = 0; column < width.most(); column++) bound(items.parent().item(column), least);
  }

  /** Rows stay as long as each other where the examples have them so, or grid[0] speaks for all. */
  private void keepRowsAlike(Term grid, List<String> examples) {
    Term first = grid.item(0).size();
    List<Set<Long>> widths =
        examples.stream()
            .map(
                example ->
                    Pattern.compile("\\[([^\\[\\]]*)]")
                        .matcher(example.substring(1))
                        .results()
                        .map(
                            row ->
                                row.group(1).isEmpty()
                                    ? 0
                                    : row.group(1).chars().filter(c -> c == ',').count() + 1)
                        .collect(Collectors.toSet()))
            .toList();
    Set<Long> all = widths.stream().flatMap(Set::stream).collect(Collectors.toSet());
    boolean alike = !all.isEmpty() && widths.stream().allMatch(own -> own.size() <= 1);
    if (all.size() == 1 && new Bounds(rules).range(first).most() == Range.HUGE) {
      rules.relate(first, "==", new Constant(all.iterator().next()));
    }
    if (alike || rules.relations.stream().anyMatch(relation -> relation.terms().contains(first))) {
      rules.relate(grid.item(Term.EACH).size(), "==", first);
    }
  }

  private void bound(Term term, long least) {
    Range range = new Bounds(rules).range(term.beside(Term.INDEX));
    boolean floored =
        term.length()
            ? range.least() > 0 || range.most() < Range.HUGE
            : range.least() > -Range.HUGE;
    if (!floored) rules.relate(term, ">=", new Constant(Math.min(least, range.most())));
    if (range.most() == Range.HUGE) {
      rules.relate(term, "<=", new Constant(Math.max(0, range.least()) + GUESS));
    }
    if (!floored || range.most() == Range.HUGE) guessed.add(names.show(term));
  }
}
