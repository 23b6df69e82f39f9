package kit.stress.generate;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import kit.leetcode.convention.Signature.Call;
import kit.stress.describe.Bounds;
import kit.stress.describe.Expr.Term;
import kit.stress.describe.Range;
import kit.stress.describe.Rules;
import kit.stress.describe.Rules.Across;
import kit.stress.describe.Rules.Habit;

/** What the calls of a design problem so far leave possible for the next. */
final class History {
  private final Set<Across> habits;
  private final Map<String, Long> latest = new HashMap<>();
  private final Map<Across, Set<Object>> used = new HashMap<>();
  private int stored;

  History(Rules rules) {
    habits = rules.habits;
  }

  private boolean has(Habit habit, String method, String argument) {
    return habits.contains(new Across(habit, method, argument));
  }

  /** Picks one of the methods that may be called now. */
  Call next(List<Call> methods, Choices choices) {
    List<Call> open =
        methods.stream()
            .filter(method -> stored > 0 || !has(Habit.NEEDS_ITEM, method.name(), ""))
            .toList();
    if (open.isEmpty()) throw new Choices.Unfit();
    Call call = open.get(open.size() == 1 ? 0 : choices.nextInt(open.size()));
    if (has(Habit.ADDS, call.name(), "")) stored++;
    if (has(Habit.REMOVES, call.name(), "")) stored--;
    return call;
  }

  /** An argument for the call at this spot. */
  Object argument(Call call, Term place, Spot spot, Items items, Bounds bounds) {
    int step = has(Habit.RISES_STRICTLY, "", place.name()) ? 1 : 0;
    if (step > 0 || has(Habit.RISES, "", place.name())) {
      Range all = bounds.range(place);
      long least = latest.containsKey(place.name()) ? latest.get(place.name()) + step : all.least();
      Range left = all.within(least, all.most() - step * (spot.length() - spot.index() - 1));
      return latest.merge(place.name(), (Long) items.number(place, left, spot, null), Math::max);
    }
    Across unique = new Across(Habit.UNIQUE, call.name(), place.name());
    if (!habits.contains(unique)) return items.value(place, spot);
    for (int probe = 0; probe < Items.MAX_PROBES; probe++) {
      Object value = items.value(place, probe == 0 ? spot : spot.any());
      if (used.computeIfAbsent(unique, unused -> new HashSet<>()).add(value)) return value;
      bounds.forget(place.name()::equals);
    }
    throw new Choices.Unfit();
  }
}
