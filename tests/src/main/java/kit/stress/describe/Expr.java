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

  /** Whether it stands for a sum by what the sum would be if all items were alike. */
  default boolean isEstimate() {
    return false;
  }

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

    @Override
    public boolean isEstimate() {
      return operator == 'S' || left.isEstimate() || right.isEstimate();
    }
  }

  /**
   * A part of a case, or its length: grid[i][0] has the path [EACH, 0]. With no EACH in its path it
   * is one place in the case.
   */
  record Term(String name, List<Integer> path, boolean length) implements Expr {
    public static final int EACH = -1;

    /** The index of the item in question, as in parent[i] &lt; i. */
    public static final Term INDEX = of("#");

    public static Term of(String name) {
      return new Term(name, List.of(), false);
    }

    public Term item(int index) {
      if (path.size() < 2) {
        return new Term(name, path.isEmpty() ? List.of(index) : List.of(path.get(0), index), false);
      }
      List<Integer> longer = new ArrayList<>(path);
      longer.add(index);
      return new Term(name, longer, false);
    }

    /** With EACH for every index from this one on. */
    Term alike(int first) {
      Integer[] own = new Integer[path.size()];
      for (int i = 0; i < own.length; i++) own[i] = path.get(i) < first ? path.get(i) : EACH;
      return new Term(name, List.of(own), length);
    }

    public Term size() {
      return new Term(name, path, true);
    }

    /** The list that it is an item of. */
    public Term parent() {
      return new Term(name, path.subList(0, path.size() - 1), false);
    }

    public boolean covers(Term place) {
      if (length != place.length || path.size() != place.path.size() || !name.equals(place.name)) {
        return false;
      }
      for (int i = 0; i < path.size(); i++) {
        if (path.get(i) != EACH && !path.get(i).equals(place.path.get(i))) return false;
      }
      return true;
    }

    /** The place that it means beside another: with the same indices. */
    public Term beside(Term place) {
      if (!path.contains(EACH)) return this;
      Integer[] own = new Integer[path.size()];
      for (int i = 0; i < own.length; i++) {
        own[i] =
            path.get(i) != EACH
                ? path.get(i)
                : i < place.path.size() ? place.path.get(i) : Integer.valueOf(0);
      }
      return new Term(name, List.of(own), length);
    }

    // Written out, as the methods that a record is given are slow until they are fully compiled.
    @Override
    public boolean equals(Object other) {
      if (!(other instanceof Term term)
          || length != term.length
          || path.size() != term.path.size()) {
        return false;
      }
      for (int i = 0; i < path.size(); i++) {
        if (!path.get(i).equals(term.path.get(i))) return false;
      }
      return name.equals(term.name);
    }

    @Override
    public int hashCode() {
      int hash = name.hashCode() + (length ? 1 : 0);
      for (int i = 0; i < path.size(); i++) hash = 1_000_003 * hash + path.get(i);
      return hash;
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
