package kit.judge.pack;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import kit.base.Folders;
import kit.exec.compile.Outline;
import kit.exec.compile.Source;

/**
 * A file of a library. It is kept for as long as it is unchanged, and parsed only if it may be
 * needed.
 */
final class LibraryFile {

  private static final Map<Path, LibraryFile> KNOWN = new ConcurrentHashMap<>();

  final Path path;
  private final List<Object> stamp;

  private Outline outline;

  private LibraryFile(Path path, List<Object> stamp) {
    this.path = path;
    this.stamp = stamp;
  }

  /** Nothing if it cannot be read, as in the middle of a save. */
  static Optional<LibraryFile> of(Path file) {
    try {
      BasicFileAttributes now = Files.readAttributes(file, BasicFileAttributes.class);
      List<Object> stamp = List.of(now.size(), now.lastModifiedTime());
      return Optional.of(
          KNOWN.compute(
              file,
              (path, old) ->
                  old != null && old.stamp.equals(stamp) ? old : new LibraryFile(path, stamp)));
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  synchronized Outline outline() {
    if (outline == null) outline = Source.read(path).outline();
    return outline;
  }

  /** The class that it is named after. */
  String className() {
    return Folders.stem(path);
  }

  String qualifiedName() {
    return outline().qualified(className());
  }

  /** Whether it has a class of this full name that is in no other. */
  boolean declares(String name) {
    return outline().topClasses().stream().map(outline()::qualified).anyMatch(name::equals);
  }
}
