package kit.hunt.search;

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
import kit.hunt.shrink.Work;

/** A reference in another language than Java. Each input takes a process. */
public record Foreign(Tool tool, Limits limits, Workspace workspace) implements Solver {
  /** It takes this long at least to start an interpreter on a busy machine. */
  private static final Duration START = Duration.ofMillis(500);

  @Override
  public String name() {
    return tool.name();
  }

  @Override
  public List<Run> search(List<Data> inputs, long steps) {
    List<Run> runs = new ArrayList<>();
    Parallel.map(
        inputs,
        Parallel.CORES,
        input -> confirm(input, limits.time()),
        run -> runs.add(run) && !run.ending().timedOut());
    return runs;
  }

  @Override
  public Run confirm(Data input, Duration limit) {
    Limits within = limits.withTime(limit.plus(START));
    try (Workspace scratch = workspace.part()) {
      Run run = new Fresh(tool.command()).run(input, within, within.time(), scratch);
      return run.with(Data.of(run.finished() ? run.output().bytes() : new byte[0]), List.of());
    }
  }

  @Override
  public boolean isFresh() {
    return true;
  }

  @Override
  public long cost(Run run) {
    return run.ending().timedOut() ? Work.of(run) : Work.PROCESS / 10;
  }
}
