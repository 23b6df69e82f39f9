package kit;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import kit.Support.Output;
import kit.base.Text;
import kit.cli.Kit;
import kit.exec.Jvm;
import kit.problem.Home;

/** A user's folder, with an attempt and a problem of their own. */
public record UserFolder(Path folder) {
  public String problem() {
    return folder.resolve("my problem").toString();
  }

  public UserFolder pair(String name, String input, String expected) {
    Support.write(Path.of(problem(), name + ".in"), input);
    Support.write(Path.of(problem(), name + ".out"), expected);
    return this;
  }

  public UserFolder settings(String text) {
    Support.write(Path.of(problem(), "problem.properties"), text);
    return this;
  }

  /** Writes an executable file into the problem's folder, and returns its path. */
  public String file(String name, String text) {
    String file = Support.write(Path.of(problem(), name), text);
    new File(file).setExecutable(true);
    return file;
  }

  public String attempt(String code) {
    return Support.write(folder.resolve("Attempt.java"), code);
  }

  public Output judge(String code, String... options) {
    return run("judge", code, problem(), options);
  }

  /** The options come first, where one might swallow the file's name. */
  public Output run(String command, String code, String problem, String... options) {
    List<String> args = new ArrayList<>(List.of(command));
    if (!List.of(options).contains("--time-limit")) args.add("--time-limit=" + Support.PATIENCE);
    args.addAll(List.of(options));
    args.addAll(List.of(attempt(code), problem));
    return Support.kit(args.toArray(String[]::new));
  }

  /** Runs the kit as a process of its own, in a folder and with this on stdin. */
  public static Output inside(Path directory, String stdin, String... args) {

    List<String> command =
        new ArrayList<>(
            List.of(
                Jvm.tool("java"),
                "-Dkit.home=" + Home.ROOT,
                "-cp",
                Jvm.kitClassPath(),
                Kit.class.getName()));
    command.addAll(List.of(args));
    return process(directory, stdin, command);
  }

  public static Output process(Path directory, String stdin, List<String> command) {
    Path out = Support.WORKSPACE.write("");
    Path err = Support.WORKSPACE.write("");
    try {
      Process process =
          new ProcessBuilder(command)
              .directory(directory.toFile())
              .redirectInput(Support.WORKSPACE.write(stdin).toFile())
              .redirectOutput(out.toFile())
              .redirectError(err.toFile())
              .start();
      return new Output(process.onExit().join().exitValue(), Text.read(out), Text.read(err));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static String program(String body) {
    return "public class Anything { public static void main(String[] a) throws Exception {"
        + body
        + "} }";
  }
}
