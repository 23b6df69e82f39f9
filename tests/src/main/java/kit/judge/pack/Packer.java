package kit.judge.pack;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kit.base.BadInput;
import kit.exec.compile.Classes;
import kit.exec.compile.CompileError;
import kit.exec.compile.Compiler;
import kit.exec.compile.Outline;
import kit.exec.compile.Source;
import kit.problem.Problem;
import kit.problem.Statement;
import kit.problem.leetcode.FileKind;
import kit.problem.leetcode.statement.Environment;

/** Makes one file of a solution and the library's files that it names. */
public final class Packer {
  private final Outline solution;
  private final Path folder;
  private final List<List<LibraryFile>> tiers;
  private final Problem problem;
  private final boolean leetCode;

  /** The tiers are the places to look in, the nearest first. */
  Packer(Outline solution, Path file, List<List<LibraryFile>> tiers, Problem problem) {
    this.solution = solution;
    this.tiers = tiers;
    this.problem = problem;
    folder = file.toAbsolutePath().normalize().getParent();
    leetCode = FileKind.of(solution, problem, Optional.empty()) != FileKind.PROGRAM;
  }

  /** Compiles a LeetCode file with nothing else but what its judge supplies. */
  public static Classes compileAsLeetCode(Outline file, Problem problem) {
    return Environment.compile(
        file, problem.rules().javaRelease().orElse(Compiler.LOCAL), text(problem));
  }

  private static String text(Problem problem) {
    return problem.statement().map(Statement::text).orElse("");
  }

  Source pack() {
    Map<String, LibraryFile> named = named(solution);
    List<String> wanted = named.keySet().stream().filter(name -> !isJudges(name)).toList();
    if (wanted.isEmpty() || wanted.stream().allMatch(this::hasNamesake) && compilesAlone()) {
      return solution.source();
    }
    String implied = leetCode ? Environment.IMPORTS : "";
    List<LibraryFile> candidates = withAllThatTheyName(named.values());
    List<Source> given =
        new ArrayList<>(List.of(solution.edited(implied, UnaryOperator.identity())));
    given.addAll(supplied(candidates));
    List<LibraryFile> files = SourcePath.read(given, candidates);
    List<Source> library =
        files.stream().map(file -> new Source(name(file), file.outline().source().text())).toList();
    return Analysis.of(
        solution,
        implied,
        library,
        supplied(files),
        this::isJudges,
        analysis -> faithful(analysis, implied));
  }

  private List<LibraryFile> withAllThatTheyName(Collection<LibraryFile> first) {
    List<LibraryFile> files = new ArrayList<>(first);
    for (int i = 0; i < files.size(); i++) {
      named(files.get(i).outline()).values().stream()
          .filter(file -> !files.contains(file))
          .forEachOrdered(files::add);
    }
    files.sort(Comparator.comparing(this::name));
    return files;
  }

  /** The classes that the judge adds, less those that these files stand in for. */
  private List<Source> supplied(List<LibraryFile> files) {
    if (!leetCode) return List.of();
    List<String> own =
        files.stream().flatMap(file -> file.outline().topClasses().stream()).toList();
    return Environment.supplied(solution, text(problem)).stream()
        .filter(type -> !own.contains(type.name().replace(".java", "")))
        .toList();
  }

  /**
   * Packs, and checks that each name means what it did. One that does not gets more care in another
   * try.
   */
  private Source faithful(Analysis analysis, String implied) {
    Reach reach = new Reach(analysis);
    Set<String> troubled = new TreeSet<>();
    while (true) {
      Assembly assembly = new Assembly(analysis, reach, troubled);
      Source packed = assembly.source();
      if (packed == solution.source()) return packed;
      Outline alone = packed.outline();
      List<Source> supplied = leetCode ? Environment.supplied(alone, text(problem)) : List.of();
      Set<String> changed =
          Analysis.of(alone, implied, List.of(), supplied, name -> false, assembly::changedNames);
      if (changed.isEmpty()) return packed;
      if (!troubled.addAll(changed)) {
        throw new BadInput(
            packed.name(),
            "cannot be packed, as "
                + String.join(" and ", changed)
                + " would mean something else in one file: rename that in the library, or make it"
                + " private or public");
      }
    }
  }

  private String name(LibraryFile file) {
    boolean near = folder.getRoot().equals(file.path.getRoot());
    return (near ? folder.relativize(file.path) : file.path).toString().replace('\\', '/');
  }

  /** A TreeNode in the user's project only stands in for LeetCode's. A Node may be their own. */
  private boolean isJudges(String name) {
    String simple = simple(name);
    return leetCode
        && Environment.isSupplied(simple)
        && (simple.matches("TreeNode|ListNode") || solution.offers(simple));
  }

  /** Whether the name would mean something with no library too. */
  private boolean hasNamesake(String name) {
    return leetCode && name.equals("Pair")
        || Stream.concat(
                solution.dotted().stream(),
                Stream.of((leetCode ? Environment.IMPORTS : "").split("import |;")))
            .filter(imported -> imported.endsWith(".*"))
            .map(imported -> imported.replace("*", name))
            .anyMatch(Packer::isInJdk)
        || isInJdk("java.lang." + name);
  }

  private static boolean isInJdk(String name) {
    return ClassLoader.getPlatformClassLoader().getResource(name.replace('.', '/') + ".class")
        != null;
  }

  private boolean compilesAlone() {
    try {
      if (leetCode) {
        compileAsLeetCode(solution, problem);
      } else {
        Compiler.compile(
            List.of(solution.source()), problem.rules().javaRelease().orElse(Compiler.LOCAL));
      }
      return true;
    } catch (CompileError | BadInput e) {
      return false;
    }
  }

  /** The library's classes that a file may mean, with their files. The compiler decides later. */
  private Map<String, LibraryFile> named(Outline user) {
    Set<String> words = new HashSet<>(user.names());
    user.dotted().forEach(name -> words.add(name.substring(name.lastIndexOf('.') + 1)));
    Map<String, LibraryFile> found = new TreeMap<>();
    for (List<LibraryFile> tier : tiers) {
      tier.stream()
          .filter(file -> words.contains(file.className()) && means(user, file))
          .collect(
              Collectors.groupingBy(LibraryFile::qualifiedName, TreeMap::new, Collectors.toList()))
          .forEach((name, files) -> found.computeIfAbsent(name, unused -> one(name, files)));
    }
    return found;
  }

  private boolean means(Outline user, LibraryFile file) {
    String name = file.className();
    boolean plainly = user.names().contains(name) && !user.declaresClass(name);
    if (!plainly && user.dotted().stream().noneMatch(each -> each.endsWith("." + name))) {
      return false;
    }
    Outline other = file.outline();
    // Another solution to the same problem is no library.
    boolean rival =
        other.packageName().equals(solution.packageName())
            && !Collections.disjoint(other.topClasses(), solution.topClasses());
    boolean visible =
        other.packageName().equals(user.packageName())
            || user.dotted().contains(other.packageName() + ".*");
    return !rival
        && SourcePath.finds(file)
        && (plainly && visible || user.dotted().contains(other.qualified(name)));
  }

  private LibraryFile one(String name, List<LibraryFile> files) {
    if (files.size() == 1 || isJudges(name) || hasNamesake(name)) return files.get(0);
    throw new BadInput(
        name(files.get(0)),
        "found the class " + name + " here and in " + name(files.get(1)) + ", expected one");
  }

  private static String simple(String name) {
    return name.substring(name.lastIndexOf('.') + 1);
  }
}
