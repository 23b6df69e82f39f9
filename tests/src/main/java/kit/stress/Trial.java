package kit.stress;

import static java.util.stream.Collectors.joining;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.Future;
import kit.base.BadInput;
import kit.base.Data;
import kit.base.Text;
import kit.check.Finding;
import kit.check.Verdict;
import kit.exec.Ending;
import kit.exec.Limits;
import kit.exec.Parallel;
import kit.exec.Run;
import kit.judge.Result;
import kit.problem.Fixture;

/**
 * Runs an attempt and a reference side by side, and compares them.
 *
 * @param lastWord checks the reference whenever a finding is confirmed, unless it is none
 * @param large whether the inputs are meant to be too much for a brute force. The attempt's limits
 *     then count even where the reference runs out of its own.
 */
public record Trial(Runner attempt, Solver reference, Solver lastWord, boolean large) {
  Limits limits() {
    return attempt.submission().problem().limits();
  }

  boolean isInteractive() {
    return attempt.submission().problem().interactor().isPresent();
  }

  /** Whether a run is cheap enough to be spent on a guess. */
  boolean isQuick() {
    return !attempt.isFresh()
        && !isInteractive()
        && !(reference instanceof Runner runner && runner.isFresh());
  }

  /** The outcomes of the first few inputs, at least of one, up to the first that fails. */
  List<Outcome> search(List<Input> inputs, Duration patience) {
    if (isInteractive()) return List.of(confirm(inputs.get(0)));
    List<Data> texts = inputs.stream().map(input -> Data.of(input.text())).toList();
    Future<List<Run>> started = Parallel.start(() -> reference.search(texts, patience));
    List<Run> runs = attempt.search(texts, patience);
    List<Run> answers = Parallel.join(started);
    List<Outcome> outcomes = new ArrayList<>();
    for (int i = 0; i < Math.min(runs.size(), answers.size()); i++) {
      outcomes.add(compare(inputs.get(i), runs.get(i), answers.get(i)));
      if (outcomes.get(i).failed()) break;
    }
    return outcomes;
  }

  /** The outcome in fresh JVMs. */
  Outcome confirm(Input input) {
    Data text = Data.of(input.text());
    if (isInteractive()) {
      Result result = attempt.submission().judge(new Fixture("stress", text, Data.EMPTY));
      Run run = new Run(Ending.FINISHED, 0, Data.EMPTY, List.of(), result.time(), result.time());
      return new Outcome(input, run, Solver.NONE.confirm(text), result.finding(), false);
    }
    Future<Run> started = Parallel.start(() -> reference.confirm(text));
    Run run = attempt.confirm(text);
    Run answer = Parallel.join(started);
    Run sure = lastWord.confirm(text);
    if (lastWord == Solver.NONE || !answer.finished()) return compare(input, run, answer);
    Outcome check = compare(input, answer, sure);
    if (check.failed()) throw blame(Text.show(input.text().strip()), check.finding());
    return compare(input, run, sure);
  }

  private Outcome compare(Input input, Run run, Run answer) {
    boolean excused = large && answer.ending() != Ending.CRASHED;
    if (!answer.finished() && !excused) {
      return new Outcome(input, run, answer, Finding.ACCEPTED, true);
    }
    Data expected = answer.finished() ? answer.output() : Data.EMPTY;
    // The very same output needs no checker, which may cost a process.
    boolean plain =
        run.finished() && (expected == Data.EMPTY || expected.mismatch(run.output()) < 0);
    Finding finding =
        plain
            ? Finding.ACCEPTED
            : attempt
                .submission()
                .check(new Fixture("stress", Data.of(input.text()), expected), run);
    return new Outcome(input, run, answer, finding, false);
  }

  /**
   * Throws if the reference fails a fixture. A brute force may be too slow or too large for one.
   */
  public void requireRightReference(List<Fixture> fixtures) {
    if (!(reference instanceof Runner runner) || fixtures.isEmpty()) return;
    List<Fixture> smallestFirst =
        fixtures.stream().sorted(Comparator.comparing(fixture -> fixture.input().size())).toList();
    runner
        .submission()
        .judge(
            smallestFirst,
            result -> {
              Verdict verdict = result.finding().verdict();
              if (verdict == Verdict.TLE || verdict == Verdict.MLE) return false;
              if (verdict != Verdict.AC) {
                throw blame("the fixture " + Text.show(result.fixture().name()), result.finding());
              }
              return true;
            });
  }

  private BadInput blame(String input, Finding finding) {
    String details = finding.details().stream().limit(3).map(String::strip).collect(joining("; "));
    return new BadInput(
        reference.name(),
        "the reference gets " + finding.verdict() + " on " + input + ": " + details);
  }
}
