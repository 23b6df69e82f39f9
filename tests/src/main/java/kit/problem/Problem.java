package kit.problem;

import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import kit.base.BadInput;
import kit.base.Folders;
import kit.base.Text;
import kit.check.Comparison;
import kit.exec.Limits;
import kit.exec.Workspace;
import kit.problem.Settings.Key;

/** All that a judge knows of a problem: its limits, how it enters a file, and how it decides. */
public final class Problem {
  /** A problem with the kit's defaults and no fixtures. */
  public static final Problem PLAIN =
      new Problem(Path.of(""), null, (interactive, wanted) -> List.of(), Settings.NONE);

  private static final String BEYOND_LIMITS = "beyond-limits/";
  private static final Pattern SETTINGS_OR_CODE =
      Pattern.compile("statement\\.txt|.*\\.(properties|yaml|ini|java|c|cc|cpp|h|py)");
  private static final Pattern DIGITS = Pattern.compile("\\d+");

  /** Samples first and beyond-limits last, and 2 before 10. */
  private static final Comparator<String> NATURAL =
      Comparator.<String, Boolean>comparing(name -> name.startsWith(BEYOND_LIMITS))
          .thenComparing(name -> !name.startsWith("sample"))
          .thenComparing(name -> DIGITS.matcher(name).replaceAll(n -> "%20s".formatted(n.group())));

  private final Path path;
  private final Path folder;
  private final Format format;
  private final Settings given;
  private final Settings settings;

  /** The folder is null for a statement that stands alone. */
  private Problem(Path path, Path folder, Format format, Settings given) {
    this.path = path;
    this.folder = folder;
    this.format = format;
    this.given = given.over(format.stated());
    settings = this.given.over(format.usual());
  }

  /** A folder, a zip of one, or a statement. Its cases are not listed until they are asked for. */
  public static Problem open(Path path, Workspace workspace) {
    boolean zip =
        !Files.isDirectory(path) && Folders.name(path).toLowerCase(Locale.ROOT).endsWith(".zip");
    if (!zip && !Files.isDirectory(path)) {
      return new Problem(path, null, PLAIN.format, Settings.NONE);
    }
    Path folder = zip ? new Zip(path).unpack(workspace) : path;
    if (zip) workspace.alias(folder, path.toString());
    Path properties = folder.resolve("problem.properties");
    Format format = ProblemPackage.in(folder, workspace).orElseGet(() -> new Pairs(folder));
    return new Problem(
        path, folder, format, Files.exists(properties) ? Settings.read(properties) : Settings.NONE);
  }

  /** The files that a verdict on the problem at this path may depend on: no backups, no logs. */
  public static List<Path> files(Path path) {
    if (!Files.isDirectory(path)) return List.of(path);
    Map<String, Path> files = Folders.files(path);
    files.keySet().removeIf(name -> !Pairs.fits(name) && !SETTINGS_OR_CODE.matcher(name).matches());
    return List.copyOf(files.values());
  }

  /** With settings that override its own. */
  public Problem with(Settings flags) {
    return new Problem(path, folder, format, flags.over(given));
  }

  /** As the user has named it. */
  public Path path() {
    return path;
  }

  public Limits limits() {
    return new Limits(
        Duration.ofMillis(Math.round(Double.parseDouble(settings.get(Key.TIME_LIMIT)) * 1000)),
        Integer.parseInt(settings.get(Key.MEMORY_LIMIT)),
        Integer.parseInt(settings.get(Key.OUTPUT_LIMIT)));
  }

  /** The limits, each with a word on where it is from if the problem does not state it. */
  public String describeLimits() {
    String memory =
        format.usual().given(Key.MEMORY_LIMIT).isPresent()
            ? " (the format's usual)"
            : " (the kit's guess)";
    return Text.seconds(limits().time())
        + " of CPU"
        + (given.given(Key.TIME_LIMIT).isPresent() ? "" : " (the kit's guess)")
        + ", "
        + limits().memoryMb()
        + " MB"
        + (given.given(Key.MEMORY_LIMIT).isPresent() ? "" : memory);
  }

  public Entry entry() {
    String className = settings.get(Key.CLASS);
    if (settings.given(Key.METHOD).isPresent()) {
      return new Entry.Call(className, settings.get(Key.METHOD));
    }
    return className.isEmpty() && interactor().isEmpty()
        ? format.entry()
        : new Entry.Stdin(className);
  }

  /** The judge's Java release, if the problem names it. */
  public Optional<Integer> javaRelease() {
    return settings.given(Key.JAVA_RELEASE).map(Integer::valueOf);
  }

  /** How the fixture's answer is compared, unless a checker decides. */
  public Comparison comparison(Fixture fixture) {
    return comparison(
        format.checker().isPresent()
            ? DefaultValidator.of(List.of(), path)
            : format.comparison(fixture));
  }

  /** The usual comparison, as far as the settings leave it so. */
  public Comparison comparison(Comparison usual) {
    return settings.override(usual);
  }

  /** To say how to compare is to do without a package's validator. */
  public Optional<Helper> checker() {
    return settings
        .given(Key.CHECKER)
        .map(Helper::testlib)
        .or(() -> settings.compares() ? Optional.empty() : format.checker());
  }

  public Optional<Helper> interactor() {
    return settings.given(Key.INTERACTOR).map(Helper::testlib).or(format::interactor);
  }

  /** The value of a key that the verdict does not depend on, such as the solution. */
  public Optional<String> setting(Key key) {
    return settings.given(key);
  }

  public List<String> notes() {
    List<String> notes = new ArrayList<>(format.notes());
    if (folder != null && checker().isEmpty() && !settings.compares()) {
      Folders.entries(folder).stream()
          .filter(file -> Folders.name(file).matches("(?i)check(er)?\\.(cpp|cc|java|py)"))
          .forEach(file -> notes.add(Folders.name(file) + " is not applied without --checker"));
    }
    return notes;
  }

  public Optional<Statement> statement() {
    if (path.toString().isEmpty()) return Optional.empty();
    return Optional.of(folder == null ? path : folder.resolve("statement.txt"))
        .filter(Files::isRegularFile)
        .map(Statement::read);
  }

  /** Whether it is a statement and nothing else. */
  public boolean isStatement() {
    return folder == null && !path.toString().isEmpty();
  }

  /** The cases that lie in files, if any. Those in beyond-limits/ come only on request. */
  public List<Fixture> fixtures(boolean beyondLimits) {
    return format
        .fixtures(interactor().isPresent(), name -> beyondLimits || !name.startsWith(BEYOND_LIMITS))
        .stream()
        .sorted(Comparator.comparing(Fixture::name, NATURAL))
        .toList();
  }

  /** Where a new pair belongs. A jar cannot take one, so it goes to a folder of that name here. */
  public Path caseFolder() {
    if (path.getFileSystem() != FileSystems.getDefault()) return Path.of(Folders.name(path));
    if (!path.equals(folder)) return path.resolveSibling("");
    return format instanceof ProblemPackage ? folder.resolve("data/secret") : folder;
  }

  public String answerEnding() {
    return format instanceof ProblemPackage ? ".ans" : ".out";
  }

  /** The pair of this name, which may be in beyond-limits/. */
  public Fixture fixture(String name) {
    return fixtures(true).stream()
        .filter(fixture -> List.of(name, BEYOND_LIMITS + name).contains(fixture.name()))
        .findFirst()
        .orElseThrow(() -> new BadInput(path, "found no " + name + ".in"));
  }

  /** The fixture as a program is to see it. Any copy lasts as long as the workspace. */
  public Fixture cleaned(Fixture fixture, Workspace workspace) {
    return fixture.cleaned(format.encoding(), workspace);
  }
}
