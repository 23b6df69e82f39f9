package kit.hunt;

import static java.util.stream.Collectors.joining;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import kit.base.BadInput;
import kit.base.Data;
import kit.base.Progress;
import kit.base.Text;
import kit.exec.Ending;
import kit.exec.Limits;
import kit.exec.Parallel;
import kit.exec.Run;
import kit.hunt.shrink.Input;
import kit.hunt.shrink.Outcome;
import kit.hunt.shrink.Shrinker;
import kit.judge.Result;
import kit.problem.Fixture;
import kit.problem.compare.Finding;
import kit.problem.compare.Verdict;

/**
 * Runs an attempt and a reference side by side, and compares them.
 *
 * @param lastWord checks the reference whenever a finding is confirmed
 * @param filters tell which inputs are legal
 * @param large whether the inputs are meant to be too much for a brute force. The attempt's limits
 *     then count even where the reference runs out of its own.
 */
public record Trial(
    Contestant attempt,
    Optional<Solver> reference,
    Optional<Solver> oracle,
    List<Filter> filters,
    boolean large) {
  private static final double SURELY_LATE = 1.2;
  private static final int RETRIES = 3;

  public Trial(Contestant attempt, Optional<Solver> reference) {
    this(attempt, reference, Optional.empty(), List.of(), false);
  }

  /** With no reference, only crashes and limits count. */
  Trial alone() {
    return new Trial(attempt, Optional.empty(), Optional.empty(), filters, large);
  }

  Trial ofLarge() {
    return new Trial(attempt, reference, oracle, filters, true);
  }

  /** Those that no filter rejects, of the filters that are asked before a run. */
  List<Input> screened(List<Input> inputs) {
    List<Input> legal = inputs;
    for (Filter filter : filters) {
      if (filter.isEager()) legal = filter.legal(legal);
    }
    return legal;
  }

  /** Whether the other filters accept it too. */
  boolean vouchesFor(Input input) {
    return filters.stream()
        .allMatch(filter -> filter.isEager() || !filter.legal(List.of(input)).isEmpty());
  }

  Limits limits() {
    return attempt.submission().problem().allowance().limits();
  }

  boolean isInteractive() {
    return attempt.submission().problem().rules().interactor().isPresent();
  }

  /** Whether a run is cheap enough to be spent on a guess. */
  boolean isQuick() {
    return !attempt.isFresh() && !isInteractive() && reference.filter(Solver::isFresh).isEmpty();
  }

  /** A stack overflow is shrunk only as far as it stays a sure one. */
  Shrinker shrinker(Outcome failure, Progress progress) {
    return new Shrinker(
        (input, patience) -> {
          Outcome outcome =
              screened(List.of(input)).isEmpty() ? Outcome.illegal(input) : search(input, patience);
          return outcome.run().overflowedStack() && !overflowsSurely(input)
              ? Outcome.illegal(input)
              : outcome;
        },
        limits().time(),
        isQuick(),
        failure,
        progress);
  }

  private boolean overflowsSurely(Input input) {
    return attempt.withRoomyStack(Data.of(input.text())).overflowedStack();
  }

  /** Whether judge would fail it every time, and not only by a narrow margin. */
  boolean isSure(Outcome failure) {
    Run run = failure.run();
    if (run.ending() == Ending.LATE) {
      return run.time().toNanos() > SURELY_LATE * limits().time().toNanos();
    }
    if (!run.overflowedStack() && run.ending() != Ending.OUT_OF_MEMORY
        || run.overflowedStack() && overflowsSurely(failure.input())) {
      return true;
    }
    return IntStream.range(0, RETRIES)
        .allMatch(again -> !attempt.confirm(Data.of(failure.input().text())).finished());
  }

  /** The outcomes of the first few inputs, at least of one, up to the first that fails. */
  List<Outcome> search(List<Input> inputs, Duration patience) {
    return run(inputs, patience).stream()
        .map(
            outcome ->
                !outcome.failed() || vouchesFor(outcome.input())
                    ? outcome
                    : Outcome.illegal(outcome.input()))
        .toList();
  }

  Outcome search(Input input, Duration patience) {
    return search(List.of(input), patience).get(0);
  }

  private List<Outcome> run(List<Input> inputs, Duration patience) {
    if (isInteractive()) return List.of(confirm(inputs.get(0)));
    List<Data> texts = inputs.stream().map(input -> Data.of(input.text())).toList();
    Optional<Future<List<Run>>> started =
        reference.map(solver -> Parallel.start(() -> solver.search(texts, patience)));
    List<Run> runs = attempt.search(texts, patience);
    Optional<Iterator<Run>> answers = started.map(Parallel::join).map(List::iterator);
    if (reference.orElse(null) instanceof Contestant java
        && java.hidesAnswers(texts, Parallel.join(started.orElseThrow()))) {
      return run(inputs, patience);
    }
    List<Outcome> outcomes = new ArrayList<>();
    for (int i = 0; i < runs.size() && answers.map(Iterator::hasNext).orElse(true); i++) {
      outcomes.add(compare(inputs.get(i), runs.get(i), answers.map(Iterator::next)));
      if (outcomes.get(i).failed()) break;
    }
    return outcomes;
  }

  /** The outcome in fresh JVMs. */
  Outcome confirm(Input input) {
    Data text = Data.of(input.text());
    if (isInteractive()) {
      Result result = attempt.submission().judge(new Fixture("stress", text));
      return new Outcome(input, result.run(), Optional.empty(), result.finding(), false);
    }
    Optional<Future<Run>> started =
        reference.map(solver -> Parallel.start(() -> solver.confirm(text)));
    Run run = attempt.confirm(text);
    Optional<Run> answer = started.map(Parallel::join);
    if (oracle.isEmpty() || answer.filter(Run::finished).isEmpty()) {
      return compare(input, run, answer);
    }
    Optional<Run> sure = oracle.map(solver -> solver.confirm(text));
    Outcome check = compare(input, answer.get(), sure);
    if (check.failed()) throw blame(Text.show(input.text().strip()), check.finding());
    return compare(input, run, sure);
  }

  /** The attempt in a fresh JVM, against a reference that is given so long. */
  Outcome confirm(Input input, Duration patience) {
    Data text = Data.of(input.text());
    Optional<Run> answer = reference.map(solver -> solver.search(List.of(text), patience).get(0));
    return compare(input, attempt.confirm(text), answer);
  }

  private Outcome compare(Input input, Run run, Optional<Run> answer) {
    Ending ending = answer.map(Run::ending).orElse(Ending.FINISHED);
    boolean deep = answer.filter(Run::overflowedStack).isPresent();
    // Where it throws, the input may be illegal: a failure does not count then, but an overflow is
    // still watched for.
    boolean excused = large && (ending != Ending.CRASHED || deep || run.finished());
    Outcome passed =
        new Outcome(input, run, answer, Finding.ACCEPTED, ending != Ending.FINISHED && !excused);
    // The very same output needs no checker, which may cost a process.
    boolean same = passed.expected().map(data -> data.mismatch(run.output()) < 0).orElse(true);
    if (passed.dropped() || run.finished() && same) return passed;
    Fixture fixture = new Fixture("stress", Data.of(input.text()), passed.expected(), List.of());
    return new Outcome(input, run, answer, attempt.submission().grade(fixture, run), false);
  }

  /**
   * Throws if the reference fails a fixture. A brute force may be too slow or too large for one.
   */
  public void requireRightReference(List<Fixture> fixtures) {
    List<Fixture> smallestFirst =
        fixtures.stream().sorted(Comparator.comparing(fixture -> fixture.input().size())).toList();
    if (reference.orElse(null) instanceof Contestant runner && !fixtures.isEmpty()) {
      runner
          .submission()
          .judge(smallestFirst, result -> passes(result.fixture(), result.finding()));
    } else if (reference.orElse(null) instanceof Foreign program && !isInteractive()) {
      for (Fixture saved : smallestFirst) {
        Fixture fixture =
            attempt.submission().problem().cases().cleaned(saved, program.workspace());
        if (!passes(
            fixture, attempt.submission().grade(fixture, program.confirm(fixture.input())))) {
          break;
        }
      }
    }
  }

  private boolean passes(Fixture fixture, Finding finding) {
    if (!finding.failed() || finding.verdict() == Verdict.TLE || finding.verdict() == Verdict.MLE) {
      return !finding.failed();
    }
    throw blame("the fixture " + Text.show(fixture.name()), finding);
  }

  private BadInput blame(String input, Finding finding) {
    String details = finding.details().stream().limit(3).map(String::strip).collect(joining("; "));
    return new BadInput(
        reference.orElseThrow().name(),
        "the reference gets " + finding.verdict() + " on " + input + ": " + details);
  }
}
