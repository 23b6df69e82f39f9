package kit.stress.describe;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import kit.stress.describe.Expr.Term;

/** What has been understood of a statement. */
public final class Rules {
  /** Left is at most right, or with unequal, is not right. */
  public record Relation(Expr left, Expr right, boolean unequal, List<Term> terms) {}

  /** What holds of a list as a whole. */
  public enum Trait {
    DISTINCT,
    /** No two rows start with the same two items, in either order. */
    DISTINCT_EDGES,
    RISING,
    FALLING
  }

  /** The values that a place may have: numbers, characters or strings. */
  record Options(Term term, List<Object> values) {}

  /** A trait of a list. For distinct rows, only these columns count, or all if there are none. */
  public record Listed(Term list, Trait trait, List<Integer> columns) {}

  public final List<Relation> relations = new ArrayList<>();
  final List<Options> options = new ArrayList<>();
  final List<Listed> traits = new ArrayList<>();

  /** The lists that hold another's items, by their names. */
  public final Map<String, String> shuffles = new HashMap<>();

  /** The lists of edges that form a tree. */
  final List<Term> trees = new ArrayList<>();

  void addAll(Rules other) {
    relations.addAll(other.relations);
    options.addAll(other.options);
    traits.addAll(other.traits);
    shuffles.putAll(other.shuffles);
    trees.addAll(other.trees);
  }

  void relate(Expr left, String operator, Expr right) {
    switch (operator) {
      case "<=", "!=" ->
          relations.add(
              new Relation(
                  left,
                  right,
                  operator.equals("!="),
                  Stream.concat(left.terms(), right.terms()).distinct().toList()));
      case "<" -> {
        // The 1 goes where it leaves a lone term alone, whose bounds are then quick to find.
        boolean lone = left instanceof Term;
        if (lone) relate(left, "<=", new Expr.Operation('-', right, new Expr.Constant(1)));
        if (!lone || right instanceof Term) {
          relate(new Expr.Operation('+', left, new Expr.Constant(1)), "<=", right);
        }
      }
      case ">=", ">" -> relate(right, operator.replace('>', '<'), left);
      default -> {
        relate(left, "<=", right);
        relate(right, "<=", left);
      }
    }
  }

  void add(Term list, Trait trait) {
    traits.add(new Listed(list, trait, List.of()));
  }

  public Optional<Listed> find(Term list, Trait trait) {
    return traits.stream()
        .filter(each -> each.trait() == trait && each.list().covers(list))
        .findFirst();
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
}
