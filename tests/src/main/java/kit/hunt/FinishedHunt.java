package kit.hunt;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import kit.exec.Workspace;
import kit.hunt.shrink.Input;
import kit.hunt.shrink.Outcome;
import kit.hunt.shrink.Shrinker.Shrunk;
import kit.judge.Submission;
import kit.problem.Fixture;

/**
 * What a finished hunt offers to its {@link FollowUp}: more cases, and the same hunt in another
 * program.
 */
public final class FinishedHunt {
  private static final int BATCH = 100;
  private static final int SMALL_INPUTS = 1500;

  /** The inputs of a sample have sizes below this. */
  private static final int SAMPLE_SIZES = 50;

  private final HuntSetup setup;
  private final Trial trial;
  private final Workspace workspace;
  private final int largestSize;

  /**
   * What has come of a hunt in a changed program.
   *
   * @param tried the inputs that were compared
   * @param failure its input, with the reference's answer if there is one
   * @param large whether large inputs were reached
   */
  public record Retrial(long tried, Optional<Outcome> failure, boolean large) {}

  FinishedHunt(HuntSetup setup, int largestSize, Workspace workspace) {
    this.setup = setup;
    this.largestSize = largestSize;
    this.workspace = workspace;
    trial = setup.trial();
  }

  public Submission attempt() {
    return trial.attempt().submission();
  }

  public Workspace workspace() {
    return workspace;
  }

  public Optional<String> reference() {
    return trial.reference().map(Solver::name);
  }

  public List<Fixture> fixtures() {
    return attempt().fixtures(false);
  }

  /** Whether the attempt can run thousands of times a second. */
  public boolean isQuick() {
    return !trial.attempt().isFresh() && !trial.isInteractive() && attempt().built().isReusable();
  }

  /** Whether the kit knows of no reason why an input might be illegal. */
  public boolean isSure() {
    return setup.isSure();
  }

  /** Whether the filters that are too slow to ask of each input accept it. */
  public boolean vouchesFor(Outcome outcome) {
    return trial.vouchesFor(outcome.input());
  }

  /**
   * What comes of up to so many different short inputs. Those that the reference cannot answer are
   * left out.
   */
  public List<Outcome> sample(int count, Predicate<String> wanted, Duration budget) {
    long deadline = System.nanoTime() + budget.toNanos();
    Generator generator = setup.inputs().generator().restarted();
    Set<String> seen = new HashSet<>();
    List<Outcome> outcomes = new ArrayList<>();
    for (int made = 0;
        outcomes.size() < count && made < 10 * count && System.nanoTime() < deadline;
        made += BATCH) {
      List<Input> batch =
          trial.screened(
              Stream.generate(() -> generator.next(size -> size < SAMPLE_SIZES))
                  .limit(BATCH)
                  .takeWhile(any -> System.nanoTime() < deadline)
                  .flatMap(Optional::stream)
                  .filter(
                      input ->
                          !input.isLong() && wanted.test(input.text()) && seen.add(input.text()))
                  .toList());
      for (int done = 0; done < batch.size() && System.nanoTime() < deadline; ) {
        List<Outcome> some =
            trial.search(
                batch.subList(done, batch.size()),
                Collections.min(List.of(budget, trial.limits().time())));
        done += some.size();
        some.stream().filter(outcome -> !outcome.dropped()).forEach(outcomes::add);
      }
    }
    return outcomes;
  }

  /**
   * Hunts in the changed program with small inputs for up to twice the budget, and then with the
   * largest.
   */
  public Retrial retry(Submission changed, Duration budget, Workspace scratch) {
    Contestant contestant = new Contestant(trial.attempt().name(), changed, scratch);
    contestant.countSteps(true);
    Trial other = new Trial(contestant, trial.reference(), trial.oracle(), trial.filters(), false);
    Generator generator = setup.inputs().generator().restarted();
    Hunt hunt = new Hunt(other, generator, Confirmer.QUIET);
    Optional<Shrunk> find = hunt.runOn(budget.multipliedBy(2), SMALL_INPUTS);
    long small = hunt.tally().compared();
    if (find.isPresent() || !(generator instanceof RandomInputs source)) {
      return new Retrial(small, find.map(Shrunk::outcome), false);
    }
    Optional<Outcome> failure =
        new LargeInputs(other, source, hunt.tally(), Confirmer.HASTY, input -> List.of())
            .run(largestSize, 1, budget)
            .map(Shrunk::outcome);
    return new Retrial(failure.isPresent() ? small : hunt.tally().compared(), failure, true);
  }
}
