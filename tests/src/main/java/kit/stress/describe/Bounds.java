package kit.stress.describe;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import kit.stress.describe.Expr.Term;
import kit.stress.describe.Rules.Relation;

/** The values of one case so far, and the room that the relations leave for the next. */
public final class Bounds {
  /** How long a chain of relations is followed, as from i to j to n. */
  private static final int MAX_CHAIN = 4;

  private final Rules rules;
  private Map<Term, Long> values = new HashMap<>();
  private List<Term> chain = new ArrayList<>();

  /**
   * The indices that a relation names, such as the 0 of a[0], are below this. All others are alike.
   */
  private final int named;

  private final Map<Term, Kin> kins = new HashMap<>();

  /** Whether the items so far are left out of account. */
  private boolean general;

  /** The places that the same relations speak of. A case may have a million of them. */
  private static final class Kin {
    final List<Relation> relations = new ArrayList<>();

    /** Those that the common range does not settle. */
    final List<Relation> particular = new ArrayList<>();

    /** Whether another item depends on such a one. */
    boolean tied;

    /** Whether one in another row or list does. */
    boolean shared;

    /** What all of them keep to, whatever the other items are. Null until it is needed. */
    Range common;
  }

  public Bounds(Rules rules) {
    this.rules = rules;
    named =
        1
            + rules.relations.stream()
                .flatMap(relation -> relation.terms().stream())
                .flatMap(term -> term.path().stream())
                .reduce(Term.EACH, Math::max);
  }

  /** For a new case. */
  public void clear() {
    values = new HashMap<>();
    forgetCommon();
  }

  private Kin kin(Term place) {
    Term like = place.alike(named);
    Kin kin = kins.get(like);
    if (kin != null) return kin;
    kin = new Kin();
    for (Relation relation : rules.relations) {
      if (relation.terms().stream().noneMatch(term -> term.covers(like))) continue;
      boolean tied = relation.terms().stream().filter(term -> !term.path().isEmpty()).count() > 1;
      boolean alone =
          Stream.of(relation.left(), relation.right())
              .anyMatch(side -> side instanceof Term term && term.covers(like));
      kin.relations.add(relation);
      kin.tied |= tied;
      kin.shared |=
          relation.terms().stream()
              .anyMatch(
                  term ->
                      !term.path().isEmpty()
                          && (!term.name().equals(like.name()) || term.path().get(0) != Term.EACH));
      if (tied || !alone || relation.unequal() || relation.terms().contains(Term.INDEX)) {
        kin.particular.add(relation);
      }
    }
    kins.put(like, kin);
    return kin;
  }

  /** Only what another place may depend on is kept. */
  public void set(Term place, long value) {
    if (place.path().isEmpty()) forgetCommon();
    if (place.path().isEmpty() || place.path().get(0) == 0 || kin(place).tied) {
      values.put(place, value);
    }
  }

  /** Drops what only the row itself needed. */
  public void finish(Term row) {
    for (int i = 0; row.path().get(0) > 0 && i < named; i++) {
      if (!kin(row.item(i)).shared) values.remove(row.item(i));
    }
  }

  public boolean has(Term place) {
    return values.containsKey(place);
  }

  /** Forgets a place, and so many of its items. */
  public void forget(Term place, int width) {
    values.remove(place);
    values.remove(place.size());
    for (int i = 0; i < width; i++) values.remove(place.item(i));
  }

  public void forget(Predicate<String> names) {
    values.keySet().removeIf(place -> names.test(place.name()));
    forgetCommon();
  }

  public Range range(Term place) {
    boolean item = !place.path().isEmpty();
    Long known = general && item ? null : values.get(place);
    if (known != null) return Range.of(known);
    Kin kin = kin(place);
    if (general || !item) {
      return within(place.length() ? new Range(0, Range.HUGE) : Range.ALL, place, kin.relations);
    }
    return within(common(kin, place), place, kin.particular);
  }

  private Range common(Kin kin, Term place) {
    if (kin.common != null) return kin.common;
    List<Term> outer = chain;
    chain = new ArrayList<>();
    general = true;
    kin.common = range(place);
    general = false;
    chain = outer;
    return kin.common;
  }

  private Range within(Range whole, Term place, List<Relation> relations) {
    if (relations.isEmpty() || chain.size() == MAX_CHAIN || chain.contains(place)) return whole;
    chain.add(place);
    Range range = whole;
    List<Relation> nested = new ArrayList<>();
    for (Relation relation : relations) {
      if (relation.unequal()) continue;
      if (relation.left() instanceof Term term && term.covers(place)) {
        range = range.within(-Range.HUGE, relation.right().range(terms(place, range)).most());
      } else if (relation.right() instanceof Term term && term.covers(place)) {
        range = range.within(relation.left().range(terms(place, range)).least(), Range.HUGE);
      } else if (chain.size() == 1 && !relation.mirrored()) {
        nested.add(relation);
      }
    }
    for (Relation relation : nested) range = narrowed(relation, place, range);
    chain.remove(chain.size() - 1);
    return range;
  }

  /** Whether the value breaks no relation, as far as can be told yet. */
  public boolean allows(Term place, long value) {
    Kin kin = kin(place);
    boolean item = !place.path().isEmpty();
    if (item && (value < common(kin, place).least() || value > kin.common.most())) return false;
    List<Relation> relations = item ? kin.particular : kin.relations;
    if (relations.isEmpty()) return true;
    chain.add(place);
    boolean possible = true;
    for (Relation relation : relations) {
      possible = possible && relation.isPossible(terms(place, Range.of(value)));
    }
    chain.remove(chain.size() - 1);
    return possible;
  }

  private Function<Term, Range> terms(Term place, Range own) {
    return term -> {
      if (term.equals(Term.INDEX)) {
        return place.path().isEmpty() || general ? Range.ALL : Range.of(place.path().get(0));
      }
      return term.covers(place) ? own : range(term.beside(place));
    };
  }

  /** Cuts off, by halving, each end of the range at which the relation cannot hold. */
  private Range narrowed(Relation relation, Term place, Range whole) {

    Map<Term, Range> others = new HashMap<>();
    relation.terms().forEach(term -> others.put(term, terms(place, null).apply(term)));
    Predicate<Range> possible =
        part -> relation.isPossible(term -> Objects.requireNonNullElse(others.get(term), part));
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

  private void forgetCommon() {
    kins.values().forEach(kin -> kin.common = null);
  }
}
