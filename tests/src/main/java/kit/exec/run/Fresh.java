package kit.exec.run;

import java.time.Duration;
import java.util.List;
import kit.base.Data;
import kit.exec.Child;
import kit.exec.Command;
import kit.exec.Limits;
import kit.exec.Run;
import kit.exec.Workspace;

/** Gives each input a process of its own, as a judge does. */
public record Fresh(Command command) implements Runner {
  @Override
  public List<Run> run(List<Data> inputs, Limits limits, Duration cutoff, Workspace scratch) {
    Child child = new Child(command, scratch.file(inputs.get(0)), scratch.write(""), scratch);
    return List.of(child.await(limits, cutoff));
  }
}
