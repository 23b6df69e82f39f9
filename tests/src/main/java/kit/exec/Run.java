package kit.exec;

import java.time.Duration;
import java.util.List;
import kit.base.Data;

/**
 * What a program did with one input.
 *
 * @param thrown the class of an exception that it did not catch, in any thread; or empty
 * @param notes lines for a person to read if it failed: its exception, the end of its stderr
 * @param calls the run of each case, if the input is a list of cases that are called one by one
 */
public record Run(
    Ending ending,
    int status,
    String thrown,
    Data output,
    List<String> notes,
    Usage used,
    List<Run> calls) {
  /**
   * What a run has used.
   *
   * @param time what counts against the limit
   * @param clock from start to end
   * @param heap its peak in bytes; 0 if that is not known
   * @param steps its turns of loops and its calls, which only a search counts
   */
  public record Usage(Duration time, Duration clock, long heap, long steps, Footprint footprint) {
    public static final Usage NONE = new Usage(Duration.ZERO, Duration.ZERO, 0, 0, Footprint.NONE);
  }

  /** Of what is no process. */
  public static Run of(Ending ending, Data output, String... notes) {
    return new Run(ending, 0, "", output, List.of(notes), Usage.NONE, List.of());
  }

  public boolean finished() {
    return ending == Ending.FINISHED;
  }

  public Duration time() {
    return used.time();
  }

  /** What a process wrote last to stderr. */
  public List<String> said() {
    return notes.stream().skip(1).map(String::strip).toList();
  }

  public Run with(Data printed, List<Run> parts) {
    return new Run(ending, status, thrown, printed, notes, used, parts);
  }

  public boolean overflowedStack() {
    return thrown.equals(StackOverflowError.class.getName());
  }
}
