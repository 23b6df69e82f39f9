package kit.problem;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import kit.base.BadInput;
import kit.base.Text;

/** A folder of NAME.in and NAME.out (or NAME.ans) pairs, with an optional problem.properties. */
public record Problem(Path folder, Settings settings) {
  private static final String BEYOND_LIMITS = "beyond-limits/";
  private static final Pattern DIGITS = Pattern.compile("\\d+");

  /** Samples first and beyond-limits last, and 2 before 10. */
  private static final Comparator<String> NATURAL =
      Comparator.<String, Boolean>comparing(name -> name.startsWith(BEYOND_LIMITS))
          .thenComparing(name -> !name.startsWith("sample"))
          .thenComparing(name -> DIGITS.matcher(name).replaceAll(n -> "%20s".formatted(n.group())));

  public static Problem in(Path folder) {
    Path properties = folder.resolve("problem.properties");
    return new Problem(
        folder, Files.exists(properties) ? Settings.read(properties) : Settings.DEFAULTS);
  }

  public String name() {
    return String.valueOf(folder.toAbsolutePath().normalize().getFileName());
  }

  /** The pairs that any solution must pass: all but those in beyond-limits/. */
  public List<Fixture> fixtures() {
    return read(false);
  }

  public List<Fixture> allFixtures() {
    return read(true);
  }

  /** The pair of this name, which may be in beyond-limits/. */
  public Fixture fixture(String name) {
    return allFixtures().stream()
        .filter(fixture -> List.of(name, BEYOND_LIMITS + name).contains(fixture.name()))
        .findFirst()
        .orElseThrow(() -> new BadInput(folder, "found no " + name + ".in"));
  }

  private List<Fixture> read(boolean beyondLimits) {
    Map<String, Path> inputs = new TreeMap<>(NATURAL);
    Map<String, Path> outputs = new TreeMap<>(NATURAL);
    for (Path file : files()) {
      String path = folder.relativize(file).toString().replace('\\', '/');
      int dot = path.lastIndexOf('.');
      boolean hidden = path.startsWith(".") || path.contains("/.");
      if (dot < 0 || hidden || !beyondLimits && path.startsWith(BEYOND_LIMITS)) continue;
      String name = path.substring(0, dot);
      switch (path.substring(dot).toLowerCase(Locale.ROOT)) {
        case ".in" -> inputs.put(name, file);
        case ".ans" -> outputs.put(name, file); // beside an .ans, an .out is some run's output
        case ".out" -> outputs.putIfAbsent(name, file);
        default -> {}
      }
    }
    List<Fixture> fixtures = new ArrayList<>();
    inputs.forEach(
        (name, in) -> {
          Path out = outputs.remove(name);
          if (out == null) throw new BadInput(in, "found no .out or .ans beside it");
          fixtures.add(
              new Fixture(name, Text.read(in), Text.read(out), in.toString(), out.toString()));
        });
    for (Path out : outputs.values()) {
      // A C compiler's a.out is no answer.
      if (!Files.isExecutable(out)) throw new BadInput(out, "found no .in beside it");
    }
    if (fixtures.isEmpty()) throw new BadInput(folder, "found no .in and .out pairs");
    return fixtures;
  }

  private List<Path> files() {
    try (Stream<Path> tree = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
      return tree.filter(path -> !Files.isDirectory(path)).toList();
    } catch (IOException | UncheckedIOException e) {
      throw new BadInput(folder, "cannot be read (" + e.getMessage() + ")");
    }
  }
}
