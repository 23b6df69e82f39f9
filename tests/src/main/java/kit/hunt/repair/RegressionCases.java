package kit.hunt.repair;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import kit.exec.Workspace;
import kit.hunt.search.Search;
import kit.hunt.shrink.Budget;
import kit.hunt.shrink.Outcome;
import kit.hunt.shrink.Work;
import kit.judge.Submission;

/**
 * The cases that a change has to pass before it is worth a search: the failure, the problem's own,
 * and the pool.
 */
final class RegressionCases {
  private static final long GATHERING = 300 * Work.MILLISECOND;
  private static final Duration CLOCK = Duration.ofSeconds(20);

  /** The failure first, and then those that have last rejected a change. */
  private final List<Example> cases = new ArrayList<>();

  private final List<Example> failing = new ArrayList<>();
  private final List<Example> passing = new ArrayList<>();
  private final Set<String> answers = new HashSet<>();
  private final long usualSteps;

  /** The search goes on for a while, past its failures, to fill the pool. */
  RegressionCases(Search search, Optional<Example> failure, Workspace workspace) {
    Submission attempt = search.trial().attempt().submission();
    search.run(new Budget(search.trial().work(), GATHERING, CLOCK), false, outcome -> true);
    List<Outcome> pool =
        search.pool().examples().stream()
            .filter(outcome -> outcome.expected().isPresent() && !outcome.run().ending().timedOut())
            .toList();
    usualSteps =
        pool.stream()
            .mapToLong(outcome -> outcome.run().used().steps())
            .sorted()
            .skip(pool.size() / 2)
            .findFirst()
            .orElse(0);
    failure.ifPresent(own -> failing.add(own.withAtLeast(usualSteps)));
    cases.addAll(failing);
    attempt
        .fixtures(false)
        .forEach(
            fixture ->
                Example.of(fixture, attempt, workspace)
                    .ifPresent(own -> cases.add(own.withAtLeast(usualSteps))));
    for (Outcome outcome : pool) {
      Example example = Example.of(outcome).withAtLeast(usualSteps);
      cases.add(example);
      (outcome.failed() ? failing : passing).add(example);
      answers.add(outcome.expected().orElseThrow().text().strip());
    }
  }

  /** What the reference has answered to every input that was made up, if that is one thing. */
  Optional<String> onlyAnswer() {
    return answers.size() == 1 && cases.size() > 2
        ? answers.stream().findFirst()
        : Optional.empty();
  }

  /** Those that the unchanged program fails. */
  List<Example> failing() {
    return failing;
  }

  List<Example> passing() {
    return passing;
  }

  /** The first that it fails, which the next change gets sooner. */
  Optional<Example> firstMiss(Mutant mutant) {
    Optional<Example> miss = mutant.firstMiss(cases);
    miss.filter(example -> example != cases.get(0))
        .ifPresent(
            example -> {
              cases.remove(example);
              cases.add(1, example);
            });
    return miss;
  }

  /** For an input that a change has failed in its own search. */
  void add(Outcome outcome) {
    if (outcome.expected().isPresent()
        && !outcome.input().isLong()
        && !outcome.run().ending().timedOut()) {
      cases.add(Math.min(1, cases.size()), Example.of(outcome).withAtLeast(usualSteps));
    }
  }
}
