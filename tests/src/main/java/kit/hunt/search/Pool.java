package kit.hunt.search;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kit.base.Patterns;
import kit.exec.Footprint;
import kit.hunt.shrink.Input;
import kit.hunt.shrink.Outcome;
import kit.hunt.shrink.Weight;

/**
 * The inputs that are worth keeping: each reaches a new branch or a rare answer, or takes the most
 * steps or the largest number for its size.
 */
public final class Pool {
  /** The measure that counts steps. The others are the sites of a footprint. */
  private static final int STEPS = -1;

  /** The measure of how large the output's first number is. */
  private static final int ANSWER = -2;

  private static final int MAX_KINDS = 64;
  private static final int OF_A_KIND = 12;
  private static final int MAX_ORDINARY = 800;

  /** Inputs of up to 2 to this power of items are stretched. */
  private static final int STRETCHED = 6;

  /** And those of up to 2 to this power are varied. */
  private static final int VARIED = 11;

  private static final Pattern NUMBER = Pattern.compile("\\d[\\d.]+");

  /** The best for a measure, among inputs of about one size. */
  private record Champion(Outcome outcome, double value) {}

  private final BitSet branches = new BitSet();
  private final BitSet referenceBranches = new BitSet();
  private final List<Outcome> pioneers = new ArrayList<>();
  private final List<Outcome> failures = new ArrayList<>();
  private final List<Outcome> ordinary = new ArrayList<>();
  private final Map<String, List<Outcome>> byAnswer = new LinkedHashMap<>();
  private final Map<Integer, TreeMap<Integer, Champion>> champions = new TreeMap<>();

  /** The sites that have overflowed where the answer was right all the same. */
  private final Set<Integer> harmless = new HashSet<>();

  private final Set<String> filters = new LinkedHashSet<>();

  void note(Outcome outcome) {
    if (outcome.input() instanceof InARow) return;
    Footprint footprint = outcome.run().used().footprint();
    int size =
        Integer.SIZE - Integer.numberOfLeadingZeros(Weight.of(outcome.input().text()).items());
    String answer = outcome.expected().orElse(outcome.run().output()).start().strip();

    footprint
        .peaks()
        .forEach(
            (site, peak) -> {
              compete(site, size, outcome, peak);
              if (peak > 1 && outcome.expected().isPresent() && outcome.finding().accepted()) {
                harmless.add(site);
              }
            });
    // Where the reference throws, the input may be illegal: an overflow on it is still worth a
    // word.
    if (outcome.dropped()) return;
    compete(STEPS, size, outcome, outcome.run().used().steps());
    compete(ANSWER, size, outcome, firstNumber(answer));
    if (size > VARIED) return;
    if (isNew(footprint, branches)
        | outcome
            .answer()
            .filter(run -> isNew(run.used().footprint(), referenceBranches))
            .isPresent()) {
      pioneers.add(outcome);
    }
    keep(outcome, answer);
  }

  /**
   * Takes over what another program's pool has of failures and answers, which tell as much here.
   */
  void inherit(Pool other) {
    other
        .examples()
        .forEach(
            outcome ->
                outcome.expected().ifPresent(answer -> keep(outcome, answer.start().strip())));
  }

  private void keep(Outcome outcome, String answer) {
    if (outcome.failed() && failures.size() < MAX_ORDINARY) failures.add(outcome);
    if (ordinary.size() < MAX_ORDINARY) ordinary.add(outcome);
    // Answers that differ only in their long numbers are of one kind.
    String kind =
        NUMBER.matcher(answer.substring(0, Math.min(answer.length(), OF_A_KIND))).replaceAll("#");
    if (byAnswer.size() < MAX_KINDS) byAnswer.putIfAbsent(kind, new ArrayList<>());
    List<Outcome> alike = byAnswer.get(kind);
    if (alike != null && alike.size() < Math.max(OF_A_KIND, MAX_ORDINARY / byAnswer.size() / 2)) {
      alike.add(outcome);
    }
  }

  private static double firstNumber(String answer) {
    Matcher number = Patterns.of("\\d{1,30}").matcher(answer);
    return number.find() ? Double.parseDouble(number.group()) : 0;
  }

  private void compete(int measure, int size, Outcome outcome, double value) {
    TreeMap<Integer, Champion> bySize = champions.computeIfAbsent(measure, any -> new TreeMap<>());
    Champion best = bySize.get(size);
    boolean shorter =
        best != null && outcome.input().text().length() < best.outcome().input().text().length();
    if (best == null || value > best.value() || value == best.value() && shorter) {
      bySize.put(size, new Champion(outcome, value));
    }
  }

  private static boolean isNew(Footprint footprint, BitSet known) {
    int before = known.cardinality();
    known.or(footprint.branches());
    return known.cardinality() > before;
  }

  /** One to vary. Each reason to keep an input is as likely as any other, however few it has. */
  Optional<RandomInput> pick(SplittableRandom random) {
    if (ordinary.isEmpty()) return Optional.empty();
    List<Outcome> group =
        switch (random.nextInt(5)) {
          case 0 -> pioneers;
          case 1 -> any(List.copyOf(byAnswer.values()), random);
          case 2 -> random.nextBoolean() ? best(STEPS, VARIED) : steepest();
          case 3 -> best(any(List.copyOf(champions.keySet()), random), VARIED);
          default -> failures.isEmpty() ? any(List.copyOf(byAnswer.values()), random) : failures;
        };
    Input input = any(group.isEmpty() ? ordinary : group, random).input();
    return input instanceof RandomInput own ? Optional.of(own) : Optional.empty();
  }

  /** The one that takes the most steps for each of its items. */
  private List<Outcome> steepest() {
    return champions
        .getOrDefault(STEPS, new TreeMap<>())
        .subMap(STRETCHED, true, VARIED, true)
        .entrySet()
        .stream()
        .max(Comparator.comparing(best -> Math.scalb(best.getValue().value(), -best.getKey())))
        .map(best -> List.of(best.getValue().outcome()))
        .orElse(List.of());
  }

  private static <T> T any(List<T> items, SplittableRandom random) {
    return items.get(random.nextInt(items.size()));
  }

  /** The champions of a measure up to a size, the smallest first. */
  private List<Outcome> best(int measure, int size) {
    return champions.getOrDefault(measure, new TreeMap<>()).headMap(size, true).values().stream()
        .map(Champion::outcome)
        .toList();
  }

  /**
   * The small inputs to stretch: those whose numbers grow fastest towards an overflow, and the one
   * with the most steps.
   */
  List<RandomInput> promising() {
    return champions.keySet().stream()
        .filter(
            measure ->
                measure == STEPS
                    || measure >= 0 && outlook(measure) > 1 && !harmless.contains(measure))
        .sorted(Comparator.comparing(measure -> measure == STEPS ? -2 : -outlook(measure)))
        .map(measure -> champions.get(measure).floorEntry(STRETCHED))
        .filter(Objects::nonNull)
        .map(entry -> entry.getValue().outcome().input())
        .filter(RandomInput.class::isInstance)
        .map(RandomInput.class::cast)
        .toList();
  }

  /**
   * What a measure may come to on an input that is some thousand times as long, or 0 if it does not
   * grow.
   */
  private double outlook(int measure) {
    Map.Entry<Integer, Champion> large = champions.get(measure).floorEntry(STRETCHED + 2);
    Map.Entry<Integer, Champion> small =
        large == null ? null : champions.get(measure).floorEntry(large.getKey() - 2);
    double growth = small == null ? 0 : large.getValue().value() / small.getValue().value();
    return growth > 1.5 ? large.getValue().value() * Math.pow(Math.min(growth, 64), 6) : 0;
  }

  /**
   * About so many that differ in size and in what they reach, the shortest first. The longest is
   * among them.
   */
  List<Outcome> unlike(int count) {
    return Stream.concat(
            spread(best(STEPS, Integer.MAX_VALUE), count - count / 3), spread(pioneers, count / 3))
        .distinct()
        .sorted(Comparator.comparing(outcome -> outcome.input().text().length()))
        .toList();
  }

  /** At even steps, up to the last. */
  private static Stream<Outcome> spread(List<Outcome> all, int count) {
    return all.isEmpty()
        ? Stream.empty()
        : IntStream.rangeClosed(1, count).mapToObj(i -> all.get((i * all.size() - 1) / count));
  }

  /** For each site that may do harm, the shortest unanswered input on which it overflows. */
  public List<Outcome> overflowing() {
    return champions.entrySet().stream()
        .filter(site -> site.getKey() >= 0 && !harmless.contains(site.getKey()))
        .flatMap(
            site ->
                site.getValue().values().stream()
                    .filter(best -> best.value() > 1 && best.outcome().expected().isEmpty())
                    .limit(1))
        .map(Champion::outcome)
        .distinct()
        .toList();
  }

  /**
   * The shortest input with the largest answer for its size that the reference has not answered.
   */
  Optional<Outcome> extreme() {
    return best(ANSWER, STRETCHED).stream()
        .limit(1)
        .filter(outcome -> outcome.expected().isEmpty())
        .findFirst();
  }

  /**
   * All that are short enough to be run over and over: first those that fail, then the rare ones.
   */
  public List<Outcome> examples() {
    Set<Outcome> all = Collections.newSetFromMap(new IdentityHashMap<>());
    return Stream.of(
            failures.stream(),
            pioneers.stream(),
            byAnswer.values().stream()
                .sorted(Comparator.comparing(List::size))
                .flatMap(List::stream),
            champions.keySet().stream().flatMap(measure -> best(measure, VARIED).stream()),
            ordinary.stream())
        .flatMap(group -> group)
        .filter(all::add)
        .toList();
  }

  /** For a constraint that has turned a large input away once it was made. */
  void noteFilter(String constraint) {
    filters.add(constraint);
  }

  public Set<String> filters() {
    return filters;
  }
}
