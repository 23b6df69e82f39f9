package kit.hunt.shrink;

import java.util.List;
import java.util.Optional;
import kit.base.Data;
import kit.input.choice.Extent;
import kit.problem.Fixture;
import kit.problem.compare.Finding;

/** A made-up input, which knows how to become smaller. */
public interface Input {
  int MAX_CHARACTERS = 2000;
  int MAX_LINES = 50;

  String text();

  /** Whether it is too long to print. */
  default boolean isLong() {
    return text().length() > MAX_CHARACTERS || text().lines().count() > MAX_LINES;
  }

  /** How many cases it holds. */
  default int cases() {
    return 1;
  }

  /** What it holds. */
  default Extent extent() {
    return Extent.of(text());
  }

  /**
   * Offers smaller inputs until none of them fails. Returns what to say in place of "shrunk", if
   * anything.
   */
  Optional<String> shrink(Shrinker shrinker);

  /** Lines to end the report with. */
  default List<String> hint(Finding finding) {
    return List.of();
  }

  /** As a case with no answer. */
  default Fixture fixture() {
    return new Fixture("stress", Data.of(text()));
  }
}
