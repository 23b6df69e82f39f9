package kit.hunt;

import java.time.Duration;
import java.util.List;
import java.util.function.UnaryOperator;
import kit.base.BadInput;
import kit.base.Data;
import kit.exec.Ending;
import kit.exec.Run;

/** Code of the kit's own that knows the answers. An input that it refuses counts as a crash. */
public record Oracle(String name, UnaryOperator<Data> answer) implements Solver {
  @Override
  public List<Run> search(List<Data> inputs, Duration patience) {
    return inputs.stream().map(this::confirm).toList();
  }

  @Override
  public Run confirm(Data input) {
    try {
      return Run.of(Ending.FINISHED, answer.apply(input));
    } catch (BadInput e) {
      return Run.of(Ending.CRASHED, Data.EMPTY, e.getMessage());
    }
  }
}
