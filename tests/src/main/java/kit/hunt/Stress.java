package kit.hunt;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import kit.base.Progress;
import kit.exec.Workspace;
import kit.judge.pack.Library;
import kit.problem.Problem;

/**
 * What a user asks of a stress test.
 *
 * @param file the attempt, which is looked for only when it is needed
 * @param domain of a bundled problem
 * @param size that of every input, if it is fixed
 * @param save whether to add a finding to the problem's fixtures
 * @param why whether to name the line, and to try changes to the program
 */
public record Stress(
    Problem problem,
    Supplier<Path> file,
    Library library,
    Optional<Path> reference,
    Optional<Path> generator,
    Optional<Domain> domain,
    OptionalInt size,
    Duration budget,
    long seed,
    boolean save,
    boolean why) {
  /** A size that stands for as much as a statement allows. */
  public static final int MAX_SIZE = 10_000_000;

  /** Returns whether nothing was found. */
  public boolean run(Workspace workspace, Progress progress, PrintWriter out) {
    return new HuntPlan(
            this,
            HuntSetup.of(this, Inputs.given(this, workspace), workspace),
            progress,
            workspace,
            out)
        .run();
  }

  /** Prints so many inputs, and runs nothing on them. */
  public void show(int count, Workspace workspace, PrintWriter out, PrintWriter err) {
    Inputs inputs = Inputs.given(this, workspace).orElseGet(() -> described(workspace));
    inputs.notes().forEach(err::println);
    inputs.show(count, seed, out);
  }

  /** What the kit understands of the statement, as the text that a user can correct. */
  public List<String> reading(Workspace workspace) {
    return described(workspace).reading().orElseThrow().text();
  }

  private Inputs described(Workspace workspace) {
    return Inputs.formatted(this)
        .orElseGet(
            () ->
                Inputs.derived(
                    this,
                    HuntSetup.contestant(file.get(), this, Optional.empty(), workspace)
                        .submission()));
  }
}
