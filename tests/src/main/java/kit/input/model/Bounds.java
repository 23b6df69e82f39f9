package kit.input.model;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import kit.input.model.Expr.Constant;
import kit.input.model.Expr.Operation;
import kit.input.model.Expr.Round;
import kit.input.model.Expr.Sum;

/** The room that the rules and the values so far leave for the next value. */
public final class Bounds {
  /** How long a chain of relations is followed, as from l to r to n. */
  private static final int MAX_CHAIN = 6;

  private final Rules rules;
  private final Values values;
  private final boolean evenShares;
  private final List<Frame> places = new ArrayList<>();
  private final List<Relation> chain = new ArrayList<>();

  /** What the items so far have used of each sum. */
  private final Map<Sum, Range> spent = new IdentityHashMap<>();

  /** The range of each variable whose items all have the same. */
  private final Map<Variable, Optional<Range>> steady = new IdentityHashMap<>();

  private long looks;

  /** Whether a variable's type bounds it too. */
  private boolean typed = true;

  /** With even shares, each item of a bounded sum may have its share, and else all that is left. */
  Bounds(Rules rules, Values values, boolean evenShares) {
    this.rules = rules;
    this.values = values;
    this.evenShares = evenShares;
  }

  /** What the rules let a term be in any input, whatever its type can hold. */
  public static Range of(Term term, Rules rules) {
    Bounds bounds = new Bounds(rules, new Values(), true);
    bounds.typed = false;
    return term.range(bounds.new Leaves(Frame.NONE));
  }

  Rules rules() {
    return rules;
  }

  /** Positions may be ANY. */
  Range range(Variable variable, int[] at) {
    BigDecimal known = values.get(variable, at);
    if (known != null) return Range.of(known);
    if (at.length == 0 || !chain.isEmpty()) return solved(variable, at);
    Optional<Range> same = steady.get(variable);
    if (same == null) {
      same = isSteady(variable) ? Optional.of(solved(variable, at)) : Optional.empty();
      steady.put(variable, same);
    }
    return same.orElseGet(() -> solved(variable, at));
  }

  /**
   * Whether only constants and lone numbers that are known bound it, so that all its items have one
   * range.
   */
  private boolean isSteady(Variable variable) {
    return (variable.type() == Variable.Type.CHARACTER || !rules.hasOptions(variable))
        && rules.uses(variable).stream()
            .filter(use -> use.relation().sign() != Relation.Sign.UNEQUAL)
            .allMatch(
                use ->
                    use.everywhere()
                        && use.relation().conditions().isEmpty()
                        && isFixed(use.relation().left(), use.term())
                        && isFixed(use.relation().right(), use.term()));
  }

  private boolean isFixed(Expr side, Term own) {
    if (side instanceof Term term) {
      return term == own
          || term.subscripts().isEmpty()
              && !term.isList()
              && values.get(term.variable(), Values.TOP) != null;
    }
    return side instanceof Constant
        || side instanceof Expr.Symbol
        || side instanceof Operation && side.parts().stream().allMatch(part -> isFixed(part, own));
  }

  private Range solved(Variable variable, int[] at) {
    Range range = typed || variable.measured() != null ? variable.type().range : Range.ALL;
    List<BigDecimal> options =
        variable.type() == Variable.Type.CHARACTER ? null : rules.options(variable, at);
    if (options != null && !options.isEmpty()) {
      range = new Range(Collections.min(options), Collections.max(options));
    }
    if (chain.size() == MAX_CHAIN) return range;
    for (Frame place : places) {
      if (place.term().variable() == variable && Arrays.equals(place.at(), at)) return range;
    }
    for (Rules.Use use : rules.uses(variable)) {
      if (use.relation().sign() == Relation.Sign.UNEQUAL || isOnChain(use.relation())) continue;
      Leaves leaves = enter(use, at);
      if (leaves.applies(use)) range = range.and(leaves.solve(use));
      leave();
    }
    return range.onGrid(variable.decimals());
  }

  /**
   * The place of a term whose last subscript is fixed, in the list here. Null if it has none yet.
   */
  int[] locate(Term term, int[] list) {
    Frame frame = new Frame(term, list, null);
    int[] at = frame.locate(term, values, new Leaves(frame));
    return at == null || at[at.length - 1] == Values.ANY ? null : at;
  }

  private boolean isOnChain(Relation relation) {
    for (Relation each : chain) {
      if (each == relation) return true;
    }
    return false;
  }

  /** How often it has worked out a relation. */
  long looks() {
    return looks;
  }

  private Leaves enter(Rules.Use use, int[] at) {
    looks++;
    places.add(new Frame(use.term(), at, null));
    chain.add(use.relation());
    return new Leaves(places.get(places.size() - 1));
  }

  private void leave() {
    places.remove(places.size() - 1);
    chain.remove(chain.size() - 1);
  }

  /**
   * Sets a value, unless it breaks a relation as far as can be told yet. Returns whether it has.
   */
  boolean take(Variable variable, int[] at, BigDecimal value) {
    return range(variable, at).contains(value) && takeFromRange(variable, at, value);
  }

  /** The same, for a value that is known to lie in its range. */
  boolean takeFromRange(Variable variable, int[] at, BigDecimal value) {
    values.set(variable, at, value);
    for (Rules.Use use : rules.uses(variable)) {
      if (use.exact()) continue;
      Leaves leaves = enter(use, at);
      boolean broken = leaves.applies(use) && !use.relation().isPossible(leaves);
      leave();
      if (broken) {
        values.set(variable, at, null);
        return false;
      }
    }
    for (Rules.Use use : evenShares ? List.<Rules.Use>of() : rules.uses(variable)) {
      if (!use.exact()) spend(use, at);
    }
    return true;
  }

  private void spend(Rules.Use use, int[] at) {
    for (Expr side : List.of(use.relation().left(), use.relation().right())) {
      if (!(side instanceof Sum sum) || !sum.item().mentions(use.term())) continue;
      Range item = sum.item().range(new Leaves(new Frame(use.term(), at, null)));
      if (item.isPoint()) spent.put(sum, before(sum, at).apply(Operator.PLUS, item));
    }
  }

  private Range before(Sum sum, int[] at) {
    boolean first = IntStream.range(sum.depth(), at.length).allMatch(depth -> at[depth] == 0);
    return first ? Range.of(0) : spent.getOrDefault(sum, Range.of(0));
  }

  /** What the terms, indices and sums of a relation may be, beside one place. */
  private final class Leaves implements Function<Expr, Range> {
    private final Frame frame;

    Leaves(Frame frame) {
      this.frame = frame;
    }

    boolean applies(Rules.Use use) {
      boolean here =
          use.everywhere()
              || Arrays.equals(frame.locate(use.term(), values, this), frame.at())
                  && IntStream.range(0, frame.at().length)
                      .allMatch(
                          depth -> frame.at()[depth] != Values.ANY || isUnique(use.term(), depth));
      return here && use.relation().applies(this);
    }

    private boolean isUnique(Term term, int depth) {
      return term.isFree(depth)
          && Collections.frequency(term.subscripts(), term.subscripts().get(depth)) == 1;
    }

    @Override
    public Range apply(Expr leaf) {
      if (leaf instanceof Sum sum) return expand(sum).range(this);
      if (leaf instanceof Term term) {
        int[] at = frame.locate(term, values, this);
        return at == null || term.isList() ? Range.ALL : range(term.variable(), at);
      }
      Integer number = frame.number(leaf);
      if (number != null) return Range.of(number);
      int depth = frame.term() == null ? -1 : frame.term().subscripts().indexOf(leaf);
      Axis axis =
          leaf instanceof Round round
              ? round.axis()
              : depth < 0 ? null : frame.term().variable().axes().get(depth);
      if (axis == null) return Range.ALL;
      Range last = axis.length().current().plus(axis.first() - 1L).range(this);
      return Range.of(axis.first()).orMore().and(last.orLess());
    }

    /** A sum as a formula in its item at this place. */
    private Expr expand(Sum sum) {
      int[] at = frame.at();
      boolean inside =
          !evenShares
              && sum.item().mentions(frame.term())
              && at.length == sum.depth() + sum.lengths().size()
              && IntStream.of(at).allMatch(position -> position != Values.ANY);
      if (!inside) {
        return sum.lengths().stream()
            .<Expr>map(length -> length)
            .reduce(sum.item(), (item, length) -> new Operation(Operator.TIMES, length, item));
      }
      Range later = Range.of(0);
      int[] anywhere = at.clone();
      for (int depth = sum.depth(); depth < at.length; depth++) {
        Range length = sum.lengths().get(depth - sum.depth()).range(this);
        later =
            later
                .apply(Operator.TIMES, length)
                .apply(Operator.PLUS, length)
                .apply(Operator.MINUS, Range.of(at[depth] + 1));
        anywhere[depth] = Values.ANY;
      }
      Range rest =
          later.apply(
              Operator.TIMES,
              sum.item().range(new Leaves(new Frame(frame.term(), anywhere, null))));
      return new Operation(
          Operator.PLUS, new Constant(before(sum, at).apply(Operator.PLUS, rest)), sum.item());
    }

    /** What the term may be, for its relation to hold. */
    Range solve(Rules.Use use) {
      Relation relation = use.relation();
      boolean onLeft = relation.left().mentions(use.term());
      Range other = (onLeft ? relation.right() : relation.left()).range(this);
      Range wanted =
          relation.sign() == Relation.Sign.EQUAL
              ? other
              : onLeft
                  ? other.apply(Operator.MINUS, use.step()).orLess()
                  : other.apply(Operator.PLUS, use.step()).orMore();
      return solve(onLeft ? relation.left() : relation.right(), wanted, use.term());
    }

    /** Undoes one operation after another, on the way down to the term. */
    private Range solve(Expr side, Range wanted, Term term) {
      if (side == term) return wanted;
      if (side instanceof Sum sum) return solve(expand(sum), wanted, term);
      if (!(side instanceof Operation operation)) return Range.ALL;
      boolean first = operation.left().mentions(term);
      Range other = (first ? operation.right() : operation.left()).range(this);
      Range inner =
          switch (operation.operator()) {
            case PLUS -> wanted.apply(Operator.MINUS, other);
            case MINUS ->
                first ? wanted.apply(Operator.PLUS, other) : other.apply(Operator.MINUS, wanted);
            case TIMES -> wanted.undoTimes(other);
            case DIVIDE, QUOTIENT ->
                first
                    ? wanted.apply(Operator.PLUS, Range.of(-1, 1)).apply(Operator.TIMES, other)
                    : Range.ALL;
            case MIN -> wanted.orMore();
            case MAX -> wanted.orLess();
            case ABS -> new Range(wanted.most().negate(), wanted.most());
            case REMAINDER, POWER -> Range.ALL;
          };
      return solve(first ? operation.left() : operation.right(), inner, term);
    }
  }
}
