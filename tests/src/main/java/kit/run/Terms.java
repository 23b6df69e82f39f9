package kit.run;

/**
 * How a reused JVM is to run a search.
 *
 * @param steps after so many turns of loops and calls, a run is stopped
 * @param change the number of the change to the program that is switched on, or 0
 */
public record Terms(long steps, int change) {
  public static final Terms USUAL = new Terms(Long.MAX_VALUE, 0);
}
