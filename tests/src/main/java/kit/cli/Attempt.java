package kit.cli;

import java.nio.file.Path;
import kit.Home;
import kit.problem.Problem;
import kit.problem.Settings;
import kit.problem.Settings.Key;
import kit.source.Source;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The arguments of judge and stress alike: a file, a problem, and the limits to run within. */
final class Attempt {
  @Parameters(index = "0", paramLabel = "FILE", description = "The Java file to judge.")
  private Path file;

  @Parameters(
      index = "1",
      paramLabel = "PROBLEM",
      description = "A name under judge-inputs/, or a folder of .in and .out (or .ans) pairs.")
  private String problem;

  @Option(names = "--time-limit", paramLabel = "SECONDS", description = "For each case.")
  private String timeLimit;

  @Option(names = "--memory-limit", paramLabel = "MB", description = "The size of the heap.")
  private String memoryLimit;

  Source source() {
    return Source.read(file);
  }

  Problem problem() {
    Problem found = Home.problem(problem);
    Settings settings =
        found.settings().with(Key.TIME_LIMIT, timeLimit).with(Key.MEMORY_LIMIT, memoryLimit);
    return new Problem(found.folder(), settings);
  }
}
