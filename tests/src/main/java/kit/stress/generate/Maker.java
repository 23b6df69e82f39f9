package kit.stress.generate;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import kit.base.BadInput;
import kit.leetcode.convention.Signature;
import kit.leetcode.convention.Signature.Call;
import kit.leetcode.convention.Signature.Kind;
import kit.stress.describe.Bounds;
import kit.stress.describe.Constraints;
import kit.stress.describe.Expr.Term;
import kit.stress.describe.Made;
import kit.stress.describe.Names;
import kit.stress.describe.Range;
import kit.stress.describe.Rules;
import kit.stress.describe.Rules.Trait;

/**
 * Makes cases from constraints: first whatever decides a length, then the other numbers, then the
 * items.
 */
public final class Maker implements Recipe {
  private final Constraints constraints;
  private final Function<List<Made>, String> notation;
  private final Names names;
  private final Rules rules;

  private final Bounds bounds;
  private final boolean directed;

  /** The numbers that are an upper bound of a length or of items, as n is of a graph's nodes. */
  private final Set<String> sizes = new HashSet<>();

  private Choices choices;
  private Items items;
  private History history;

  /** The notation writes a case down. */
  public Maker(Constraints constraints, Function<List<Made>, String> notation) {
    this.constraints = constraints;
    this.notation = notation;
    names = constraints.names();
    rules = constraints.rules();
    directed = constraints.isDirected();
    bounds = new Bounds(rules);
    for (Rules.Relation relation : rules.relations) {
      if (relation.left().terms().allMatch(term -> term.path().isEmpty() && !term.length())) {
        continue;
      }
      boolean length = relation.left() instanceof Term left && left.length();
      relation
          .right()
          .terms()
          .filter(term -> term.equals(Term.of(term.name())) && names.kind(term).isWhole())
          .filter(
              term ->
                  length
                      || bounds.range(term).most() <= Items.MAX && bounds.range(term).least() >= 0)
          .forEach(term -> sizes.add(term.name()));
    }
  }

  @Override
  public BadInput barren() {
    List<String> conflict = constraints.conflict(fewer -> new Maker(fewer, notation).makesAny());
    String which =
        conflict.isEmpty() ? "the constraints" : "'" + String.join("' and '", conflict) + "'";
    return new BadInput(
        constraints.signature().file(),
        "found no input that meets "
            + which
            + " as the kit reads them: pass --gen with a generator");
  }

  private boolean makesAny() {
    for (int seed = 0; seed < Items.MAX_PROBES; seed++) {
      try {
        return make(new Choices(new Dice(seed, Dice.Mood.FAIR, 3), null), 3) != null;
      } catch (Choices.Unfit e) {
        continue;
      }
    }
    return false;
  }

  @Override
  public String make(Choices given, int size) {
    choices = given;
    bounds.clear();
    items = new Items(constraints, bounds, directed, choices);
    history = new History(rules);

    Signature signature = constraints.signature();
    Term count = Term.of(Names.CALLS);
    if (signature.hasCases() && signature.calls().get(0).slots().size() == 1) {
      Range range = bounds.range(count).within(0, Items.MAX);
      if (range.isEmpty()) throw new Choices.Unfit();
      bounds.set(count, choices.at(Spot.ALONE).cases(range.least(), range.most()));
    }
    names.symbols().forEach(symbol -> items.length(Term.of(symbol), Spot.ALONE));
    List<Made> made = new ArrayList<>(List.of(call(signature.calls().get(0), Spot.ALONE)));
    List<Call> methods = signature.methods();
    long calls = methods.isEmpty() ? 0 : bounds.range(count).least();
    for (int index = 0; index < calls; index++) {
      Spot spot = new Spot(index, calls, -1);
      Call call = history.next(methods, choices.at(spot));
      bounds.forget(name -> call.slots().stream().anyMatch(slot -> slot.name().equals(name)));
      made.add(call(call, spot));
    }
    return notation.apply(made);
  }

  private Made call(Call call, Spot spot) {
    Map<String, Object> made = new HashMap<>();
    List<Term> terms = call.slots().stream().map(slot -> Term.of(slot.name())).toList();
    for (Term term : terms) {
      if (sizes.contains(term.name())) made.put(term.name(), items.length(term, spot));
    }
    terms.stream()
        .filter(term -> names.isList(term) && rules.options(term).isEmpty())
        .forEach(term -> items.length(term.size(), spot));
    Comparator<Term> order =
        Comparator.comparing(
            term -> names.kind(term) == Kind.NODE ? 2 : names.isList(term) ? 1 : 0);
    for (Term term : terms.stream().sorted(order).toList()) {
      if (made.containsKey(term.name())) continue;
      Object other = made.get(rules.shuffles.get(term.name()));
      Object value =
          other != null
              ? shuffled(other)
              : names.kind(term) == Kind.NODE
                  ? node(term, (List<?>) made.get(names.structures().get(0).name()))
                  : history.argument(call, term, spot, items, bounds);
      made.put(term.name(), value);
    }
    terms.stream()
        .filter(term -> rules.has(term, Trait.ONE_PAIR))
        .forEach(list -> leaveOnePair(list, terms.get(1 - terms.indexOf(list)), made));
    return new Made(call, terms.stream().map(term -> made.get(term.name())).toList());
  }

  private Object shuffled(Object other) {
    List<Object> copy =
        new ArrayList<>(other instanceof List<?> list ? list : List.of(other.toString().split("")));
    Collections.shuffle(copy, choices.at(Spot.ANY));
    return other instanceof List ? copy : copy.stream().map(Object::toString).collect(joining());
  }

  private Long node(Term place, List<?> structure) {
    List<?> nodes = structure.stream().filter(Objects::nonNull).toList();
    Long node =
        nodes.isEmpty() ? null : (Long) nodes.get(choices.at(Spot.ANY).nextInt(nodes.size()));
    if (node == null || !bounds.allows(place, node)) throw new Choices.Unfit();
    bounds.set(place, node);
    return node;
  }

  private void leaveOnePair(Term list, Term target, Map<String, Object> made) {
    List<?> numbers = (List<?>) made.get(list.name());
    long sum = Arrangement.leaveOnePair(numbers, choices);
    if (!bounds.allows(target, sum) || !bounds.allows(list.size(), numbers.size())) {
      throw new Choices.Unfit();
    }
    made.put(target.name(), sum);
  }
}
