package kit.hunt.search;

import static java.util.stream.Collectors.joining;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import kit.base.Data;
import kit.exec.Ending;
import kit.exec.Run;
import kit.hunt.shrink.Input;
import kit.hunt.shrink.Work;
import kit.problem.Fixture;
import kit.problem.leetcode.FileKind;

/**
 * The solution that is trusted, which may be a brute force. This learns from its steps which inputs
 * it can answer, by their length and their largest number, and spends little on the rest.
 */
final class TrustedSolver {
  /** What any input is given, and what each of its characters adds. */
  private static final long STEPS = 1_000_000;

  private static final long STEPS_A_CHARACTER = 200;

  /** What an input is given on a second try. */
  private static final long MANY_STEPS = 100_000_000;

  /** It may also take so many times the attempt's steps. */
  private static final int SLOWER = 20;

  private static final Run UNASKED = Run.of(Ending.OUT_OF_STEPS, Data.EMPTY);

  /** Inputs that are about as long, and whose largest numbers are about as large. */
  private record Kind(int length, int number) {
    static Kind of(Input input) {
      return new Kind(
          Math.getExponent((double) input.text().length()),
          Math.getExponent(1 + input.extent().farthest()) / 2);
    }

    boolean isWithin(Kind other) {
      return length <= other.length && number <= other.number;
    }
  }

  private final Solver solver;
  private final Work work;

  /** Whether it is a LeetCode file with static fields. */
  private final boolean stateful;

  /** Rises by 4 for each answer, and falls by 1 for each input that was too much. */
  private final Map<Kind, Integer> scores = new HashMap<>();

  /** The fewest steps that an answer has taken, as it may fill tables whatever the input. */
  private long fewest = Long.MAX_VALUE;

  private long wasted;
  private long retried;

  TrustedSolver(Solver solver, Work work) {
    this.solver = solver;
    this.work = work;
    stateful =
        solver instanceof Contestant java
            && java.kind() == FileKind.LEETCODE
            && java.submission().built().classes().haveState();
  }

  Solver solver() {
    return solver;
  }

  /** A run for each input, though one that seems too much is not tried. */
  List<Run> answer(List<Input> inputs, long workSoFar) {
    boolean curious = wasted < workSoFar / 10;
    List<Input> asked = inputs.stream().filter(input -> curious || !seemsTooMuch(input)).toList();
    Map<Input, Run> runs = new IdentityHashMap<>();
    answer(asked, solver::search, steps(asked))
        .forEach(run -> runs.put(asked.get(runs.size()), run));
    return inputs.stream().map(input -> runs.getOrDefault(input, UNASKED)).toList();
  }

  private long steps(List<Input> inputs) {
    long longest = inputs.stream().mapToLong(input -> input.text().length()).max().orElse(0);
    return STEPS + STEPS_A_CHARACTER * longest + (fewest == Long.MAX_VALUE ? 0 : 4 * fewest);
  }

  /** Its last word on an input, after a second try with more steps if that is worth it. */
  Run settle(Input input, Run first, Run attempts) {
    if (first == UNASKED) return first;
    Run run = first;
    if (first.ending() == Ending.OUT_OF_STEPS) {
      boolean affordable = retried < work.spent() / 4 + Work.SECOND / 4 && !seemsTooMuch(input);
      long steps =
          Math.max(
              affordable ? MANY_STEPS : 0,
              attempts.finished() && !seemsTooMuch(input) ? SLOWER * attempts.used().steps() : 0);
      if (steps > 2 * first.used().steps()) {
        run = answer(input, steps);
        retried += solver.cost(run);
      }
    }
    if (run.finished()) fewest = Math.min(fewest, run.used().steps());
    if (run.ending().timedOut()) wasted += solver.cost(run);
    scores.merge(Kind.of(input), run.ending().timedOut() ? -1 : 4, Integer::sum);
    return run;
  }

  /**
   * Whether it has mostly failed on inputs of this kind, or on shorter ones with smaller numbers.
   */
  private boolean seemsTooMuch(Input input) {
    Kind own = Kind.of(input);
    return scores.getOrDefault(own, 0) <= 0
        && scores.entrySet().stream()
            .anyMatch(kind -> kind.getValue() < -1 && kind.getKey().isWithin(own));
  }

  /** With at least so many steps, whatever it has learnt. */
  Run answer(Input input, long steps) {
    return answer(List.of(input), solver::search, Math.max(steps, steps(List.of(input)))).get(0);
  }

  Run confirm(Input input, Duration limit) {
    return answer(List.of(input), (texts, steps) -> List.of(solver.confirm(texts.get(0), limit)), 0)
        .get(0);
  }

  /** Each case of an input is run alone, as the reference too may leave state behind. */
  private List<Run> answer(
      List<Input> inputs, BiFunction<List<Data>, Long, List<Run>> runner, long steps) {
    List<List<Data>> parts = inputs.stream().map(this::parts).toList();
    List<Data> texts = parts.stream().flatMap(List::stream).toList();
    List<Run> runs = new ArrayList<>();
    while (runs.size() < texts.size()) {
      List<Data> left = texts.subList(runs.size(), texts.size());
      List<Run> some = runner.apply(left, steps);
      some.forEach(run -> work.add(solver.cost(run)));
      if (!(solver instanceof Contestant java && java.hidesAnswers(left, some))) runs.addAll(some);
    }
    Iterator<Run> each = runs.iterator();
    return parts.stream()
        .map(own -> joined(own.stream().map(any -> each.next()).toList()))
        .toList();
  }

  private List<Data> parts(Input input) {
    Data whole = Data.of(input.text());
    if (!stateful) return List.of(whole);
    return ((Contestant) solver)
        .submission().built().cases(new Fixture("stress", whole)).stream()
            .map(Fixture::input)
            .toList();
  }

  private static Run joined(List<Run> runs) {
    if (runs.size() == 1) return runs.get(0);
    Run decisive = runs.stream().filter(run -> !run.finished()).findFirst().orElse(runs.get(0));
    return decisive.with(
        Data.of(runs.stream().map(run -> run.output().text()).collect(joining())), List.of());
  }
}
