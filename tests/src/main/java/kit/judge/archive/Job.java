package kit.judge.archive;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import kit.exec.compile.Source;
import kit.problem.Problem;
import kit.problem.compare.Verdict;

/**
 * A solution to judge.
 *
 * @param file the solution, if the name is only that of its folder
 * @param problem nothing if there are no cases for it
 * @param expected the verdicts that count as passing
 */
record Job(
    String name,
    Optional<Path> file,
    Supplier<Optional<Problem>> problem,
    Function<Problem, List<Source>> sources,
    Set<Verdict> expected)
    implements Step {
  static final Set<Verdict> ACCEPTED = Set.of(Verdict.AC);

  boolean mustBeAccepted() {
    return expected.equals(ACCEPTED);
  }
}
