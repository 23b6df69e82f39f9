package kit.problem;

import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import kit.problem.compare.Verdict;

/** What the name of a folder in a package's submissions/ says of the programs in it. */
public final class Expectation {
  private Expectation() {}

  /** The verdicts of which some case has to get one, or AC for all. Nothing for an unknown name. */
  public static Optional<Set<Verdict>> of(String folder) {
    return Optional.ofNullable(
        switch (folder) {
          case "accepted" -> Set.of(Verdict.AC);
          case "wrong_answer", "no_output" -> Set.of(Verdict.WA, Verdict.PE);
          case "time_limit_exceeded" -> Set.of(Verdict.TLE);
          case "run_time_error", "memory_limit_exceeded" -> Set.of(Verdict.RE, Verdict.MLE);
          case "output_limit", "output_limit_exceeded" -> Set.of(Verdict.OLE);
          case "compiler_error" -> Set.of(Verdict.CE);
          case "brute_force" -> Set.of(Verdict.TLE, Verdict.RE, Verdict.MLE);
          case "rejected" -> EnumSet.complementOf(EnumSet.of(Verdict.AC));
          default -> null;
        });
  }
}
