package kit.judge.pack;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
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
  private final SourcePath path;
  private final Problem problem;
  private final boolean leetCode;

  /** The simple names of the classes in those files of the library that javac has read. */
  private final Set<String> seen = new HashSet<>();

  Packer(Outline solution, SourcePath path, Problem problem) {
    this.solution = solution;
    this.path = path;
    this.problem = problem;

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
    if (path.classesInReach().stream().allMatch(this::isJudges)) return solution.source();
    try {
      // Plain javac has none of the classes that the judge adds.
      List<String> added = supplied().stream().map(Packer::className).toList();
      if (!added.isEmpty()) {
        path.fallBack(SourcePath.fullNames(solution, added), List.of(), this::isSupplied);
      }
      String implied = leetCode ? Environment.IMPORTS : "";
      Optional<Source> packed = Optional.empty();
      while (packed.isEmpty()) {
        packed =
            Analysis.of(
                solution,
                implied,
                path.sources(),
                supplied(),
                this::isJudges,
                analysis ->
                    mends(analysis) ? Optional.empty() : Optional.of(faithful(analysis, implied)));
      }
      return packed.get();
    } catch (CompileError e) {
      // What lies beside it may only happen to have the name of a class that it uses.
      if (compilesAlone()) return solution.source();
      throw e;
    }
  }

  /** Whether javac has found errors, and is now to be given other files for another try. */
  private boolean mends(Analysis analysis) {
    if (!analysis.hasErrors()) return false;
    List<Source> before = supplied();
    List<Source> read = analysis.units.stream().skip(1).map(Analysis.Unit::source).toList();
    read.forEach(file -> seen.addAll(file.outline().topClasses()));
    return path.fallBack(analysis.unresolved(), read, this::isSupplied)
        || !supplied().equals(before);
  }

  /** The classes that the judge adds, less those that the library stands in for. */
  private List<Source> supplied() {
    if (!leetCode) return List.of();
    Set<String> own = new HashSet<>(seen);
    path.files().forEach(file -> own.add(file.className()));
    return Environment.supplied(solution, text(problem)).stream()
        .filter(type -> !own.contains(className(type)))
        .toList();
  }

  private static String className(Source supplied) {
    return supplied.name().replace(".java", "");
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
          Analysis.of(alone, implied, Map.of(), supplied, name -> false, assembly::changedNames);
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

  private boolean isSupplied(String name) {
    return leetCode && Environment.isSupplied(SourcePath.simple(name));
  }

  /** A TreeNode in the user's project only stands in for LeetCode's. A Node may be their own. */
  private boolean isJudges(String name) {
    String simple = SourcePath.simple(name);
    return isSupplied(name) && (simple.matches("TreeNode|ListNode") || solution.offers(simple));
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
}
