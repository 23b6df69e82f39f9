package kit.stress;

import java.util.List;
import kit.check.Finding;

/** A made-up input, which knows how to become smaller. */
public interface Input {
  String text();

  /** How many cases it holds. */
  default int cases() {
    return 1;
  }

  /** The size that its generator was given, or 0. */
  default int size() {
    return 0;
  }

  /** Offers smaller inputs until none of them fails. Returns what has been done, in words. */
  String shrink(Shrinker shrinker);

  /** Lines to end the report with. */
  default List<String> hint(Finding finding) {
    return List.of();
  }
}
