package kit.stress.describe;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import kit.stress.describe.Expr.Term;
import kit.stress.describe.Rules.Relation;

/** The values of one case so far, and the room that the relations leave for the next. */
public final class Bounds {
  /** How long a chain of relations is followed, as from i to j to n. */
  private static final int MAX_CHAIN = 4;

  private final Map<String, List<Relation>> byName = new HashMap<>();
  private final Map<Term, Long> values = new HashMap<>();
  private final List<Term> chain = new ArrayList<>();

  public Bounds(Rules rules) {
    for (Relation relation : rules.relations) {
      relation.terms().stream()
          .map(Term::name)
          .distinct()
          .forEach(name -> byName.computeIfAbsent(name, unused -> new ArrayList<>()).add(relation));
    }
  }

  private List<Relation> about(Term place) {
    List<Relation> about = new ArrayList<>();
    for (Relation relation : byName.getOrDefault(place.name(), List.of())) {
      for (Term term : relation.terms()) {
        if (term.covers(place) && !about.contains(relation)) about.add(relation);
      }
    }
    return about;
  }

  /** Only what another place may depend on is kept, as a case may have a million items. */
  public void set(Term place, long value) {
    if (place.path().isEmpty()
        || about(place).stream().anyMatch(relation -> relation.terms().size() > 1)) {
      values.put(place, value);
    }
  }

  public boolean has(Term place) {
    return values.containsKey(place);
  }

  /** Forgets a place, and all that lies within it. */
  public void forget(Term place, int width) {
    values.remove(place);
    values.remove(place.size());
    for (int i = 0; i < width; i++) values.remove(place.item(i));
  }

  public void forget(Predicate<String> names) {
    values.keySet().removeIf(place -> names.test(place.name()));
  }

  public Range range(Term place) {
    Long known = values.get(place);
    if (known != null) return Range.of(known);
    Range range = place.length() ? new Range(0, Range.HUGE) : Range.ALL;
    if (chain.size() == MAX_CHAIN || chain.contains(place)) return range;
    chain.add(place);
    List<Relation> nested = new ArrayList<>();
    for (Relation relation : about(place)) {
      if (relation.unequal()) continue;
      if (relation.left() instanceof Term term && term.beside(place).equals(place)) {
        range = range.within(-Range.HUGE, relation.right().range(terms(place, range)).most());
      } else if (relation.right() instanceof Term term && term.beside(place).equals(place)) {
        range = range.within(relation.left().range(terms(place, range)).least(), Range.HUGE);
      } else if (chain.size() == 1) {
        nested.add(relation);
      }
    }
    for (Relation relation : nested) range = narrowed(relation, place, range);
    chain.remove(chain.size() - 1);
    return range;
  }

  /** Whether the value breaks no relation, as far as can be told yet. */
  public boolean allows(Term place, long value) {
    for (Relation relation : about(place)) {
      if (!possible(relation, terms(place, Range.of(value)))) return false;
    }
    return true;
  }

  private Function<Term, Range> terms(Term place, Range own) {
    return term -> {
      if (term.equals(Term.INDEX)) {
        return place.path().isEmpty() ? Range.ALL : Range.of(place.path().get(0));
      }
      Term other = term.beside(place);
      return other.equals(place) ? own : range(other);
    };
  }

  private static boolean possible(Relation relation, Function<Term, Range> terms) {
    Range left = relation.left().range(terms);
    Range right = relation.right().range(terms);
    return relation.unequal()
        ? !left.isPoint() || !left.equals(right)
        : left.least() <= right.most();
  }

  /** Cuts off, by halving, each end of the range at which the relation cannot hold. */
  private Range narrowed(Relation relation, Term place, Range whole) {
    Map<Term, Range> others = new HashMap<>();
    relation.terms().forEach(term -> others.put(term, terms(place, null).apply(term)));
    Predicate<Range> possible =
        part -> possible(relation, term -> Objects.requireNonNullElse(others.get(term), part));
    long least = whole.least();
    long most = whole.most();
    for (long step = 1L << 62;
        step > 0 && least <= most && !possible.test(Range.of(least));
        step /= 2) {
      if (least <= most - step + 1
          && most - step < most
          && !possible.test(new Range(least, least + step - 1))) {
        least += step;
      }
    }
    for (long step = 1L << 62;
        step > 0 && least <= most && !possible.test(Range.of(most));
        step /= 2) {
      if (least <= most - step + 1
          && most - step < most
          && !possible.test(new Range(most - step + 1, most))) {
        most -= step;
      }
    }
    return new Range(least, most);
  }
}
