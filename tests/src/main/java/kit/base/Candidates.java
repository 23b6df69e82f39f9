package kit.base;

import java.util.List;
import java.util.function.Predicate;

/** Narrows down a choice, one preference at a time. */
public final class Candidates {
  private Candidates() {}

  /** The better ones, if there are any. */
  public static <T> List<T> prefer(List<T> all, Predicate<T> better) {
    return all.stream().anyMatch(better) ? all.stream().filter(better).toList() : all;
  }
}
