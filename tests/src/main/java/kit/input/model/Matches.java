package kit.input.model;

import static java.util.stream.Collectors.joining;

import dk.brics.automaton.Automaton;
import dk.brics.automaton.RegExp;
import dk.brics.automaton.State;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import kit.exec.Parallel;
import kit.input.choice.Choices;
import kit.input.choice.ItemIndex;

/** A string fits a pattern. */
public final class Matches implements Structure {
  private static final int MAX_SECONDS = 3;

  /** Up to this length, a pattern is taken for a choice among words, and not for a size. */
  private static final int SHORT = 20;

  private final Term string;
  private final String pattern;
  private final Automaton automaton;
  private final List<State> states;

  /** For each number of characters to come, the states that can end with just so many. */
  private final List<Set<State>> finishers = new ArrayList<>();

  /** From this number on, those sets come round again. */
  private int cycleStart = -1;

  private final Map<List<Object>, List<BigDecimal>> steps = new HashMap<>();

  /**
   * @throws IllegalArgumentException if the pattern is broken, or too hard
   */
  public Matches(Term string, String pattern) {
    this(string, pattern, compile(pattern, string.axis().style() == Axis.Style.WORD ? '!' : ' '));
    if (automaton.isEmpty()) throw new IllegalArgumentException("no printable ASCII fits it");
  }

  private Matches(Term string, String pattern, Automaton automaton) {
    this.string = string;
    this.pattern = pattern;
    this.automaton = automaton;
    states = List.copyOf(automaton.getStates());
    Map<Set<State>, Integer> seen = new HashMap<>();
    for (Set<State> last = automaton.getAcceptStates(); cycleStart < 0; last = before(last)) {
      cycleStart = seen.getOrDefault(last, -1);
      if (cycleStart < 0) {
        seen.put(last, finishers.size());
        finishers.add(last);
      }
    }
  }

  /** What makes strings that fit both. */
  Matches and(Matches other) {
    return new Matches(string, pattern, automaton.intersection(other.automaton));
  }

  /** Whether a string that fits may have a blank. Not so if the pattern is broken. */
  public static boolean allowsBlanks(String pattern) {
    try {
      return !compile(pattern, ' ').subsetOf(Automaton.makeCharRange('!', '~').repeat());
    } catch (IllegalArgumentException e) {
      return false;
    }
  }

  /** Whether the pattern bounds the length. */
  public boolean isFinite() {
    return finishers.get(cycleStart).isEmpty();
  }

  /**
   * Of ASCII from this character on. The library knows no \d, and gives quotes a meaning of its
   * own.
   */
  private static Automaton compile(String pattern, char least) {
    requireKnown(pattern);
    Map<String, String> classes =
        Map.of("\\d", "0-9", "\\w", "a-zA-Z0-9_", "\\s", " ", "\"", "\\\"");
    StringBuilder plain = new StringBuilder();
    boolean inSet = false;
    for (MatchResult piece :
        Pattern.compile("\\\\?.")
            .matcher(pattern.replaceAll("^\\^|(?<!\\\\)\\$$", "").replace("(?:", "("))
            .results()
            .toList()) {
      String members = classes.get(piece.group());
      if (members == null && piece.group().matches("\\\\[A-Za-z\\d]")) {
        throw new IllegalArgumentException(piece.group() + " is not known");
      }
      plain.append(members == null ? piece.group() : inSet ? members : "[" + members + "]");
      inSet = piece.group().equals("[") || inSet && !piece.group().equals("]");
    }
    RegExp parsed = new RegExp(plain.toString(), RegExp.NONE);
    try {
      return Parallel.start(
              () -> {
                Automaton printable =
                    parsed.toAutomaton().intersection(Automaton.makeCharRange(least, '~').repeat());
                printable.minimize();
                return printable;
              })
          .get(MAX_SECONDS, TimeUnit.SECONDS);
    } catch (TimeoutException | ExecutionException e) {
      throw new IllegalArgumentException(
          "it takes over the limit of " + MAX_SECONDS + " s to prepare", e);
    } catch (InterruptedException e) {
      throw new CancellationException();
    }
  }

  private Set<State> before(Set<State> targets) {
    return states.stream()
        .filter(
            state ->
                state.getTransitions().stream().anyMatch(step -> targets.contains(step.getDest())))
        .collect(Collectors.toSet());
  }

  private int phase(int left) {
    return left < finishers.size()
        ? left
        : cycleStart + (left - cycleStart) % (finishers.size() - cycleStart);
  }

  private boolean hasLength(int length) {
    return finishers.get(phase(length)).contains(automaton.getInitialState());
  }

  @Override
  public List<Term> columns() {
    return List.of(string.each());
  }

  @Override
  public boolean holds(Rows rows) {
    return automaton.run(Values.text(rows.values().flat(string.variable(), rows.at())));
  }

  @Override
  public List<Relation> implied(List<Relation> relations) {
    int[] lengths = IntStream.range(0, finishers.size()).filter(this::hasLength).toArray();
    Relation floor = Relation.of(string.length(), ">=", Expr.of(lengths[0]));
    return isFinite()
        ? List.of(floor, Relation.of(string.length(), "<=", Expr.of(lengths[lengths.length - 1])))
        : List.of(floor);
  }

  @Override
  public int length(int drawn, Range allowed, Choices choices) {
    if (isFinite() && cycleStart <= SHORT) {
      int[] lengths =
          IntStream.range(0, cycleStart)
              .filter(each -> hasLength(each) && allowed.contains(BigDecimal.valueOf(each)))
              .toArray();
      if (lengths.length > 0) return lengths[choices.at(ItemIndex.ANY).nextInt(lengths.length)];
    }
    return IntStream.rangeClosed(0, finishers.size())
        .flatMap(step -> IntStream.of(drawn - step, drawn + step))
        .filter(each -> each >= 0 && hasLength(each) && allowed.contains(BigDecimal.valueOf(each)))
        .findFirst()
        .orElseThrow(Choices.Unfit::new);
  }

  @Override
  public void make(Rows rows, Maker maker) {
    State state = automaton.getInitialState();
    if (!hasLength(rows.size())) throw new Choices.Unfit();
    for (int i = 0, size = rows.size(); i < size; i++) {
      List<BigDecimal> options = options(state, phase(size - i - 1));
      BigDecimal chosen =
          options.get((int) maker.choices().at(rows.itemIndex(i)).value(0, options.size() - 1));
      rows.values().set(string.variable(), Values.below(rows.at(), i), chosen);
      state = state.step((char) chosen.intValue());
    }
  }

  /** The characters after which the string can still end in time. */
  private List<BigDecimal> options(State state, int phase) {
    return steps.computeIfAbsent(
        List.of(state, phase),
        unused ->
            Options.simplestFirst(
                IntStream.rangeClosed(' ', '~')
                    .filter(c -> finishers.get(phase).contains(state.step((char) c)))
                    .mapToObj(Character::toString)
                    .collect(joining())));
  }

  @Override
  public String toString() {
    return string + " matches " + pattern;
  }

  /** The library would read these parts of a Java pattern in another way. */
  private static void requireKnown(String pattern) {
    try {
      Pattern.compile(pattern);
    } catch (PatternSyntaxException e) {
      throw new IllegalArgumentException(e.getDescription(), e);
    }
    String plain = pattern.replaceAll("\\\\.", "x").replaceAll("^\\^|\\$$", "").replace("(?:", "(");
    Matcher inSet = Pattern.compile("\\[\\^?(])|\\[[^\\]]*?(&&|\\[)").matcher(plain);
    Matcher outside =
        Pattern.compile("[$^]|\\(\\?.|[*+?}][?+{]|(?:^|[(|])\\||\\|(?:\\)|$)")
            .matcher(plain.replaceAll("\\[[^\\]]*]", "x"));
    String lacking =
        inSet.find()
            ? Objects.requireNonNullElse(inSet.group(1), inSet.group(2)) + " in a set"
            : outside.find() ? outside.group() + " there" : "";
    if (!lacking.isEmpty()) throw new IllegalArgumentException("the kit does not know " + lacking);
  }
}
