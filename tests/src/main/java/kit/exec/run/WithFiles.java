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
 * Runs a program that reads or writes a named file in its folder. An empty name stands for stdin or
 * stdout.
 */
public record WithFiles(Command command, String inputName, String outputName) implements Runner {
  @Override
  public List<Run> run(List<Data> inputs, Limits limits, Duration cutoff, Workspace scratch) {
    Path input = scratch.file(inputs.get(0));
    Path folder =
        scratch
            .fill(
                made -> {
                  Files.createDirectory(made.resolve("run"));
                  if (!inputName.isEmpty()) {
                    Files.copy(input, made.resolve("run").resolve(inputName));
                  }
                })
            .resolve("run");
    Run run =
        new Child(
                command,
                inputName.isEmpty() ? input : scratch.write(""),
                scratch.write(""),
                folder,
                scratch)
            .await(limits, cutoff);
    if (outputName.isEmpty()) return List.of(run);
    Path written = folder.resolve(outputName);
    if (written.toFile().length() > limits.outputBytes()) {
      return List.of(Run.of(Ending.FLOODED, Data.EMPTY));
    }
    return List.of(
        run.with(Files.isRegularFile(written) ? Data.of(written) : Data.EMPTY, List.of()));
  }
}
