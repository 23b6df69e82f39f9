package kit.problem;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import kit.base.BadInput;
import kit.base.Folders;
import kit.base.Text;
import kit.build.CompileError;
import kit.build.Source;
import kit.check.Comparison;
import kit.exec.Jvm;
import kit.exec.Limits;
import kit.exec.Meter;
import kit.exec.Workspace;
import kit.problem.Settings.Key;

/** All that a judge knows of a problem: its limits, how it enters a file, and how it decides. */
public final class Problem {
  /** A problem with the kit's defaults and no fixtures. */
  public static final Problem PLAIN =
      new Problem(
          Path.of(""), null, (interactive, wanted, half) -> List.of(), Settings.NONE, false);

  private static final int LEAST_HEAP_MB = 8;
  private static final String GUESS = " (the kit's guess)";

  private final Path path;
  private final Path folder;
  private final Format format;
  private final Settings given;
  private final Settings settings;
  private final boolean lenient;

  /** The folder is null for a statement that stands alone. */
  private Problem(Path path, Path folder, Format format, Settings given, boolean lenient) {
    this.lenient = lenient;
    this.path = path;
    this.folder = folder;
    this.format = format;
    this.given = given.over(format.stated());
    settings = this.given.over(format.usual());
  }

  /** A folder, a zip of one, or a statement. Its cases are not listed until they are asked for. */
  public static Problem open(Path path, Workspace workspace) {
    boolean zip = !Files.isDirectory(path) && Zip.isNamedSo(path);
    if (!zip && !Files.isDirectory(path)) {
      Path beside = path.resolveSibling(".");
      if (Folders.name(path).equals("statement.txt") && ProblemFiles.hasCases(beside)) {
        return open(beside, workspace);
      }
      return new Problem(path, null, new Saved(path), Settings.in(beside), false);
    }
    Path folder = zip ? new Zip(path).unpack(workspace) : path;
    if (zip) workspace.alias(folder, path.toString());

    Format format =
        ProblemPackage.in(folder, workspace)
            .or(() -> Authored.in(folder))
            .orElseGet(() -> new Pairs(folder));
    return new Problem(path, folder, format, Settings.in(folder), false);
  }

  /** With settings that override its own. */
  public Problem with(Settings flags) {
    return new Problem(path, folder, format, flags.over(given), lenient);
  }

  /** With half a pair left out and noted, where it would be an error. */
  public Problem lenient() {
    return new Problem(path, folder, format, given, true);
  }

  /** As the user has named it. */
  public Path path() {
    return path;
  }

  public Optional<Judge> judge() {
    return settings.given(Key.JUDGE).map(name -> Judge.valueOf(name.toUpperCase(Locale.ROOT)));
  }

  public Jvm jvm() {
    return judge().map(judge -> judge.jvm).orElse(Jvm.USUAL);
  }

  /** Its memory is the heap's. */
  public Limits limits() {
    int memoryMb = Integer.parseInt(settings.get(Key.MEMORY_LIMIT));
    int reserved = judge().map(Judge::reservedMb).orElse(0);
    if (memoryMb < reserved + LEAST_HEAP_MB) {
      throw new BadInput(
          Key.MEMORY_LIMIT,
          "found "
              + memoryMb
              + " MB, expected more than the "
              + reserved
              + " that the judge keeps for the JVM");
    }
    return new Limits(
        Duration.ofMillis(Math.round(Double.parseDouble(settings.get(Key.TIME_LIMIT)) * 1000)),
        memoryMb - reserved,
        Integer.parseInt(settings.get(Key.OUTPUT_LIMIT)),
        format.countsStderr());
  }

  public boolean statesTimeLimit() {
    return given.given(Key.TIME_LIMIT).isPresent();
  }

  /** The limits, each with a word on where it is from if the problem does not state it. */
  public String describeLimits() {
    String heap =
        judge().map(Judge::reservedMb).orElse(0) > 0
            ? ", " + limits().memoryMb() + " of them heap"
            : "";
    return "%s of CPU%s, %s MB%s%s%s"
        .formatted(
            Text.seconds(limits().time()),
            statesTimeLimit() ? "" : GUESS,
            settings.get(Key.MEMORY_LIMIT),
            given.given(Key.MEMORY_LIMIT).isPresent()
                ? ""
                : isPackage() ? " (the format's usual)" : GUESS,
            heap,
            judge().map(judge -> ", as on " + judge).orElse(""));
  }

  /**
   * What its judge may refuse a source for, where the kit only has a guess or hearsay to go by.
   *
   * @throws CompileError if it is over a size that is known
   */
  public List<String> doubtsOf(List<Source> sources) {
    String name = sources.get(0).name();
    long bytes = sources.stream().mapToLong(source -> source.text().getBytes(UTF_8).length).sum();
    Optional<Integer> stated = settings.given(Key.SOURCE_LIMIT).map(Integer::valueOf);
    Optional<String> excess =
        stated
            .or(() -> judge().map(judge -> judge.sourceKb))
            .filter(kb -> bytes > 1024L * kb)
            .map(
                kb ->
                    "%s has %,d bytes, over the judge's limit of %d KB".formatted(name, bytes, kb));
    if (excess.isPresent() && (stated.isPresent() || judge().orElseThrow().knowsSourceLimit())) {
      throw new CompileError(excess.get());
    }
    return Stream.concat(
            excess.map(text -> text + GUESS).stream(),
            judge().flatMap(judge -> judge.formDoubt(sources.get(0))).stream())
        .toList();
  }

  public Entry entry() {
    String className =
        settings.given(Key.CLASS).or(() -> judge().map(judge -> judge.className)).orElse("");
    if (settings.given(Key.METHOD).isPresent() || judge().equals(Optional.of(Judge.LEETCODE))) {
      return new Entry.Call(settings.get(Key.CLASS), settings.get(Key.METHOD));
    }
    boolean open =
        className.isEmpty() && interactor().isEmpty() && judge().isEmpty() && !isPackage();
    return open ? new Entry.Open() : new Entry.Stdin(className);
  }

  /** Those of a package. */
  public Optional<PackagePrograms> programs() {
    return format instanceof ProblemPackage own ? Optional.of(own.programs()) : Optional.empty();
  }

  public boolean isPackage() {
    return format instanceof ProblemPackage;
  }

  /** The judge's Java release, if it is known. */
  public Optional<Integer> javaRelease() {
    return settings
        .given(Key.JAVA_RELEASE)
        .map(Integer::valueOf)
        .or(() -> judge().map(judge -> judge.release));
  }

  /** How the fixture's answer is compared, unless a checker decides. */
  public Comparison comparison(Fixture fixture) {
    return comparison(
        format
            .comparison(fixture)
            .or(() -> judge().map(judge -> judge.comparison))
            .orElse(Comparison.EXACT));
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
    if (Meter.BLIND && jvm().isWeighed()) {
      notes.add("this judge counts the stack too, which the kit cannot see on this system");
    }
    if (lenient) fixtures(false, half -> notes.add("left out " + half.getMessage()));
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
    return fixtures(
        beyondLimits,
        half -> {
          if (!lenient) throw half;
        });
  }

  public void requireWholePairs() {
    fixtures(
        false,
        half -> {
          throw half;
        });
  }

  private List<Fixture> fixtures(boolean beyondLimits, Consumer<BadInput> half) {
    return format
        .fixtures(
            interactor().isPresent(),
            name -> beyondLimits || !name.startsWith(Fixture.BEYOND_LIMITS),
            half)
        .stream()
        .sorted(Comparator.comparing(Fixture::name, Fixture.NATURAL))
        .toList();
  }

  /** Where a new pair belongs. A jar cannot take one, so it goes to a folder of that name here. */
  public Shelf shelf() {
    Path own =
        path.getFileSystem() != FileSystems.getDefault()
            ? Path.of(Folders.name(path))
            : !path.equals(folder)
                ? path.resolveSibling("")
                : isPackage() ? folder.resolve("data/secret") : folder;
    return new Shelf(
        own,
        format instanceof Saved saved ? saved.prefix() : "stress-",
        isPackage() ? ".ans" : ".out",
        folder != null && !path.equals(folder));
  }

  /** The pair of this name, which may be in beyond-limits/. */
  public Fixture fixture(String name) {
    return fixtures(true).stream()
        .filter(fixture -> List.of(name, Fixture.BEYOND_LIMITS + name).contains(fixture.name()))
        .findFirst()
        .orElseThrow(() -> new BadInput(path, "found no " + name + ".in"));
  }

  /** The fixture as a program is to see it. Any copy lasts as long as the workspace. */
  public Fixture cleaned(Fixture fixture, Workspace workspace) {
    return fixture.cleaned(format.encoding(), workspace);
  }

  /** Whether the key compare is set, which says that only the one answer is right. */
  public boolean saysHowToCompare() {
    return settings.given(Key.COMPARE).isPresent();
  }
}
