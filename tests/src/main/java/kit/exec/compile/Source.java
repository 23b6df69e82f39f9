package kit.exec.compile;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import kit.base.BadInput;
import kit.base.Folders;
import kit.base.Text;

/** One Java file, by its name without the folder. */
public final class Source {
  /** A line of a file, counted from 1. */
  public record Line(Source file, int number) {}

  private final String name;
  private final String text;
  private final List<Line> origins;
  private Outline outline;

  public Source(String name, String text) {
    this(name, text, List.of());
  }

  public Source(String name, String text, List<Line> origins) {
    this.name = name;
    this.text = text;
    this.origins = origins;
  }

  public String name() {
    return name;
  }

  public String text() {
    return text;
  }

  /** Where each line is from, if the file is packed from several; else none. */
  public List<Line> origins() {
    return origins;
  }

  /** The file is parsed once, when this is first asked for. */
  public synchronized Outline outline() {
    if (outline == null) outline = new Outline(this);
    return outline;
  }

  /** The line of the user's own that this one is. */
  public Line origin(int line) {
    return origins.isEmpty()
        ? new Line(this, line)
        : origins.get(Math.max(1, Math.min(line, origins.size())) - 1);
  }

  /** The user's own files that it is made of. */
  public List<Source> files() {
    Map<String, Source> files = new LinkedHashMap<>();
    origins.forEach(line -> files.putIfAbsent(line.file().name(), line.file()));
    return origins.isEmpty() ? List.of(this) : List.copyOf(files.values());
  }

  public static Source read(Path file) {
    String text = Text.read(file);
    return new Source(file.getFileName().toString(), text);
  }

  /** The file, or the Java files of a folder that is one program. */
  public static List<Source> readAll(Path path) {
    if (!Files.isDirectory(path)) return List.of(read(path));
    List<Source> sources =
        Folders.files(path).values().stream()
            .filter(file -> file.toString().endsWith(".java"))
            .map(Source::read)
            .toList();
    if (sources.isEmpty()) {
      throw new BadInput(path, "found a folder without Java, expected a Java file");
    }
    return sources;
  }

  /** Whether its name says that it is in another language. */
  public static boolean isForeign(Path file) {
    return Folders.name(file)
        .matches(
            "(?is).+\\.(c|cc|cpp|cxx|c\\+\\+|h|hpp|py[23]?|kt|scala|cs|go|rs|js|ts|rb|php|pas|hs|swift|sh)");
  }

  /** One of the kit's own, by its path below kit/ without the ending. */
  public static Optional<Source> resource(String path) {
    String name = path.substring(path.lastIndexOf('/') + 1) + ".java";
    return resourceText(path + ".java").map(text -> new Source(name, text));
  }

  /** A file of any kind, by its path below kit/. */
  public static Optional<String> resourceText(String path) {
    try (InputStream file = Source.class.getResourceAsStream("/kit/" + path)) {
      return file == null ? Optional.empty() : Optional.of(new String(file.readAllBytes(), UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Source source && name.equals(source.name) && text.equals(source.text);
  }

  @Override
  public int hashCode() {
    return name.hashCode();
  }
}
