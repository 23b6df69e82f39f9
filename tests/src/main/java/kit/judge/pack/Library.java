package kit.judge.pack;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import kit.base.BadInput;
import kit.exec.compile.Source;
import kit.problem.Problem;

/** Where a solution's other classes are: in the files beside it, and then in these folders. */
public record Library(List<Path> folders) {
  public Library {
    for (Path folder : folders) {
      if (!Files.isDirectory(folder)) {
        throw new BadInput(folder, "no such folder, expected the library's Java files");
      }
    }
  }

  /**
   * What the judge is to get: the file with all that it needs, or the files of a folder as they
   * are.
   */
  public List<Source> read(Path file, Problem problem) {
    List<Source> own = Source.readAll(file);
    if (Files.isDirectory(file)) return own;
    List<List<LibraryFile>> tiers =
        tiers(file)
            .map(paths -> paths.stream().flatMap(path -> LibraryFile.of(path).stream()).toList())
            .toList();
    String text = own.get(0).text();
    if (tiers.stream()
        .flatMap(List::stream)
        .map(LibraryFile::className)
        .noneMatch(text::contains)) {
      return own;
    }
    return List.of(new Packer(own.get(0).outline(), file, tiers, problem).pack());
  }

  /** All that the file could use. */
  public List<Path> files(Path solution) {
    return tiers(solution).flatMap(List::stream).toList();
  }

  private Stream<List<Path>> tiers(Path solution) {
    Path own = solution.toAbsolutePath().normalize();
    Set<Path> seen = new HashSet<>(Set.of(own));
    return Stream.concat(
            Stream.of(java(own.getParent(), 1)),
            folders.stream().map(folder -> java(folder, Integer.MAX_VALUE)))
        .map(paths -> paths.stream().filter(seen::add).toList());
  }

  private static List<Path> java(Path folder, int depth) {
    Path top = folder.toAbsolutePath().normalize();
    try (Stream<Path> tree = Files.walk(top, depth, FileVisitOption.FOLLOW_LINKS)) {
      return tree.filter(
              path ->
                  path.toString().endsWith(".java")
                      && !("/" + top.relativize(path)).replace('\\', '/').contains("/."))
          .sorted()
          .toList();
    } catch (IOException | UncheckedIOException e) {
      if (depth == 1) return List.of(); // a file may be judged in a folder that cannot be listed
      throw new BadInput(folder, "cannot be read (" + e.getMessage() + ")");
    }
  }
}
