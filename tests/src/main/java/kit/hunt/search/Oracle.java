package kit.hunt.search;

import java.time.Duration;
import java.util.List;
import java.util.function.UnaryOperator;
import kit.base.BadInput;
import kit.base.Data;
import kit.exec.Ending;
import kit.exec.Run;
import kit.hunt.shrink.Work;

/** Code of the kit's own that knows the answers. An input that it refuses counts as a crash. */
public record Oracle(String name, UnaryOperator<Data> answer) implements Solver {
  @Override
  public List<Run> search(List<Data> inputs, long steps) {
    return inputs.stream().map(input -> confirm(input, Duration.ZERO)).toList();
  }

  @Override
  public Run confirm(Data input, Duration limit) {
    try {
      return Run.of(Ending.FINISHED, answer.apply(input));
    } catch (BadInput e) {
      return Run.of(Ending.CRASHED, Data.EMPTY, e.getMessage());
    }
  }

  @Override
  public long cost(Run run) {
    return run.output().size() * Work.MILLISECOND / 20;
  }
}
