package kit.judge.archive;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import kit.base.BadInput;
import kit.base.Folders;
import kit.problem.Fixture;
import kit.problem.Preferences;
import kit.problem.ProblemFiles;
import kit.problem.Zip;

/** Finds the problems in a tree of folders. */
record ProblemFolders(Preferences preferences, List<Path> library) {
  /**
   * In the order of their names. A folder with a solution and no cases counts, and so does a zip,
   * so that it is listed.
   */
  List<Path> under(Path top) {
    return under(top, List.of());
  }

  /** Links are followed, but none that leads back to a folder above. */
  private List<Path> under(Path folder, List<Path> above) {
    if (!Files.isDirectory(folder) || ProblemFiles.isPackage(folder)) return List.of(folder);
    List<Path> path = Stream.concat(above.stream(), Stream.of(real(folder))).toList();
    List<Path> below =
        Folders.entries(folder).stream()
            .filter(
                entry ->
                    Files.isDirectory(entry)
                        ? !path.contains(real(entry))
                        : Zip.isNamedSo(entry) || !Files.exists(entry))
            .filter(entry -> library.stream().noneMatch(each -> Folders.isSame(each, entry)))
            .sorted(Comparator.comparing(Folders::name, Fixture.NATURAL))
            .flatMap(entry -> under(entry, path).stream())
            .toList();
    // Any others are only folders of this one's cases.
    List<Path> apart =
        below.stream()
            .filter(each -> !Files.isDirectory(each) || ProblemFiles.standsApart(each))
            .toList();
    boolean own =
        ProblemFiles.isProblem(folder)
            || hasJava(folder) && apart.stream().noneMatch(Files::isDirectory);
    return own ? Stream.concat(Stream.of(folder), apart.stream()).toList() : below;
  }

  private static Path real(Path folder) {
    try {
      return folder.toRealPath();
    } catch (IOException e) {
      throw BadInput.unreadable(folder, e);
    }
  }

  private boolean hasJava(Path folder) {
    return Folders.entries(folder).stream()
        .anyMatch(
            file ->
                file.toString().endsWith(".java")
                    && preferences
                        .template()
                        .filter(template -> Folders.isSame(template, file))
                        .isEmpty());
  }
}
