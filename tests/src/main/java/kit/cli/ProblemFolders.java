package kit.cli;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import kit.base.Folders;
import kit.problem.Fixture;
import kit.problem.Preferences;
import kit.problem.ProblemFiles;

/** Finds the problems in a tree of folders. */
record ProblemFolders(Preferences preferences, List<Path> library) {
  /**
   * In the order of their names. A folder with a solution and no cases counts, so that it is
   * listed.
   */
  List<Path> under(Path folder) {
    if (!Files.isDirectory(folder) || ProblemFiles.isPackage(folder)) return List.of(folder);
    List<Path> below =
        Folders.entries(folder).stream()
            .filter(
                entry ->
                    Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)
                        && library.stream().noneMatch(each -> isSame(each, entry)))
            .sorted(Comparator.comparing(Folders::name, Fixture.NATURAL))
            .flatMap(entry -> under(entry).stream())
            .toList();
    // Any others are only folders of this one's cases.
    List<Path> solved =
        below.stream().filter(each -> hasJava(each) || ProblemFiles.isPackage(each)).toList();
    boolean own = ProblemFiles.isProblem(folder) || hasJava(folder) && solved.isEmpty();
    return own ? Stream.concat(Stream.of(folder), solved.stream()).toList() : below;
  }

  private boolean hasJava(Path folder) {
    return Folders.entries(folder).stream()
        .anyMatch(
            file ->
                file.toString().endsWith(".java")
                    && preferences.template().filter(template -> isSame(template, file)).isEmpty());
  }

  private static boolean isSame(Path one, Path other) {
    return one.toAbsolutePath().normalize().equals(other.toAbsolutePath().normalize());
  }
}
