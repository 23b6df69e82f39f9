package kit.exec;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.function.Function;
import java.util.function.Predicate;

/** Runs jobs side by side. */
public final class Parallel {
  public static final int CORES = Runtime.getRuntime().availableProcessors();

  private static final ExecutorService THREADS = Executors.newCachedThreadPool(Parallel::daemon);

  private Parallel() {}

  /** Moves bytes through a pipe. */
  public interface Copy {
    void run() throws IOException;
  }

  /**
   * Starts the jobs in order, and hands over their results in order, each as soon as it can.
   *
   * @param results returns whether to go on
   */
  public static <T, R> void map(
      List<T> inputs, int threads, Function<T, R> job, Predicate<R> results) {
    ExecutorService pool = Executors.newFixedThreadPool(threads, Parallel::daemon);
    try {
      Queue<Future<R>> pending = new ArrayDeque<>();
      inputs.forEach(input -> pending.add(pool.submit(() -> job.apply(input))));
      for (boolean more = true; more && !pending.isEmpty(); ) {
        more = results.test(join(pending.remove()));
      }
    } finally {
      pool.shutdownNow();
    }
  }

  public static <R> Future<R> start(Callable<R> job) {
    return THREADS.submit(job);
  }

  /** The result, or whatever the job threw. */
  public static <R> R join(Future<R> job) {
    try {
      return job.get();
    } catch (InterruptedException e) {
      throw new CancellationException();
    } catch (ExecutionException e) {
      throw e.getCause() instanceof RuntimeException cause
          ? cause
          : new IllegalStateException(e.getCause());
    }
  }

  /** Copies until the end. A pipe that breaks has ended too: its process tells why. */
  public static Thread background(Copy copy) {
    Thread thread =
        daemon(
            new FutureTask<Void>(
                () -> {
                  copy.run();
                  return null;
                }));
    thread.start();
    return thread;
  }

  private static Thread daemon(Runnable job) {
    Thread thread = new Thread(job);
    thread.setDaemon(true);
    return thread;
  }
}
