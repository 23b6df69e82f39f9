package kit.exec.run;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import kit.base.Data;
import kit.exec.Child;
import kit.exec.Command;
import kit.exec.Ending;
import kit.exec.Limits;
import kit.exec.Run;
import kit.exec.Workspace;

/**
 * Gives each input a process of its own, as a judge does.
 *
 * @param inputName the file in its folder that it reads; empty for stdin
 * @param outputName the one that it writes; empty for stdout
 */
public record Fresh(Command command, String inputName, String outputName) implements Runner {
  public Fresh(Command command) {
    this(command, "", "");
  }

  @Override
  public List<Run> run(List<Data> inputs, Limits limits, Duration cutoff, Workspace scratch) {
    Path input = scratch.file(inputs.get(0));
    Workspace.Filler layOut =
        made -> {
          Files.createDirectory(made.resolve("run"));
          if (!inputName.isEmpty()) Files.copy(input, made.resolve("run").resolve(inputName));
        };
    Path folder = scratch.fill(layOut).resolve("run");
    Path stdin = inputName.isEmpty() ? input : scratch.write("");
    Run run = new Child(command, stdin, scratch.write(""), folder, scratch).await(limits, cutoff);
    if (outputName.isEmpty()) return List.of(run);

    Path written = folder.resolve(outputName);
    if (written.toFile().length() > limits.outputBytes()) {
      return List.of(Run.of(Ending.FLOODED, Data.EMPTY));
    }
    return List.of(
        run.with(Files.isRegularFile(written) ? Data.of(written) : Data.EMPTY, List.of()));
  }
}
