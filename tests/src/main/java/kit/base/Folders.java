package kit.base;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Lists what is in folders, in a fixed order. */
public final class Folders {
  private Folders() {}

  /** What lies directly in the folder and is not hidden; nothing if it is no folder. */
  public static List<Path> entries(Path folder) {
    if (!Files.isDirectory(folder)) return List.of();
    try (Stream<Path> entries = Files.list(folder)) {
      return entries.filter(path -> !isHidden(name(path))).sorted().toList();
    } catch (IOException e) {
      throw BadInput.unreadable(folder, e);
    }
  }

  /** The files at any depth that are not hidden, by their paths below the folder. */
  public static Map<String, Path> files(Path folder) {
    // A URI keeps a name's own bytes, which a string loses in a locale that cannot hold them.
    String top = folder.toUri().getSchemeSpecificPart();
    Map<String, Path> files = new TreeMap<>();
    try (Stream<Path> tree = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
      for (Path file : tree.filter(path -> !Files.isDirectory(path)).toList()) {
        String path = file.toUri().getSchemeSpecificPart().substring(top.length());
        path = path.startsWith("/") ? path.substring(1) : path;
        if (Arrays.stream(path.split("/")).noneMatch(Folders::isHidden)) files.put(path, file);
      }
    } catch (IOException | UncheckedIOException e) {
      throw new BadInput(folder, "cannot be read (" + e.getMessage() + ")");
    }
    return files;
  }

  public static String name(Path path) {
    return String.valueOf(path.toAbsolutePath().normalize().getFileName());
  }

  private static boolean isHidden(String name) {
    return name.startsWith(".") || name.equals("__MACOSX");
  }

  /** Takes back the rights that a program may have dropped, and follows no link. */
  public static void delete(File file) {
    if (file.delete()) return;
    file.setReadable(true);
    file.setWritable(true);
    file.setExecutable(true);
    try (DirectoryStream<Path> entries = Files.newDirectoryStream(file.toPath())) {
      for (Path entry : entries) {
        if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) delete(entry.toFile());
        else Files.deleteIfExists(entry);
      }
      Files.delete(file.toPath());
    } catch (IOException | InvalidPathException leftBehind) {
      return; // a stray temporary file is no reason to withhold a verdict
    }
  }

  /** Its name without the ending. */
  public static String stem(Path path) {
    return name(path).replaceFirst("\\.[^.]*$", "");
  }

  public static boolean isSame(Path one, Path other) {
    return one.toAbsolutePath().normalize().equals(other.toAbsolutePath().normalize());
  }
}
