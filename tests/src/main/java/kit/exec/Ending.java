package kit.exec;

/** How a run ended, whatever it printed. */
public enum Ending {
  /** By itself, with status 0 and within the limits. */
  FINISHED,
  /** By itself, with an exception or another status. */
  CRASHED,
  /** By itself, but past the time limit. */
  LATE,
  /** It was stopped while it still computed. */
  BUSY,
  /** It was stopped after it had slept or waited for too long. */
  IDLE,
  /** In a search, it was stopped after so many steps that it seems endless. */
  OUT_OF_STEPS,
  OUT_OF_MEMORY,
  /** It printed more than the limit. */
  FLOODED,
  /** It gave a result that is wrong in itself, such as a list with a cycle. */
  WRONG,
  /** It could not be called with the input, which is no fault of its own. */
  UNFIT;

  public boolean timedOut() {
    return this == LATE || this == BUSY || this == IDLE || this == OUT_OF_STEPS;
  }
}
