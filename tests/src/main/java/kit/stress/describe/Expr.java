package kit.stress.describe;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** One side of a relation. */
public sealed interface Expr {
  /** What it may come to, given what each term may be. */
  Range range(Function<Term, Range> terms);

  Stream<Term> terms();

  record Constant(long value) implements Expr {
    @Override
    public Range range(Function<Term, Range> terms) {
      return Range.of(value);
    }

    @Override
    public Stream<Term> terms() {
      return Stream.empty();
    }
  }

  record Operation(char operator, Expr left, Expr right) implements Expr {
    @Override
    public Range range(Function<Term, Range> terms) {
      return left.range(terms).apply(operator, right.range(terms));
    }

    @Override
    public Stream<Term> terms() {
      return Stream.concat(left.terms(), right.terms());
    }
  }

  /**
   * A part of a case, or its length: grid[i][0] has the path [EACH, 0]. With no EACH in its path it
   * is one place in the case.
   */
  record Term(String name, List<Integer> path, boolean length) implements Expr {
    static final int EACH = -1;

    /** The index of the item in question, as in parent[i] &lt; i. */
    public static final Term INDEX = of("#");

    public static Term of(String name) {
      return new Term(name, List.of(), false);
    }

    public Term item(int index) {
      List<Integer> longer = new ArrayList<>(path);
      longer.add(index);
      return new Term(name, longer, false);
    }

    public Term size() {
      return new Term(name, path, true);
    }

    /** The list that it is an item of. */
    Term parent() {
      return new Term(name, path.subList(0, path.size() - 1), false);
    }

    boolean covers(Term place) {
      if (length != place.length || path.size() != place.path.size() || !name.equals(place.name)) {
        return false;
      }
      for (int i = 0; i < path.size(); i++) {
        if (path.get(i) != EACH && !path.get(i).equals(place.path.get(i))) return false;
      }
      return true;
    }

    /** The place that it means beside another: with the same indices. */
    Term beside(Term place) {
      if (!path.contains(EACH)) return this;
      List<Integer> own = new ArrayList<>(path);
      for (int i = 0; i < own.size(); i++) {
        if (own.get(i) == EACH) own.set(i, i < place.path.size() ? place.path.get(i) : 0);
      }
      return new Term(name, own, length);
    }

    @Override
    public Range range(Function<Term, Range> terms) {
      return terms.apply(this);
    }

    @Override
    public Stream<Term> terms() {
      return Stream.of(this);
    }

    @Override
    public String toString() {
      return name
          + path.stream().map(index -> index == EACH ? "[i]" : "[" + index + "]").collect(joining())
          + (length ? ".length" : "");
    }
  }
}
