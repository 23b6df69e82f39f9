package kit.hunt.search;

import static java.util.stream.Collectors.joining;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.Future;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import kit.base.BadInput;
import kit.base.Data;
import kit.base.Text;
import kit.exec.Ending;
import kit.exec.Limits;
import kit.exec.Parallel;
import kit.exec.Run;
import kit.hunt.shrink.Input;
import kit.hunt.shrink.Outcome;
import kit.hunt.shrink.Shrinker;
import kit.hunt.shrink.Work;
import kit.judge.Result;
import kit.problem.Fixture;
import kit.problem.Problem;
import kit.problem.compare.Finding;
import kit.problem.leetcode.FileKind;

/** Runs an attempt and a reference side by side, compares them, and counts the work. */
public final class Trial {
  /** How long a reference is waited for, where its answer decides a finding. */
  static final Duration PATIENCE = Duration.ofSeconds(8);

  private static final double SURELY_LATE = 1.2;
  private static final int RETRIES = 3;

  /**
   * So many steps are taken for an endless loop, until a fresh JVM shows otherwise. Each character
   * of the input adds some.
   */
  private static final long ENDLESS_STEPS = 30_000_000;

  private static final long STEPS_A_CHARACTER = 2000;
  private static final int MORE_STEPS = 20;

  private final Contestant attempt;
  private final Optional<TrustedSolver> reference;
  private final Optional<LoneChecker> checker;
  private final Legality legality;
  private final Optional<Solver> oracle;
  private final Work work;
  private long endless = ENDLESS_STEPS;

  /**
   * What tells that an input is legal.
   *
   * @param sure whether the kit knows of no reason why an input might not be
   */
  public record Legality(List<Filter> filters, boolean sure) {
    /** Those that no filter rejects, of the filters that are asked before a run. */
    List<Input> screened(List<Input> inputs) {
      List<Input> legal = inputs;
      for (Filter filter : filters) {
        if (filter.isEager()) legal = filter.legal(legal);
      }
      return legal;
    }

    /** Whether the other filters accept it too. */
    public boolean vouchesFor(Input input) {
      return filters.stream()
          .allMatch(filter -> filter.isEager() || !filter.legal(List.of(input)).isEmpty());
    }
  }

  public Trial(Contestant attempt, Optional<Solver> reference) {
    this(attempt, reference, Optional.empty(), new Legality(List.of(), true));
  }

  /** The oracle checks the reference whenever a finding is confirmed. */
  public Trial(
      Contestant attempt, Optional<Solver> reference, Optional<Solver> oracle, Legality legality) {
    this(attempt, reference, oracle, legality, new Work());
  }

  private Trial(
      Contestant attempt,
      Optional<Solver> solver,
      Optional<Solver> oracle,
      Legality legality,
      Work work) {
    this.attempt = attempt;
    this.oracle = oracle;
    this.legality = legality;
    this.work = work;
    reference = solver.map(each -> new TrustedSolver(each, work));
    boolean alone = solver.isEmpty() && !isInteractive() && problem().rules().checker().isPresent();
    checker = alone ? Optional.of(new LoneChecker(attempt.submission(), work)) : Optional.empty();
  }

  /** The same for another program. It adds to the same work. */
  public Trial of(Contestant other) {
    Trial trial = new Trial(other, reference(), oracle, legality, work);
    trial.endless = endless;
    return trial;
  }

  public Contestant attempt() {
    return attempt;
  }

  public Optional<Solver> reference() {
    return reference.map(TrustedSolver::solver);
  }

  /** Whether the problem's checker judges, with no reference. */
  public boolean hasLoneChecker() {
    return checker.isPresent();
  }

  public Legality legality() {
    return legality;
  }

  public Work work() {
    return work;
  }

  private Problem problem() {
    return attempt.submission().problem();
  }

  public Limits limits() {
    return problem().allowance().limits();
  }

  public boolean isInteractive() {
    return problem().rules().interactor().isPresent();
  }

  /** Whether the attempt can run thousands of times a second. */
  public boolean isAttemptQuick() {
    return !attempt.isFresh() && !isInteractive() && attempt.submission().built().isReusable();
  }

  /** Whether a run is cheap enough to be spent on a guess. */
  boolean isQuick() {
    return isAttemptQuick() && checker.isEmpty() && reference().filter(Solver::isFresh).isEmpty();
  }

  /** After a run that seemed endless and was not. */
  void allowMoreSteps() {
    endless = Math.min(endless, Long.MAX_VALUE / MORE_STEPS / 2) * MORE_STEPS;
  }

  /** Hands over the outcome of each input in turn, for as long as they are wanted. */
  void search(List<Input> inputs, Predicate<Outcome> wanted) {
    long workSoFar = work.spent();
    Optional<Future<List<Run>>> started =
        reference
            .filter(any -> !isInteractive())
            .map(each -> Parallel.start(() -> each.answer(inputs, workSoFar)));
    Queue<Run> runs = new ArrayDeque<>();
    for (int i = 0; i < inputs.size(); i++) {
      Input input = inputs.get(i);
      Outcome outcome;
      if (isInteractive()) {
        outcome = confirm(input, PATIENCE);
      } else {
        if (runs.isEmpty()) runs.addAll(run(inputs.subList(i, inputs.size())));
        Run run = runs.remove();
        int index = i;
        outcome =
            compare(
                input,
                run,
                started.map(
                    answers ->
                        reference.get().settle(input, Parallel.join(answers).get(index), run)));
      }
      if (!wanted.test(vouched(outcome))) return;
    }
  }

  private List<Run> run(List<Input> inputs) {
    List<Data> texts = inputs.stream().map(input -> Data.of(input.text())).toList();
    long longest = texts.stream().mapToLong(Data::size).max().orElseThrow();
    List<Run> runs = attempt.search(texts, endless + STEPS_A_CHARACTER * longest);
    runs.forEach(run -> work.add(Work.of(run)));
    return runs;
  }

  private Outcome vouched(Outcome outcome) {
    return !outcome.failed() || legality.vouchesFor(outcome.input())
        ? outcome
        : Outcome.illegal(outcome.input());
  }

  /** It may do so much work. */
  Shrinker shrinker(Outcome failure, long units) {
    return new Shrinker(input -> retry(input, failure), isQuick(), failure, work, units);
  }

  /**
   * For a smaller input than one that fails. A stack overflow is shrunk only as far as it stays a
   * sure one.
   */
  private Outcome retry(Input input, Outcome failure) {
    if (legality.screened(List.of(input)).isEmpty()) return Outcome.illegal(input);
    if (isInteractive()) return vouched(confirm(input, PATIENCE));
    // A reference that had no answer to the failure is only waited for on the shrunk input.
    long steps = 4 * failure.answer().map(run -> run.used().steps()).orElse(0L);
    Optional<Future<Run>> answer =
        reference
            .filter(any -> failure.expected().isPresent())
            .map(each -> Parallel.start(() -> each.answer(input, steps)));
    Outcome outcome = compare(input, run(List.of(input)).get(0), answer.map(Parallel::join));
    return outcome.run().overflowedStack() && !overflowsSurely(input)
        ? Outcome.illegal(input)
        : vouched(outcome);
  }

  private boolean overflowsSurely(Input input) {
    work.add(Work.PROCESS);
    return attempt.withRoomyStack(Data.of(input.text())).overflowedStack();
  }

  /** Whether judge would fail it every time, and not only by a narrow margin. */
  boolean failsSurely(Outcome outcome) {
    Run run = outcome.run();
    if (!outcome.failed()) return false;
    if (run.ending() == Ending.LATE) {
      return run.time().toNanos() > SURELY_LATE * limits().time().toNanos();
    }
    if (!run.overflowedStack() && run.ending() != Ending.OUT_OF_MEMORY
        || run.overflowedStack() && overflowsSurely(outcome.input())) return true;
    return IntStream.range(0, RETRIES)
        .allMatch(again -> !attempt.confirm(Data.of(outcome.input().text())).finished());
  }

  /**
   * The outcome in fresh JVMs. The reference is waited for so long, and not asked if that is no
   * time at all.
   */
  Outcome confirm(Input input, Duration patience) {
    Data text = Data.of(input.text());
    work.add(Work.PROCESS);
    if (isInteractive()) {
      Result result = attempt.submission().judge(new Fixture("stress", text));
      return new Outcome(input, result.run(), Optional.empty(), result.finding(), false);
    }
    Optional<Future<Run>> started =
        reference
            .filter(any -> !patience.isZero())
            .map(each -> Parallel.start(() -> each.confirm(input, patience)));
    Run run = attempt.confirm(text);
    Optional<Run> answer = started.map(Parallel::join);
    if (oracle.isEmpty() || answer.filter(Run::finished).isEmpty()) {
      return compare(input, run, answer);
    }
    Optional<Run> sure = oracle.map(solver -> solver.confirm(text, patience));
    Outcome check = compare(input, answer.get(), sure);
    if (check.failed()) throw blame(Text.show(input.text().strip()), check.finding());
    return compare(input, run, sure);
  }

  private Outcome compare(Input input, Run run, Optional<Run> answer) {
    // Where the reference throws, the input may be illegal. So may a short one that stops them
    // both.
    boolean refused =
        answer.filter(own -> own.ending() == Ending.CRASHED && !own.overflowedStack()).isPresent();
    boolean both = !run.finished() && answer.filter(own -> !own.finished()).isPresent();
    Outcome passed =
        new Outcome(
            input,
            run,
            answer,
            Finding.ACCEPTED,
            refused || both && !legality.sure() && !input.isLong());
    if (checker.isPresent() && run.finished()) {
      // An output that the checker has judged stands for the answer, unless it is wrong.
      return checker
          .get()
          .check(input, run)
          .map(
              finding ->
                  new Outcome(
                      input,
                      run,
                      Optional.of(run).filter(any -> finding.accepted()),
                      finding,
                      false))
          .orElse(passed);
    }
    // The very same output needs no checker, which may cost a process.
    boolean same = passed.expected().map(data -> data.mismatch(run.output()) < 0).orElse(true);
    if (passed.dropped() || run.finished() && same) return passed;
    if (problem().rules().checker().isPresent()) {
      work.add(attempt.kind() == FileKind.LEETCODE ? Work.MILLISECOND / 5 : Work.PROCESS);
    }
    Fixture fixture = new Fixture("stress", Data.of(input.text()), passed.expected(), List.of());
    return new Outcome(input, run, answer, attempt.submission().grade(fixture, run), false);
  }

  public BadInput blame(String input, Finding finding) {
    String details = finding.details().stream().limit(3).map(String::strip).collect(joining("; "));
    return new BadInput(
        reference().orElseThrow().name(),
        "the reference gets " + finding.verdict() + " on " + input + ": " + details);
  }
}
