package kit.hunt;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import kit.hunt.shrink.Input;
import kit.hunt.shrink.Outcome;
import kit.hunt.shrink.Shrinker.Shrunk;
import kit.input.choice.Dice;

/** Feeds a generator's inputs to a trial until one fails, or the inputs or the time run out. */
public final class Hunt {
  private static final int MAX_BATCH = 512;
  private static final int LONG_TEXT = 20_000;
  private static final long SLOW_NANOS = 100_000_000;
  private static final long GRACE_NANOS = 2_000_000_000L;

  private final Trial trial;
  private final Generator generator;
  private final Confirmer confirmer;
  private final Tally tally;
  private final List<Input> batch = new ArrayList<>();

  /** How long it has hunted, without the JVMs' start. */
  private long spent;

  private long made;

  /** From this size on the text is long, and none is made. */
  private int tooLong = Integer.MAX_VALUE;

  /** From this size on a run has been slow. Such inputs get a third of the time. */
  private int tooSlow = Integer.MAX_VALUE;

  private long slowNanos;

  public Hunt(Trial trial, Generator generator, Confirmer confirmer) {
    this.trial = trial;
    this.generator = generator;
    this.confirmer = confirmer;
    tally = new Tally(trial);
  }

  public Tally tally() {
    return tally;
  }

  Duration spent() {
    return Duration.ofNanos(spent);
  }

  /** The whole of a hunt. */
  public Optional<Shrunk> run(Duration budget) {
    Optional<Shrunk> find = runOn(budget, Long.MAX_VALUE);
    if (find.isEmpty()) tally.requireComparisons();
    return find;
  }

  /** Goes on until it has spent so long in all, or made so many inputs. */
  Optional<Shrunk> runOn(Duration budget, long inputs) {
    try {
      for (int count = 1; made < inputs; ) {
        long before = System.nanoTime();
        boolean warm = made > 0;
        if (!fill(count)) break;
        Optional<Shrunk> find = batch.isEmpty() ? Optional.empty() : search();
        if (find.isPresent()) return find;
        confirmer.progress().show(tally.tried() + " cases tried");
        long took = System.nanoTime() - before;
        if (warm) spent += took;
        if (spent > budget.toNanos()) break;
        // A batch spreads the cost of talking to the JVMs, but must not hold up the end.
        count =
            (int)
                Math.min(
                    took < 2 * SLOW_NANOS ? 2 * count : count / 2 + 1,
                    Math.min(MAX_BATCH, 1 + made / 4));
      }
      return Optional.empty();
    } finally {
      confirmer.progress().clear();
    }
  }

  private Optional<Shrunk> search() {
    List<Outcome> outcomes = trial.search(batch, trial.limits().time());
    batch.subList(0, outcomes.size()).clear();
    outcomes.forEach(this::note);
    Outcome last = outcomes.get(outcomes.size() - 1);
    return last.failed() ? confirmer.confirmAndShrink(trial, last, tally) : Optional.empty();
  }

  /** Returns false once the generator has no more, and all have been run. */
  private boolean fill(int count) {
    long until = System.nanoTime() + SLOW_NANOS;
    List<Input> fresh = new ArrayList<>();
    boolean affordable = slowNanos < GRACE_NANOS + spent / 3;
    while (batch.size() + fresh.size() < count && (fresh.isEmpty() || System.nanoTime() < until)) {
      Optional<Input> next =
          generator.next(size -> size < tooLong && (size < tooSlow || affordable));
      if (next.isEmpty()) break;
      if (next.get().text().length() > LONG_TEXT) {
        tooLong = Math.min(tooLong, Math.max(Dice.SMALL + 1, next.get().size()));
      }
      fresh.add(next.get());
      if (isSlow(next.get())) break;
    }
    made += fresh.size();
    batch.addAll(trial.screened(fresh));
    return !batch.isEmpty() || !fresh.isEmpty();
  }

  private boolean isSlow(Input input) {
    return input.size() >= tooSlow;
  }

  private void note(Outcome outcome) {
    long nanos = Math.max(outcome.run().time().toNanos(), outcome.answerTime().toNanos());
    if (nanos > SLOW_NANOS
        && outcome.input().size() > Dice.SMALL
        && (trial.isQuick() || nanos > 5 * SLOW_NANOS)) {
      tooSlow = Math.min(tooSlow, outcome.input().size());
      slowNanos += nanos;
      if (slowNanos > GRACE_NANOS) batch.removeIf(this::isSlow);
    }
    tally.note(outcome);
  }
}
