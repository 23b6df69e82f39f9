package kit.exec.run;

/**
 * How a reused JVM is to run a search.
 *
 * @param steps after so many turns of loops and calls, a run is stopped
 * @param change the number of the change to the program that is switched on, or 0
 */
public record SearchOptions(long steps, int change) {
  public static final SearchOptions USUAL = new SearchOptions(Long.MAX_VALUE, 0);
}
