package kit.study.bench;

import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;
import kit.problem.compare.Finding;

/**
 * One table of the benchmark.
 *
 * @param weight rounds to run for each that is asked for: short runs need more to settle
 * @param entrants the kit's solution first
 */
public record Workload(String title, int weight, List<Entrant> entrants) {
  /** Something to time. Each measurement is a new JVM. */
  public record Entrant(String name, Supplier<Sample> measure) {}

  /** One measurement, and whether its answers were right. */
  public record Sample(Duration time, Finding finding) {}
}
