package kit.input.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import kit.input.choice.ItemIndex;
import kit.input.model.Expr.Sum;

/** Holds the values of an input to its rules. */
final class Inspector {
  /** How many pairs of items it compares at most, for a relation such as a_i != b_j. */
  private static final long MAX_PAIRS = 1_000_000;

  /** Where a constraint is broken. The term may be a whole list. */
  record Breach(Constraint constraint, Term term, int[] at) {}

  private final Rules rules;
  private final Values values;
  private final boolean strict;
  private Frame broken;

  /** If strict, guesses count too, and so does a relation that is too costly to check. */
  Inspector(Rules rules, Values values, boolean strict) {
    this.rules = rules;
    this.values = values;
    this.strict = strict;
  }

  Optional<Breach> firstBreach() {
    for (Constraint constraint : rules.constraints()) {
      if (constraint.guess() && !strict) continue;
      for (Rule rule : constraint.rules()) {
        if (!holds(rule)) return Optional.of(new Breach(constraint, broken.term(), broken.at()));
      }
    }
    return Optional.empty();
  }

  private boolean holds(Rule rule) {
    if (rule instanceof Structure structure) {
      Term list = structure.list();
      Bounds bounds = new Bounds(rules, values, true);
      return everywhere(
          List.of(list),
          frame -> {
            int[] at = frame.locate(list, values, leaves(frame));
            return at == null
                || values.get(list.axis().length(), at) == null
                || structure.holds(new Rows(list.axis(), at, ItemIndex.ALONE, values, bounds));
          });
    }
    if (rule instanceof Options options) {
      return everywhere(
          List.of(options.term()),
          frame -> {
            int[] at = frame.locate(options.term(), values, leaves(frame));
            BigDecimal value = at == null ? null : values.get(options.term().variable(), at);
            return value == null || rules.options(options.term().variable(), at).contains(value);
          });
    }
    Relation relation = (Relation) rule;
    List<Term> terms =
        Stream.concat(relation.conditions().stream(), Stream.of(relation))
            .flatMap(each -> Stream.of(each.left(), each.right()))
            .flatMap(Inspector::outsideSums)
            .sorted(Comparator.comparing(term -> -term.subscripts().size()))
            .toList();
    return everywhere(
        terms,
        frame -> {
          Function<Expr, Range> leaves = leaves(frame);
          return !relation.applies(leaves) || relation.isPossible(leaves);
        });
  }

  private static Stream<Term> outsideSums(Expr expr) {
    if (expr instanceof Sum sum) return Stream.of(sum.lengths().get(0));
    Stream<Term> inner = expr.parts().stream().flatMap(Inspector::outsideSums);
    return expr instanceof Term term ? Stream.concat(inner, Stream.of(term)) : inner;
  }

  private boolean everywhere(List<Term> terms, Predicate<Frame> test) {
    broken = new Frame(terms.isEmpty() ? null : terms.get(0), Values.TOP, null);
    return everywhere(terms, 0, Frame.NONE, 1, test);
  }

  /** Tests each value of the indices that the frame leaves open, in the terms from this one on. */
  private boolean everywhere(
      List<Term> terms, int from, Frame frame, long rounds, Predicate<Frame> test) {
    for (int index = from; index < terms.size(); index++) {
      Term term = terms.get(index);
      int[] at = frame.locate(term, values, leaves(frame));
      for (int depth = 0; at != null && depth < at.length; depth++) {
        if (at[depth] != Values.ANY || !term.isFree(depth)) continue;
        int length = values.length(term.variable().axes().get(depth), Arrays.copyOf(at, depth));
        if (index > from && rounds > 1 && rounds * length > MAX_PAIRS) return !strict;
        for (at[depth] = 0; at[depth] < length; at[depth]++) {
          if (!everywhere(terms, index, new Frame(term, at, frame), rounds * length, test)) {
            return false;
          }
        }
        return true;
      }
    }
    if (test.test(frame)) return true;
    if (frame != Frame.NONE) broken = frame;
    return false;
  }

  private Function<Expr, Range> leaves(Frame frame) {
    Function<Expr, Range> plain = leaves(frame, values);
    return leaf -> leaf instanceof Sum sum ? total(sum, frame) : plain.apply(leaf);
  }

  /** Of terms and indices. What is not there, such as the item after the last, may be anything. */
  static Function<Expr, Range> leaves(Frame frame, Values values) {
    return leaf -> {
      if (!(leaf instanceof Term term)) {
        Integer number = frame.number(leaf);
        return number == null ? Range.ALL : Range.of(number);
      }
      int[] at = frame.locate(term, values, leaves(frame, values));
      if (at != null && term.isText()) {
        // Two strings are equal just if these numbers are.
        byte[] bytes = ("." + Values.text(values.flat(term.variable(), at))).getBytes(UTF_8);
        return values.get(term.axis().length(), at) == null
            ? Range.ALL
            : Range.of(new BigDecimal(new BigInteger(bytes)));
      }
      BigDecimal value = at == null ? null : values.get(term.variable(), at);
      return value == null ? Range.ALL : Range.of(value);
    };
  }

  private Range total(Sum sum, Frame outer) {
    List<BigDecimal> items = new ArrayList<>();
    everywhere(
        List.of(sum.deepest()),
        0,
        outer,
        1,
        frame -> {
          Range item = sum.item().range(leaves(frame));
          return !item.isPoint() || items.add(item.least());
        });
    return Range.of(items.stream().reduce(BigDecimal.ZERO, BigDecimal::add));
  }
}
