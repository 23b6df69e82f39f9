import java.util.function.Function;

/** Versions, which are all bad from one on. */
class VersionControl {
  private int firstBad;

  final Object host(Function<Object[], Object> solution, int n, int bad) {
    firstBad = bad;
    return solution.apply(new Object[] {n});
  }

  boolean isBadVersion(int version) {
    return version >= firstBad;
  }
}
