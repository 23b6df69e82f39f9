package kit.stress.describe;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import kit.stress.describe.Expr.Term;

/** What has been understood of a statement. */
public final class Rules {
  /**
   * Left is at most right, or with unequal, is not right.
   *
   * @param mirrored whether another relation says the same, with the other term alone on its side
   */
  public record Relation(
      Expr left, Expr right, boolean unequal, boolean mirrored, List<Term> terms) {
    /** Whether it can hold, given what each term may be. */
    boolean isPossible(Function<Term, Range> values) {
      Range one = left.range(values);
      Range other = right.range(values);
      return unequal ? !one.isPoint() || !one.equals(other) : one.least() <= other.most();
    }
  }

  /** What holds of a list as a whole. */
  public enum Trait {
    DISTINCT,
    /** No two rows start with the same two items, in either order. */
    DISTINCT_EDGES,
    /** The rows are edges, by which each node can be reached. */
    CONNECTED,
    /** They are no more than that takes. */
    TREE,
    RISING,
    FALLING,
    /** After it has been sorted. */
    ROTATED,
    /** One value fills more than half of it. */
    MAJORITY,
    /** Just one pair of its items adds up to the number that is given with it. */
    ONE_PAIR
  }

  /** What holds from one call of a design problem to the next. */
  public enum Habit {
    /** An argument never falls. */
    RISES,
    RISES_STRICTLY,
    /** A method never gets the same argument twice. */
    UNIQUE,
    /** A method is called only while something is stored. */
    NEEDS_ITEM,
    /** A method stores one item more, or one less. */
    ADDS,
    REMOVES
  }

  /** The method is empty for any, and so is the argument. */
  public record Across(Habit habit, String method, String argument) {}

  /** The values that a place may have: numbers, characters or strings. */
  record Options(Term term, List<Object> values) {}

  /** A trait of a list. For distinct rows, only these columns count, or all if there are none. */
  record Listed(Term list, Trait trait, List<Integer> columns) {}

  public final List<Relation> relations = new ArrayList<>();
  final List<Options> options = new ArrayList<>();
  final List<Listed> traits = new ArrayList<>();

  /** The lists that hold another's items, by their names. */
  public final Map<String, String> shuffles = new HashMap<>();

  public final Set<Across> habits = new HashSet<>();

  void addAll(Rules other) {
    relations.addAll(other.relations);
    options.addAll(other.options);
    traits.addAll(other.traits);
    shuffles.putAll(other.shuffles);
    habits.addAll(other.habits);
  }

  void relate(Expr left, String operator, Expr right) {
    switch (operator) {
      case "<=", "!=" -> add(left, right, operator.equals("!="), false);
      case "<" -> {
        // The 1 goes where it leaves a lone term alone, whose bounds are then quick to find.
        boolean lone = left instanceof Term;
        boolean both = lone && right instanceof Term;
        if (lone) add(left, new Expr.Operation('-', right, new Expr.Constant(1)), false, both);
        if (!lone || both) {
          add(new Expr.Operation('+', left, new Expr.Constant(1)), right, false, both);
        }
      }
      case ">=", ">" -> relate(right, operator.replace('>', '<'), left);
      default -> {
        relate(left, "<=", right);
        relate(right, "<=", left);
      }
    }
  }

  private void add(Expr left, Expr right, boolean unequal, boolean mirrored) {
    relations.add(
        new Relation(
            left,
            right,
            unequal,
            mirrored,
            Stream.concat(left.terms(), right.terms()).distinct().toList()));
  }

  void add(Term list, Trait trait) {
    traits.add(new Listed(list, trait, List.of()));
  }

  /** Each is the columns in which no two rows are alike; none stands for whole items. */
  public List<List<Integer>> distinctColumns(Term list) {
    List<List<Integer>> all = new ArrayList<>();
    for (Listed each : traits) {
      if (each.trait() == Trait.DISTINCT && each.list().covers(list)) all.add(each.columns());
    }
    return all;
  }

  public boolean has(Term list, Trait trait) {
    for (Listed each : traits) {
      if (each.trait() == trait && each.list().covers(list)) return true;
    }
    return false;
  }

  /** The values that the rules for the place allow, if any lists them. The narrowest rules win. */
  public Optional<List<Object>> options(Term place) {
    List<Object> allowed = null;
    int narrowest = Integer.MAX_VALUE;
    for (Options each : options) {
      if (!each.term().covers(place)) continue;
      int breadth = Collections.frequency(each.term().path(), Term.EACH);
      if (breadth < narrowest) allowed = each.values();
      else if (breadth == narrowest) {
        allowed = allowed.stream().filter(each.values()::contains).toList();
      }
      narrowest = Math.min(narrowest, breadth);
    }
    return Optional.ofNullable(allowed);
  }

  /**
   * A place whose value breaks a relation or is none of its options, as far as these values tell.
   */
  public Optional<Term> breach(Map<Term, Object> values) {
    return values.keySet().stream().filter(place -> !allows(place, values)).findFirst();
  }

  private boolean allows(Term place, Map<Term, Object> values) {
    if (options(place).filter(all -> !all.contains(values.get(place))).isPresent()) return false;
    Function<Term, Range> known =
        term -> {
          if (term.equals(Term.INDEX) && !place.path().isEmpty()) {
            return Range.of(place.path().get(0));
          }
          return values.get(term.beside(place)) instanceof Long value ? Range.of(value) : Range.ALL;
        };
    return relations.stream()
        .filter(relation -> relation.terms().stream().anyMatch(term -> term.covers(place)))
        .filter(relation -> !relation.left().isEstimate() && !relation.right().isEstimate())
        .allMatch(relation -> relation.isPossible(known));
  }
}
