package kit.exec;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Function;

/** Runs jobs side by side, one a core, so that none is slowed by the others. */
public final class Parallel {
  public static final int CORES = Runtime.getRuntime().availableProcessors();

  private Parallel() {}

  /** Starts the jobs in order, and hands over their results in order, each as soon as it can. */
  public static <T, R> void map(List<T> inputs, Function<T, R> job, Consumer<R> results) {
    ExecutorService pool = Executors.newFixedThreadPool(CORES);
    try {
      inputs.stream()
          .map(input -> CompletableFuture.supplyAsync(() -> job.apply(input), pool))
          .toList()
          .forEach(future -> results.accept(future.join()));
    } catch (CompletionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    } finally {
      pool.shutdownNow();
    }
  }
}
