package kit.judge.archive;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import kit.base.BadInput;
import kit.base.Folders;
import kit.problem.Fixture;
import kit.problem.ProblemFolder;
import kit.problem.Role;
import kit.problem.Zip;

/** The problems in a tree of folders, and all of its files. */
final class FolderTree {
  /** The folders that the package format gives a meaning. All in them is the package's own. */
  private static final String PACKAGE_PART =
      "data|submissions|generators|attachments|include|solution|\\w*(statement|validator|visualizer)s?";

  /** What a package has in data/ to judge a solution on, or to test its validators with. */
  private static final String PACKAGE_DATA =
      "(?s)(sample|secret)/.+\\.(in|ans)|(invalid_\\w+|valid_output)/.+";

  private static final String FOLDER_OF_CASES = "(?i)(in|out)(puts?)?|samples?|tests?";

  /** In the order of their names. A solution with no cases counts, and so does a zip. */
  final List<Path> problems;

  /** What would be problems outside a library or a package, and may be mere code in there. */
  final List<Path> doubtful = new ArrayList<>();

  /** Without those that a package gives a meaning. */
  final List<Path> files = new ArrayList<>();

  private final Set<Path> unsolved = new HashSet<>();

  private final Optional<Path> template;
  private final List<Path> library;

  FolderTree(Path top, Optional<Path> template, List<Path> library) {
    this.template = template;
    this.library = library;
    problems = under(top, List.of());
  }

  /** Links are followed, but none that leads back to a folder above. */
  private List<Path> under(Path path, List<Path> above) {
    if (!Files.isDirectory(path)) {
      files.add(path);
      return Zip.isNamedSo(path) || !Files.exists(path) ? List.of(path) : List.of();
    }
    if (above.contains(real(path))) return List.of();
    List<Path> way = Stream.concat(above.stream(), Stream.of(real(path))).toList();
    ProblemFolder folder = ProblemFolder.at(path);
    boolean isPackage = folder.isPackage();
    List<Path> entries = new ArrayList<>(Folders.entries(path));
    entries.removeIf(entry -> isPackage && Folders.name(entry).matches(PACKAGE_PART));
    entries.sort(Comparator.comparing(Folders::name, Fixture.NATURAL));
    List<Path> below = new ArrayList<>();
    for (Path entry : entries) {
      boolean aside = isPackage || library.stream().anyMatch(each -> Folders.isSame(each, entry));
      (aside ? doubtful : below).addAll(under(entry, way));
    }
    if (!isPackage) return withOwn(folder, below);
    addSpareData(path.resolve("data"), way);
    return List.of(path);
  }

  private void addSpareData(Path data, List<Path> above) {
    int before = files.size();
    under(data, above);
    files
        .subList(before, files.size())
        .removeIf(
            file -> data.relativize(file).toString().replace('\\', '/').matches(PACKAGE_DATA));
  }

  /** A folder with no solution speaks for no folders in it but those that are named for cases. */
  boolean mayOwn(Path problem, Path below) {
    if (!unsolved.contains(problem)) return true;
    Path entry = problem.resolve(problem.relativize(below).getName(0));
    return !Files.isDirectory(entry) || Folders.name(entry).matches(FOLDER_OF_CASES);
  }

  private List<Path> withOwn(ProblemFolder folder, List<Path> below) {
    boolean solved =
        folder.top().files(Role.JAVA).stream()
            .anyMatch(file -> template.filter(each -> Folders.isSame(each, file)).isEmpty());
    if (!solved) unsolved.add(folder.path());
    // Any others are only folders of this one's cases.
    List<Path> apart =
        below.stream()
            .filter(
                each ->
                    !Files.isDirectory(each)
                        || ProblemFolder.at(each).standsApart()
                        || !mayOwn(folder.path(), each))
            .toList();
    boolean own = folder.isProblem() || solved && apart.stream().noneMatch(Files::isDirectory);
    return own ? Stream.concat(Stream.of(folder.path()), apart.stream()).toList() : below;
  }

  private static Path real(Path folder) {
    try {
      return folder.toRealPath();
    } catch (IOException e) {
      throw BadInput.unreadable(folder, e);
    }
  }
}
