package kit.judge.pack;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;
import kit.base.BadInput;
import kit.exec.compile.Outline;
import kit.exec.compile.Source;

/**
 * The files that javac is offered for a solution. As with {@code -sourcepath}, the class a.B is in
 * the file a/B.java of the first folder that has one. Any other file is only a fallback, for a name
 * that javac could not resolve.
 */
final class SourcePath {
  private final Outline solution;
  private final List<Path> roots;
  private final List<List<Path>> tiers;
  private final Map<String, List<Path>> packages = new HashMap<>();

  /** By the full name of the class that each is offered for. */
  private final Map<String, LibraryFile> offered = new TreeMap<>();

  /** The first root is the solution's folder. The tiers are the fallbacks, the nearest first. */
  SourcePath(Outline solution, List<Path> roots, List<List<Path>> tiers) {
    this.solution = solution;
    this.roots = roots;
    this.tiers = tiers;
    offerWhatIsNamedBy(solution);
  }

  static String packageOf(String className) {
    return className.substring(0, Math.max(0, className.lastIndexOf('.')));
  }

  static String simple(String className) {
    return className.substring(className.lastIndexOf('.') + 1);
  }

  /** The full names that a file's dotted names, and these simple names in it, may stand for. */
  static Set<String> fullNames(Outline user, Collection<String> simpleNames) {
    Set<String> names = new TreeSet<>(user.dotted());
    simpleNames.forEach(name -> names.add(user.qualified(name)));
    for (String imported : user.dotted()) {
      if (imported.endsWith(".*")) {
        simpleNames.forEach(name -> names.add(imported.replace("*", name)));
      }
    }
    return names;
  }

  Collection<LibraryFile> files() {
    return offered.values();
  }

  /** Those on offer, by their classes. */
  Map<String, Source> sources() {
    Map<String, Source> sources = new TreeMap<>();
    offered.forEach(
        (name, file) -> sources.put(name, new Source(name(file), file.outline().source().text())));
    return sources;
  }

  /** The classes on offer, and those that the solution may mean and that have a fallback. */
  List<String> classesInReach() {
    Stream<String> further =
        fullNames(solution, solution.names()).stream()
            .filter(name -> !solution.declaresClass(name) && !fallbacks(name).isEmpty());
    return Stream.concat(offered.keySet().stream(), further).toList();
  }

  /**
   * Offers a file for each of these classes that has none: one that javac has read and that holds
   * it as a helper, or else one at any depth. Returns whether there is anything new.
   *
   * @param alike tells the classes of which any copy will do
   */
  boolean fallBack(Set<String> unresolved, List<Source> read, Predicate<String> alike) {
    int before = offered.size();
    List<LibraryFile> open =
        files().stream()
            .filter(file -> read.stream().anyMatch(source -> source.name().equals(name(file))))
            .toList();
    for (String name : unresolved) {
      if (offered.containsKey(name)) continue;
      open.stream()
          .filter(file -> file.declares(name))
          .findFirst()
          .ifPresent(file -> offer(name, file));
      List<LibraryFile> found = offered.containsKey(name) ? List.of() : fallbacks(name);
      if (found.size() > 1 && !alike.test(name)) {
        throw new BadInput(
            name(found.get(0)),
            "found the class " + name + " here and in " + name(found.get(1)) + ", expected one");
      }
      if (!found.isEmpty()) offer(name, found.get(0));
    }
    return offered.size() > before;
  }

  private void offer(String name, LibraryFile file) {
    if (offered.putIfAbsent(name, file) == null) offerWhatIsNamedBy(file.outline());
  }

  /** A variable B is no reason to read B.java, but only javac can tell it from a class. */
  private void offerWhatIsNamedBy(Outline user) {
    for (String name : fullNames(user, user.names())) {
      String where = packageOf(name);
      // A package that is imported whole must exist, and any one of its classes shows that.
      packages.computeIfAbsent(where, this::filesOfPackage).stream()
          .filter(path -> name.endsWith(".*") || isNamedAfter(path, name))
          .flatMap(path -> usable(path).stream())
          .filter(file -> file.outline().packageName().equals(where))
          .findFirst()
          .ifPresent(file -> offer(file.qualifiedName(), file));
    }
  }

  private List<Path> filesOfPackage(String name) {
    try {
      return roots.stream()
          .flatMap(root -> Library.java(root.resolve(name.replace('.', '/')), 1).stream())
          .toList();
    } catch (InvalidPathException noFolderHasThatName) {
      return List.of();
    }
  }

  /** The files of the class in the nearest tier that has any. */
  private List<LibraryFile> fallbacks(String name) {
    return tiers.stream()
        .map(
            tier ->
                tier.stream()
                    .filter(path -> isNamedAfter(path, name))
                    .flatMap(path -> usable(path).stream())
                    .filter(
                        file ->
                            file.declares(name)
                                && file.path.endsWith(name.replace('.', '/') + ".java"))
                    .toList())
        .filter(files -> !files.isEmpty())
        .findFirst()
        .orElse(List.of());
  }

  private static boolean isNamedAfter(Path file, String className) {
    return file.getFileName().toString().equals(simple(className) + ".java");
  }

  /** Nothing if it lacks the class of its name, or is a solution to the same problem. */
  private Optional<LibraryFile> usable(Path path) {
    return LibraryFile.of(path)
        .filter(file -> file.declares(file.qualifiedName()))
        .filter(
            file ->
                solution.topClasses().stream().map(solution::qualified).noneMatch(file::declares));
  }

  private String name(LibraryFile file) {
    Path folder = roots.get(0);
    boolean near = folder.getRoot().equals(file.path.getRoot());
    return (near ? folder.relativize(file.path) : file.path).toString().replace('\\', '/');
  }
}
