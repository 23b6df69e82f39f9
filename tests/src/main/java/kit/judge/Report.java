package kit.judge;

import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import kit.base.Text;
import kit.check.Finding;
import kit.check.Verdict;
import kit.problem.Fixture;
import kit.source.CompileError;

/** Prints a line for each result, and last the overall verdict: that of the first failure. */
public final class Report {
  /** After so many failures, more details would only bury the first. */
  private static final int MAX_EXPLAINED = 3;

  private final PrintWriter out;
  private final String format;
  private Result firstFailure;
  private int passed;
  private int failed;

  public Report(PrintWriter out, List<Fixture> fixtures) {
    this.out = out;
    int width = fixtures.stream().mapToInt(fixture -> fixture.name().length()).max().orElse(1);
    format = "%-3s  %-" + width + "s  %6.3f s%n";
  }

  public void add(Result result) {
    Finding finding = result.finding();
    String name = Text.show(result.fixture().name());
    out.printf(Locale.ROOT, format, finding.verdict(), name, result.time().toNanos() / 1e9);
    if (finding.accepted()) {
      passed++;
      return;
    }
    if (failed++ == 0) firstFailure = result;
    if (failed <= MAX_EXPLAINED) finding.details().forEach(line -> out.println("     " + line));
  }

  /** Prints the last line. */
  public Verdict close() {
    String tally = passed + " of " + (passed + failed) + " passed";
    if (firstFailure == null) {
      out.println(Verdict.AC + " (" + tally + ")");
      return Verdict.AC;
    }
    Verdict verdict = firstFailure.finding().verdict();
    out.println(verdict + " on " + Text.show(firstFailure.fixture().name()) + " (" + tally + ")");
    return verdict;
  }

  public static void print(CompileError error, PrintWriter out) {
    error.details().forEach(out::println);
    out.println(Verdict.CE + " " + Text.show(error.getMessage()));
  }
}
