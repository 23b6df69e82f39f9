package kit.hunt;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import kit.base.Data;
import kit.exec.Limits;
import kit.exec.Parallel;
import kit.exec.Run;
import kit.exec.Workspace;
import kit.exec.compile.Tool;
import kit.exec.run.Fresh;

/** A reference in another language than Java. Each input takes a process. */
record Foreign(Tool tool, Limits limits, Workspace workspace) implements Solver {
  /** It takes this long at least to start an interpreter on a busy machine. */
  private static final Duration START = Duration.ofMillis(500);

  @Override
  public String name() {
    return tool.name();
  }

  @Override
  public List<Run> search(List<Data> inputs, Duration patience) {
    List<Run> runs = new ArrayList<>();
    Parallel.map(
        inputs,
        Parallel.CORES,
        input -> run(input, limits.withTime(patience.plus(START))),
        run -> runs.add(run) && !run.ending().timedOut());
    return runs;
  }

  @Override
  public Run confirm(Data input) {
    return run(input, limits.withTime(limits.time().plus(START)));
  }

  private Run run(Data input, Limits within) {
    try (Workspace scratch = workspace.part()) {
      Run run = new Fresh(tool.command()).run(input, within, within.time(), scratch);
      return run.with(Data.of(run.finished() ? run.output().bytes() : new byte[0]), List.of());
    }
  }

  @Override
  public boolean isFresh() {
    return true;
  }
}
