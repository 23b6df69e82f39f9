package kit.problem;

import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import kit.base.BadInput;
import kit.base.Folders;
import kit.exec.Jvm;
import kit.exec.Limits;
import kit.exec.Workspace;
import kit.problem.Settings.Key;
import kit.problem.compare.Comparison;
import kit.problem.document.Samples;

/** All that a judge knows of a problem: its limits, how it enters a file, and how it decides. */
public final class Problem {
  /** A problem with the kit's defaults and no fixtures. */
  public static final Problem PLAIN =
      new Problem(
          Path.of(""),
          null,
          (interactive, wanted, half) -> List.of(),
          Pages.NONE,
          Settings.NONE,
          false);

  private final Path path;
  private final Path folder;
  private final Format format;
  private final Pages pages;

  /** What flags, keys and a package say, and that with what the page says. */
  private final Settings own;

  private final Settings settings;
  private final boolean lenient;

  /** The folder is null for a problem that shares one with others. */
  private Problem(
      Path path, Path folder, Format format, Pages pages, Settings own, boolean lenient) {
    this.lenient = lenient;
    this.path = path;
    this.folder = folder;
    this.format = format;
    this.pages = pages;
    this.own = own.over(format.stated());
    settings = this.own.over(pages.facts().settings());
  }

  /** A folder, a zip of one, or a statement. Its cases are not listed until they are asked for. */
  public static Problem open(Path path, Workspace workspace) {
    boolean zip = !Files.isDirectory(path) && Zip.isNamedSo(path);
    if (!zip && !Files.isDirectory(path)) {
      Path beside = path.getParent() == null ? Path.of(".") : path.getParent();
      return Folders.name(path).equals(Pages.TYPED) && holdsMore(ProblemFolder.at(beside))
          ? open(beside, workspace)
          : new Problem(path, null, new Owner(path), Pages.of(path), Settings.in(beside), false);
    }
    Path folder = zip ? new Zip(path).unpack(workspace) : path;
    if (zip) workspace.alias(folder, path.toString());
    ProblemFolder found = ProblemFolder.at(folder);
    Format format =
        ProblemPackage.in(found, workspace)
            .or(() -> AuthorsFolder.in(folder))
            .orElseGet(() -> new Pairs(folder));
    List<Path> documents =
        found.documents().stream()
            .filter(
                file ->
                    Folders.name(file).equals(Pages.TYPED)
                        || format instanceof Pairs && !Home.PROBLEMS.equals(path.getParent()))
            .toList();
    return new Problem(path, folder, format, Pages.among(documents), Settings.in(folder), false);
  }

  /** The same, but of a folder with many problems only this solution's own. */
  public static Problem open(Path path, Path solution, Workspace workspace) {
    if (!Folders.isSame(solution.resolveSibling(""), path)) return open(path, workspace);
    ProblemFolder shared = ProblemFolder.at(path);
    return shared.holdsMany() ? of(solution, shared) : open(path, workspace);
  }

  /** That of one solution, in a folder with many. */
  public static Problem of(Path solution, ProblemFolder shared) {
    Owner owner = new Owner(solution);
    Pages pages = Pages.among(shared.documents().stream().filter(owner::owns).toList());
    return new Problem(solution, null, owner, pages, Settings.in(shared.path()), false);
  }

  /** Whether there is more of the problem beside its statement.txt. */
  private static boolean holdsMore(ProblemFolder folder) {
    return folder.hasCases() || folder.top().has(Role.PAGE);
  }

  /** With settings that override its own. */
  public Problem with(Settings flags) {
    return new Problem(path, folder, format, pages, flags.over(own), lenient);
  }

  /** With half a pair left out and noted, where it would be an error. */
  public Problem lenient() {
    return new Problem(path, folder, format, pages, own, true);
  }

  /** As the user has named it. */
  public Path path() {
    return path;
  }

  public Allowance allowance() {
    return new Allowance(settings, format);
  }

  public Optional<Judge> judge() {
    return allowance().judge();
  }

  public Limits limits() {
    return allowance().limits();
  }

  public Jvm jvm() {
    return judge().map(judge -> judge.jvm).orElse(Jvm.USUAL);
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
    Comparison usual =
        comparison(
            format
                .comparison(fixture)
                .or(() -> judge().map(judge -> judge.comparison))
                .orElse(Comparison.EXACT));
    return pages.eased(usual, fixture);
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
        .or(() -> own.compares() ? Optional.empty() : format.checker());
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
    notes.addAll(pages.notes(own));
    notes.addAll(allowance().notes());
    if (lenient) fixtures(false, half -> notes.add("left out " + half.getMessage()));
    if (folder != null && checker().isEmpty() && !own.compares()) {
      ProblemFolder.at(folder)
          .checkers()
          .forEach(name -> notes.add(name + " is not applied without --checker"));
    }
    return notes;
  }

  public Optional<Statement> statement() {
    return pages.main();
  }

  /** Those on its page, for a program. Where it has pairs, those are its only cases. */
  public List<Fixture> samples() {
    if (fixtures(false).stream().anyMatch(fixture -> !fixture.isMadeUp())) return List.of();
    if (pages.facts().interactive() && interactor().isEmpty()) return List.of();
    return pages.samples();
  }

  /** The error for a problem that has no cases. */
  public BadInput lacksCases(boolean program) {
    requireWholePairs();
    return pages.lackOfCases(path, program, folder != null);
  }

  /** Whether it has anything to judge a solution by, or something that was meant for that. */
  public boolean isBare() {
    return pages.all().isEmpty() && pages.trouble().isEmpty() && fixtures(false).isEmpty();
  }

  /** How much of the fixture's answer was seen, if it is from a page. */
  public Optional<Samples.Fidelity> fidelity(Fixture fixture) {
    return pages.fidelity(fixture);
  }

  /** Whether the page allows several answers, and no key says otherwise. */
  public boolean allowsSeveralAnswers() {
    return pages.facts().severalAnswers()
        && !saysHowToCompare()
        && !isPackage()
        && own.given(Key.ANY_ORDER).isEmpty();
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
    new Problem(path, folder, format, pages, own, false).fixtures(false);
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
  public CaseSaver caseSaver() {
    Path own =
        path.getFileSystem() != FileSystems.getDefault()
            ? Path.of(Folders.name(path))
            : !path.equals(folder)
                ? path.resolveSibling("")
                : isPackage() ? folder.resolve("data/secret") : folder;
    return new CaseSaver(
        own,
        format instanceof Owner owner ? owner.prefix() : "stress-",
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

  /** A statement and nothing else, whatever lies beside it. */
  public static Problem of(Path statement) {
    return new Problem(statement, null, PLAIN.format, Pages.of(statement), Settings.NONE, false);
  }
}
