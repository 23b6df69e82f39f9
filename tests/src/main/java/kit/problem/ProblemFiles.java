package kit.problem;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import kit.base.Folders;

/** Tells what the files at a path are, without opening a problem there. */
public final class ProblemFiles {
  private static final Pattern SETTINGS_OR_CODE =
      Pattern.compile("statement\\.txt|.*\\.(properties|yaml|ini|java|c|cc|cpp|h|py)");
  private static final Pattern MARK =
      Pattern.compile(
          "problem\\.yaml|.*\\.(ans|in)|(in(put)?|samples?)|in(put)?[-_]?\\d+\\.txt|input\\.txt");

  private ProblemFiles() {}

  /** The files that a verdict on the problem at this path may depend on: no backups, no logs. */
  public static List<Path> of(Path path) {
    if (!Files.isDirectory(path)) {
      return Stream.concat(Stream.of(path), new Named(path).files().stream()).toList();
    }
    Map<String, Path> files = Folders.files(path);
    files
        .keySet()
        .removeIf(
            name ->
                !Pairs.fits(name)
                    && !SETTINGS_OR_CODE.matcher(name).matches()
                    && !isPage(Path.of(name)));
    return List.copyOf(files.values());
  }

  /** Whether the folder looks like a problem's. */
  public static boolean isProblem(Path folder) {
    return hasCases(folder)
        || Stream.of("problem.properties", "statement.txt")
            .map(folder::resolve)
            .anyMatch(Files::exists)
        || Folders.entries(folder).stream().anyMatch(ProblemFiles::isPage)
            && Folders.entries(folder).stream().anyMatch(file -> file.toString().endsWith(".java"));
  }

  /**
   * Whether cases lie in the folder, or in one that is named for them. A lone input is no sign of
   * any.
   */
  static boolean hasCases(Path folder) {
    return Folders.entries(folder).stream()
        .map(Folders::name)
        .anyMatch(
            name ->
                MARK.matcher(name).matches()
                    && Files.exists(
                        folder.resolve(
                            name.replaceFirst("\\.in$", ".out")
                                .replaceFirst("^input\\.txt$", "output.txt"))));
  }

  /** Whether it looks like an ICPC or Kattis package. */
  public static boolean isPackage(Path folder) {
    return Stream.of("problem.yaml", ProblemPackage.INI, ".timelimit")
            .anyMatch(name -> Files.exists(folder.resolve(name)))
        && Stream.of("data/sample", "data/secret")
            .anyMatch(name -> Files.isDirectory(folder.resolve(name)));
  }

  /** Whether a folder within a problem's is a problem of its own, and no folder of its cases. */
  public static boolean standsApart(Path folder) {
    return isPackage(folder)
        || Folders.entries(folder).stream()
            .map(Folders::name)
            .anyMatch(name -> name.matches("problem\\.properties|statement\\.txt|.*\\.java"));
  }

  /** Whether it is named as a page that was saved. A README or a text may be anything. */
  static boolean isPage(Path file) {
    return Folders.name(file).matches("(?is)(?!readme).+\\.(pdf|html?|md)");
  }

  /**
   * Whether the folder holds many problems, each a solution with cases or a page under its own
   * name.
   */
  public static boolean holdsMany(Path folder) {
    return Files.isDirectory(folder) && Named.fillsFolder(folder);
  }

  /** A note for each file that looks like a checker. */
  static List<String> idleCheckers(Path folder) {
    return Folders.entries(folder).stream()
        .map(Folders::name)
        .filter(name -> name.matches("(?i)check(er)?\\.(cpp|cc|java|py)"))
        .map(name -> name + " is not applied without --checker")
        .toList();
  }

  /** Whether the file is the statement.txt of a folder with more of the problem in it. */
  static boolean belongsToItsFolder(Path file, Path folder) {
    return Folders.name(file).equals(Pages.TYPED)
        && (hasCases(folder) || Pages.documents(folder).stream().anyMatch(ProblemFiles::isPage));
  }
}
