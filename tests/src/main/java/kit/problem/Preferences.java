package kit.problem;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;
import kit.base.BadInput;
import kit.base.Text;
import kit.problem.Settings.Key;

/**
 * What a user has set once, in kit.properties, for all problems in its folder and below.
 *
 * @param library folders of Java sources
 * @param template the file that new starts a solution from
 * @param judge that of a problem which names none
 */
public record Preferences(List<Path> library, Optional<Path> template, Settings judge) {
  private static final String FILE = "kit.properties";

  /** Those of the first of these folders that has any, in it or above it. */
  public static Preferences find(Path... folders) {
    return Stream.of(folders)
        .flatMap(
            start ->
                Stream.iterate(
                    start.toAbsolutePath().normalize(), Objects::nonNull, Path::getParent))
        .map(folder -> folder.resolve(FILE))
        .filter(Files::isRegularFile)
        .findFirst()
        .map(Preferences::read)
        .orElse(new Preferences(List.of(), Optional.empty(), Settings.NONE));
  }

  private static Preferences read(Path file) {
    // A backslash is taken as Windows writes it in a path.
    Properties properties = Settings.load(file, text -> text.replaceAll("\\\\+(?!\n)", "/"));
    Map<String, String> values = new HashMap<>();
    for (String name : new TreeSet<>(properties.stringPropertyNames())) {
      if (!name.matches("(?i)library|template|judge")) {
        throw new BadInput(
            file,
            "unknown setting '" + Text.show(name) + "', expected one of library, template, judge");
      }
      String value = properties.getProperty(name).strip();
      if (!value.isEmpty()) values.put(name.toLowerCase(Locale.ROOT), value);
    }
    Function<String, Path> path =
        text -> file.resolveSibling(text.strip().replaceFirst("^\"(.*)\"$", "$1")).normalize();
    return new Preferences(
        Stream.of(values.getOrDefault("library", "").split(","))
            .filter(text -> !text.isBlank())
            .map(path)
            .toList(),
        Optional.ofNullable(values.get("template")).map(path),
        Settings.NONE.with(Key.JUDGE, values.get("judge"), file + ": judge"));
  }

  /** The problem with this judge, unless it names one or is of a kind that has its own rules. */
  public Problem appliedTo(Problem problem) {
    if (judge.given(Key.JUDGE).isEmpty()) return problem;
    boolean own =
        problem.rules().judge().isPresent()
            || problem.programs().isPresent()
            || problem.rules().entry() instanceof Entry.Call
            || problem.statement().filter(Statement::isLeetCodes).isPresent()
            || Home.holds(problem);
    return own ? problem : problem.with(judge);
  }
}
