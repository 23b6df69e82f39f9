package kit.cli;

import static java.util.stream.Collectors.joining;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kit.base.BadInput;
import kit.base.Folders;
import kit.build.Source;
import kit.exec.Workspace;
import kit.problem.Home;
import kit.problem.Problem;
import kit.problem.Settings.Key;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The arguments of judge and stress alike: a file, a problem, and what overrides its settings. */
final class Attempt {
  @Parameters(
      index = "0",
      arity = "0..1",
      paramLabel = "FILE",
      description = "The Java file (default: the one solution here).")
  private Path file;

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "PROBLEM",
      description =
          "A name under judge-inputs/, a folder of cases, a package, a zip of either, or a LeetCode"
              + " statement (default: this folder).")
  private Path problem;

  @Mixin private LimitFlags limits;
  @Mixin private RuleFlags rules;

  @Option(names = "--no-why", description = "Do not run a failure again, to name its line.")
  private boolean noWhy;

  boolean wantsWhy() {
    return !noWhy;
  }

  /** A lone argument that is no Java file is the problem. */
  private boolean onlyProblem() {
    return problem == null
        && file != null
        && !file.toString().endsWith(".java")
        && (Files.isDirectory(file)
            || Home.problemNames().contains(file.toString())
            || file.toString().matches("(?i).*\\.(zip|kpp|txt|md|html?)"));
  }

  /** The problem, where one is not needed: this folder is taken only if it looks like one. */
  Problem problemIfAny(Workspace workspace) {
    boolean here =
        Folders.entries(Path.of(".")).stream()
            .map(Folders::name)
            .anyMatch(
                name ->
                    name.matches(
                            "problem\\.(properties|yaml)|statement\\.txt|.*\\.(ans|in)|(in(put)?|samples?)|in(put)?[-_]?\\d+\\.txt")
                        && (!name.endsWith(".in")
                            || Files.exists(Path.of(name.replaceFirst("in$", "out")))));
    return problem != null || onlyProblem() || here
        ? problem(workspace)
        : overridden(Problem.PLAIN);
  }

  Path problemPath() {
    return Home.locate(
        onlyProblem() ? file.toString() : problem == null ? "." : problem.toString());
  }

  Problem problem(Workspace workspace) {
    return overridden(Problem.open(problemPath(), workspace));
  }

  private Problem overridden(Problem found) {
    return found.with(rules.over(limits.settings()));
  }

  /** The files of a checker and an interactor that flags name. */
  Stream<Path> helpers() {
    return rules.helpers();
  }

  /** The file that was named, or else the one solution in the problem's folder or in this one. */
  Path file(Problem found, Path... helpers) {
    if (file != null && !onlyProblem()) {
      if (Source.isForeign(file)) {
        throw new BadInput(file, "found another language, expected Java: the kit judges only that");
      }
      return file;
    }
    Path folder =
        onlyProblem() && Files.isDirectory(file) && !Home.problemNames().contains(file.toString())
            ? file
            : Path.of(".");
    Set<Path> others =
        Stream.concat(
                Stream.of(helpers).filter(Objects::nonNull),
                Stream.of(Key.REFERENCE, Key.GENERATOR, Key.CHECKER, Key.INTERACTOR)
                    .flatMap(key -> found.setting(key).stream())
                    .map(Path::of))
            .map(path -> path.toAbsolutePath().normalize())
            .collect(Collectors.toSet());
    List<Path> files =
        Folders.entries(folder).stream()
            .filter(
                path ->
                    path.toString().endsWith(".java")
                        && !others.contains(path.toAbsolutePath().normalize()))
            .map(Path::normalize)
            .toList();
    if (files.size() == 1) return files.get(0);
    String choices =
        files.isEmpty()
            ? "no Java file"
            : files.stream().map(Path::toString).collect(joining(", "));
    throw new BadInput(
        Folders.name(folder), "found " + choices + ", expected one solution: name it as FILE");
  }
}
