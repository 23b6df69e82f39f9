package kit.stress;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kit.base.Progress;
import kit.exec.Parallel;
import kit.stress.Trial.Failure;

/**
 * Shrinks a failing input until no single removal still fails: first of whole cases, then within
 * them. More than one case is left only if the attempt carries something from case to case.
 */
public final class Shrinker {
  /** Each step may cost a whole time limit, so even shrinking needs an end. */
  private static final Duration BUDGET = Duration.ofMinutes(2);

  private final long deadline = System.nanoTime() + BUDGET.toNanos();
  private final Trial trial;
  private final Progress progress;
  private Failure smallest;

  public Shrinker(Trial trial, Progress progress) {
    this.trial = trial;
    this.progress = progress;
  }

  public Failure shrink(Failure failure) {
    smallest = failure;
    List<String> cases = failure.cases();
    int blamed = failure.finding().blamed(cases.size());
    improve(Stream.of(cases.subList(blamed, blamed + 1), cases.subList(0, blamed + 1)));
    for (int chunk = smallest.cases().size() / 2; chunk > 1; ) {
      if (!improve(withoutCases(chunk))) chunk /= 2;
    }
    for (boolean shrunk = true; shrunk; ) {
      shrunk = improve(Stream.concat(withoutCases(1), withSmallerCase()));
    }
    progress.clear();
    return smallest;
  }

  public boolean outOfTime() {
    return System.nanoTime() > deadline;
  }

  private Stream<List<String>> withoutCases(int chunk) {
    int size = smallest.cases().size();
    return IntStream.iterate(0, start -> start < size, start -> start + chunk)
        .mapToObj(start -> replaced(start, Math.min(size, start + chunk), List.of()));
  }

  private Stream<List<String>> withSmallerCase() {
    List<String> cases = smallest.cases();
    return IntStream.range(0, cases.size())
        .boxed()
        .flatMap(
            i ->
                trial.puzzle().smaller(cases.get(i)).stream()
                    .map(smaller -> replaced(i, i + 1, List.of(smaller))));
  }

  private List<String> replaced(int start, int end, List<String> others) {
    List<String> cases = new ArrayList<>(smallest.cases());
    cases.subList(start, end).clear();
    cases.addAll(start, others);
    return cases;
  }

  /** Adopts the first of the inputs that fails, if any does. */
  private boolean improve(Stream<List<String>> candidates) {
    progress.show("shrinking " + smallest.cases().get(0));
    List<List<String>> inputs =
        candidates
            .filter(cases -> !cases.isEmpty() && !cases.equals(smallest.cases()))
            .distinct()
            .toList();
    for (int i = 0; i < inputs.size() && !outOfTime(); i += Parallel.CORES) {
      Optional<Failure> failure =
          trial.firstFailure(inputs.subList(i, Math.min(inputs.size(), i + Parallel.CORES)));
      if (failure.isPresent()) {
        smallest = failure.get();
        return true;
      }
    }
    return false;
  }
}
