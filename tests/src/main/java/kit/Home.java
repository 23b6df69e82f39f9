package kit;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import kit.base.BadInput;
import kit.problem.Problem;
import kit.problem.Settings.Key;
import kit.source.Source;

/** The kit's own files: in the checkout that run-tests.sh names, or else inside the jar. */
public final class Home {
  public static final Path ROOT = root();

  private static final Path PROBLEMS = ROOT.resolve("judge-inputs");

  private Home() {}

  private static Path root() {
    if (inCheckout()) return Path.of(System.getProperty("kit.home")).toAbsolutePath().normalize();
    try {
      return FileSystems.newFileSystem(jar()).getPath("/home");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static boolean inCheckout() {
    return System.getProperty("kit.home") != null;
  }

  /** The jar that runs, when java -jar has started it. */
  public static Path jar() {
    return Path.of(System.getProperty("java.class.path")).toAbsolutePath();
  }

  /** What the user types to start the kit, fit to paste into a shell. */
  public static String command() {
    return inCheckout()
        ? quoted(System.getProperty("kit.command", "./run-tests.sh"))
        : "java -jar " + quoted(System.getProperty("java.class.path"));
  }

  private static String quoted(String word) {
    return word.matches("[\\w./-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
  }

  public static List<String> problemNames() {
    try (Stream<Path> folders = Files.list(PROBLEMS)) {
      return folders
          .filter(Files::isDirectory)
          .map(folder -> folder.getFileName().toString())
          .filter(name -> !name.startsWith("."))
          .sorted()
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The problem of this name under judge-inputs/, or else the one in the folder of this path. */
  public static Problem problem(String nameOrPath) {
    List<String> names = problemNames();
    if (names.contains(nameOrPath)) return Problem.in(PROBLEMS.resolve(nameOrPath));
    if (!nameOrPath.isEmpty() && Files.isDirectory(Path.of(nameOrPath))) {
      return Problem.in(Path.of(nameOrPath));
    }
    throw new BadInput(nameOrPath, "no such problem, expected a folder or one of " + names);
  }

  /** A Java file, by its path from the top of the kit. */
  public static Source source(String path) {
    return Source.read(ROOT.resolve(path));
  }

  /** The kit's solution to a problem under judge-inputs/. */
  public static Source solution(String problemName) {
    return source(problem(problemName).settings().get(Key.SOLUTION));
  }
}
