package kit.problem;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import kit.base.Folders;

/** Tells from the top of a folder what it is, without opening a problem there. */
public record ProblemFolder(Path path, Scan top) {
  /** A file or a folder that is named so shows that there are cases. */
  private static final Pattern SIGN_OF_CASES =
      Pattern.compile(
          "problem\\.yaml|.*\\.(ans|in)|in(put)?|samples?|in(put)?[-_]?\\d+\\.txt|input\\.txt");

  public static ProblemFolder at(Path path) {
    return new ProblemFolder(path, Scan.top(path));
  }

  /** The files that a verdict on the problem at this path may depend on: no backups, no logs. */
  public static List<Path> filesOf(Path problem) {
    Set<Role> idle = Set.of(Role.TEXT, Role.SAVED_INPUT, Role.UNKNOWN);
    return Files.isDirectory(problem)
        ? Scan.whole(problem, path -> false).files(role -> !idle.contains(role))
        : Stream.concat(Stream.of(problem), new Owner(problem).files().stream()).toList();
  }

  public boolean isProblem() {
    return hasCases()
        || top.has(Role.SETTINGS, Role.STATEMENT)
        || top.has(Role.PAGE) && top.has(Role.JAVA);
  }

  /** Whether it has cases, or a folder that is named for them. A lone input is no sign of any. */
  boolean hasCases() {
    return top.items(Role.values()).stream()
        .map(Scan.Item::path)
        .filter(SIGN_OF_CASES.asMatchPredicate())
        .map(
            name -> name.replaceFirst("\\.in$", ".out").replaceFirst("^input\\.txt$", "output.txt"))
        .anyMatch(name -> Files.exists(path.resolve(name)));
  }

  /** Whether, within another problem's folder, it is more than a folder of that one's cases. */
  public boolean standsApart() {
    return isPackage() || top.has(Role.SETTINGS, Role.STATEMENT, Role.JAVA);
  }

  /** Whether it looks like an ICPC or Kattis package. */
  public boolean isPackage() {
    return Stream.of("problem.yaml", ProblemPackage.INI, ".timelimit")
            .map(path::resolve)
            .anyMatch(Files::exists)
        && Stream.of("data/sample", "data/secret").map(path::resolve).anyMatch(Files::isDirectory);
  }

  /** Whether it holds many problems, each a solution with cases or a page under its own name. */
  public boolean holdsMany() {
    List<Path> solutions = top.files(Role.JAVA);
    if (solutions.size() < 2) return false;
    List<Path> halves = top.files(Role.UNPAIRED).stream().filter(Owner::isHalf).toList();
    List<Path> others = Stream.concat(halves.stream(), documents().stream()).toList();
    List<Path> owners =
        solutions.stream()
            .filter(each -> others.stream().anyMatch(new Owner(each)::owns))
            .limit(2)
            .toList();
    if (owners.size() != 1) return owners.size() > 1;
    // One that is numbered, and has all the cases, leaves none for those with other numbers.
    Function<Path, String> number = each -> Folders.stem(each).replaceFirst("^\\D*(\\d*).*", "$1");
    return halves.stream().allMatch(new Owner(owners.get(0))::owns)
        && solutions.stream().map(number).filter(each -> !each.isEmpty()).distinct().count() > 1
        && !number.apply(owners.get(0)).isEmpty();
  }

  /** Those that could be its statement. */
  List<Path> documents() {
    return top.files(Role.STATEMENT, Role.PAGE, Role.TEXT).stream()
        .filter(Files::isRegularFile)
        .toList();
  }

  /** The names of the files that look like checkers. */
  Stream<String> checkers() {
    return top.items(Role.values()).stream()
        .map(Scan.Item::path)
        .filter(name -> name.matches("(?i)check(er)?\\.(cpp|cc|java|py)"));
  }
}
