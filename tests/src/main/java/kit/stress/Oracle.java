package kit.stress;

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
      return new Run(
          Ending.FINISHED, 0, answer.apply(input), List.of(), Duration.ZERO, Duration.ZERO);
    } catch (BadInput e) {
      return new Run(
          Ending.CRASHED, 0, Data.EMPTY, List.of(e.getMessage()), Duration.ZERO, Duration.ZERO);
    }
  }
}
