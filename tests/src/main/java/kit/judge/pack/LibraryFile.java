package kit.judge.pack;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kit.base.BadInput;
import kit.base.Data;
import kit.base.Folders;
import kit.exec.compile.Outline;
import kit.exec.compile.Source;

/**
 * A file of a library. It is kept for as long as it is unchanged, and parsed only if it may be
 * needed.
 */
final class LibraryFile {
  private static final Pattern DECLARATION =
      Pattern.compile("\\b(?:class|interface|enum|record)\\s+([\\p{L}\\w$]+)");
  private static final Map<Path, LibraryFile> KNOWN = new ConcurrentHashMap<>();

  final Path path;
  private final List<Object> stamp;

  /** The classes that it may declare, by a glance at its text. Only its outline tells for sure. */
  final Set<String> hints;

  private Outline outline;

  private LibraryFile(Path path, List<Object> stamp) {
    this.path = path;
    this.stamp = stamp;
    // One that cannot be read is known by its name, and is refused if it is needed.
    Stream<String> declared =
        Files.isReadable(path)
            ? DECLARATION
                .matcher(new String(Data.of(path).bytes(), UTF_8))
                .results()
                .map(found -> found.group(1))
            : Stream.empty();
    hints = Stream.concat(declared, Stream.of(Folders.stem(path))).collect(Collectors.toSet());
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
    } catch (IOException | BadInput e) {
      return Optional.empty();
    }
  }

  synchronized Outline outline() {
    if (outline == null) outline = Source.read(path).outline();
    return outline;
  }

  /** Whether the file is a solution or a program, in which this class is only a helper. */
  boolean isProgramAround(String name) {
    return !Folders.stem(path).equals(name)
        && (outline().hasMain() || outline().declaresClass("Solution"));
  }
}
