package kit.check;

import java.util.List;
import java.util.stream.Stream;

/**
 * A verdict with its reasons.
 *
 * @param answer which of the expected answers failed, counted from 0; 0 if that is not known
 * @param details lines for a person to read; if accepted, at most a warning
 */
public record Finding(Verdict verdict, int answer, List<String> details) {
  public static final Finding ACCEPTED = new Finding(Verdict.AC, 0, List.of());

  public static Finding of(Verdict verdict, String... details) {
    return new Finding(verdict, 0, List.of(details));
  }

  public boolean accepted() {
    return verdict == Verdict.AC;
  }

  /** Which of so many cases to blame, from 0. Output past the last answer is that case's fault. */
  public int blamed(int cases) {
    return Math.min(answer, cases - 1);
  }

  /** With more lines at the end of the details. */
  public Finding and(List<String> more) {
    return new Finding(verdict, answer, Stream.concat(details.stream(), more.stream()).toList());
  }
}
