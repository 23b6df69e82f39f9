package kit.stress;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import kit.base.Progress;
import kit.exec.Parallel;
import kit.stress.Trial.Failure;

/** Feeds cases to an attempt until one fails, or the cases or the time run out. */
public final class Hunt {
  private static final int FIRST_BATCH = 8;
  private static final int MAX_BATCH = 20_000;

  private final Trial trial;
  private final Progress progress;
  private long tried;

  public Hunt(Trial trial, Progress progress) {
    this.trial = trial;
    this.progress = progress;
  }

  /** Batches grow until each takes about a round, which spreads the cost of starting a JVM. */
  public Optional<Failure> run(Iterator<String> cases, Duration budget, Duration round) {
    long deadline = System.nanoTime() + budget.toNanos();
    Optional<Failure> failure;
    int size = FIRST_BATCH;
    do {
      long start = System.nanoTime();
      List<List<String>> batches = new ArrayList<>();
      while (batches.size() < Parallel.CORES && cases.hasNext()) batches.add(take(cases, size));
      failure = trial.firstFailure(batches);
      progress.show(tried + " cases tried");
      long now = System.nanoTime();
      double growth = (double) Math.min(round.toNanos(), deadline - now) / (now - start);
      size = (int) Math.max(FIRST_BATCH, Math.min(MAX_BATCH, size * Math.min(growth, 6)));
    } while (failure.isEmpty() && cases.hasNext() && System.nanoTime() < deadline);
    progress.clear();
    return failure;
  }

  private List<String> take(Iterator<String> cases, int most) {
    List<String> batch = new ArrayList<>();
    while (batch.size() < most && cases.hasNext()) batch.add(cases.next());
    tried += batch.size();
    return batch;
  }

  public long tried() {
    return tried;
  }
}
