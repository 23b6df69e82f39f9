package kit.stress.hunt;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import kit.base.BadInput;
import kit.base.Candidates;
import kit.base.Progress;
import kit.check.Finding;
import kit.exec.Ending;
import kit.exec.Run;
import kit.problem.Fixture;
import kit.stress.generate.Dice;
import kit.stress.shrink.Input;
import kit.stress.shrink.Outcome;
import kit.stress.shrink.Shrinker.Shrunk;

/** Feeds inputs to a trial until one fails, or the inputs or the time run out. */
public final class Hunt {
  private static final int MAX_BATCH = 512;
  private static final int KEPT = 16;
  private static final int LONG_TEXT = 20_000;
  private static final long SLOW_NANOS = 100_000_000;
  private static final long GRACE_NANOS = 2_000_000_000L;

  private final Trial trial;
  private final Generator generator;
  private final Progress progress;
  private final List<Input> batch = new ArrayList<>();
  private final Deque<Outcome> passed = new ArrayDeque<>();
  private long start;
  private long tried;
  private long dropped;
  private long unanswered;
  private boolean compared;
  private Outcome firstDropped;
  private Outcome slowest;

  /** From this size on the text is long, and none is made. */
  private int tooLong = Integer.MAX_VALUE;

  /** From this size on a run has been slow. Such inputs get a third of the time. */
  private int tooSlow = Integer.MAX_VALUE;

  private long slowNanos;

  public Hunt(Trial trial, Generator generator, Progress progress) {
    this.trial = trial;
    this.generator = generator;
    this.progress = progress;
  }

  public Optional<Shrunk> run(Duration budget) {
    start = System.nanoTime();
    try {
      for (int count = 1; fill(count); ) {
        long before = System.nanoTime();
        List<Outcome> outcomes = trial.search(batch, trial.limits().time());
        if (tried + dropped == 0) start = System.nanoTime(); // the JVMs' start is not on the budget
        batch.subList(0, outcomes.size()).clear();
        outcomes.forEach(this::note);
        Outcome last = outcomes.get(outcomes.size() - 1);
        Optional<Shrunk> find = last.failed() ? pursue(last) : Optional.empty();
        if (find.isPresent()) return find;
        progress.show(tried + " cases tried");
        long now = System.nanoTime();
        if (now - start > budget.toNanos()) break;
        // A batch spreads the cost of talking to the JVMs, but must not hold up the end.
        count =
            (int)
                Math.min(
                    now - before < SLOW_NANOS ? 2 * count : count / 2 + 1,
                    Math.min(MAX_BATCH, 1 + tried / 4));
      }
    } finally {
      progress.clear();
    }
    if (tried == 0) {
      throw new BadInput(
          trial.reference().orElseThrow().name(),
          "the reference answers none of the inputs: " + whyDropped());
    }
    if (!compared && unanswered < tried) {
      throw new BadInput(
          trial.reference().orElseThrow().name(),
          "printed nothing on any input, nor did the attempt, so nothing was compared");
    }
    return Optional.empty();
  }

  /** Returns whether there is anything to run. */
  private boolean fill(int count) {
    long until = System.nanoTime() + SLOW_NANOS;
    while (batch.size() < count && (batch.isEmpty() || System.nanoTime() < until)) {
      boolean affordable = slowNanos < GRACE_NANOS + (System.nanoTime() - start) / 3;
      Optional<Input> next =
          generator.next(size -> size < tooLong && (size < tooSlow || affordable));
      if (next.isEmpty()) break;
      if (next.get().text().length() > LONG_TEXT) {
        tooLong = Math.min(tooLong, Math.max(Dice.SMALL + 1, next.get().size()));
      }
      batch.add(next.get());
      if (isSlow(next.get())) break;
    }
    return !batch.isEmpty();
  }

  private boolean isSlow(Input input) {
    return input.size() >= tooSlow;
  }

  private void note(Outcome outcome) {
    long nanos = Math.max(outcome.run().time().toNanos(), outcome.answerTime().toNanos());
    if (nanos > SLOW_NANOS
        && !trial.large()
        && trial.isQuick()
        && outcome.input().size() > Dice.SMALL) {
      tooSlow = Math.min(tooSlow, outcome.input().size());
      slowNanos += nanos;
      if (slowNanos > GRACE_NANOS) batch.removeIf(this::isSlow);
    }
    if (outcome.dropped()) {
      if (dropped++ == 0) firstDropped = outcome;
      return;
    }
    tried += outcome.input().cases();
    if (!outcome.failed() && outcome.expected().isPresent()) passed.push(outcome);
    if (passed.size() > KEPT) passed.removeLast();
    compared =
        compared
            || outcome
                .expected()
                .map(data -> !data.start().isBlank())
                .orElse(outcome.answer().isEmpty());
    if (outcome.answer().isPresent() && outcome.expected().isEmpty()) unanswered++;
    if (slowest == null || outcome.run().time().compareTo(slowest.run().time()) > 0) {
      slowest = outcome;
    }
  }

  /** Shrinks and confirms a failure. Nothing if it was a false alarm. */
  private Optional<Shrunk> pursue(Outcome alarm) {
    Shrunk shrunk = trial.shrinker(alarm, progress).shrink();
    Outcome small = trial.confirm(shrunk.outcome().input());
    if (small.failed()) return Optional.of(new Shrunk(small, shrunk.how()));
    Outcome whole = shrunk.outcome() == alarm ? small : trial.confirm(alarm.input());
    if (alarm.run().ending().timedOut() && alarm.run().ending() != Ending.IDLE) {
      return Optional.of(new Shrunk(whole, "not shrunk")).filter(find -> whole.failed());
    }
    if (trial.attempt().isFresh() || trial.isInteractive()) {
      // A fresh JVM saw it, and another does not: the program does not always do the same.
      return Optional.of(
          whole.failed()
              ? new Shrunk(whole, "not shrunk")
              : new Shrunk(alarm, "not shrunk, as it fails only at times"));
    }
    trial.attempt().distrust();
    trial.reference().ifPresent(Solver::distrust);
    return whole.failed() ? pursue(whole) : Optional.empty();
  }

  /** The slowest input so far, run again in a fresh JVM. */
  public Outcome slowest() {
    return Trial.alone(trial.attempt()).confirm(slowest.input());
  }

  /** The last few inputs that it got right. */
  public List<Fixture> passing() {
    return passed.stream().map(outcome -> outcome.result().fixture()).toList();
  }

  public long tried() {
    return tried;
  }

  /** What a reader should know about how far the hunt can be trusted. */
  public List<String> notes() {
    List<String> notes = new ArrayList<>();
    if (dropped > 0) {
      notes.add(
          "Dropped %,d inputs that %s could not answer. On the first: %s"
              .formatted(dropped, trial.reference().orElseThrow().name(), whyDropped()));
    }
    if (unanswered > 0) {
      notes.add(
          "On %,d inputs only crashes and limits counted, as they were too much for %s."
              .formatted(unanswered, trial.reference().orElseThrow().name()));
    }
    if (trial.attempt().isFresh()) {
      notes.add("Each case took a fresh JVM, as a reused one changed the outcome.");
    }
    return notes;
  }

  private String whyDropped() {
    Run run = firstDropped.answer().orElseThrow();
    List<String> said =
        Stream.concat(Finding.of(run, trial.limits()).details().stream(), run.notes().stream())
            .toList();
    return Candidates.prefer(said, line -> line.matches(".*(Exception|Error).*")).stream()
        .findFirst()
        .orElse("")
        .strip();
  }
}
