package kit.problem.leetcode;

import java.util.Optional;
import java.util.regex.Pattern;
import kit.base.Data;
import kit.exec.compile.Outline;
import kit.problem.Entry;
import kit.problem.Fixture;
import kit.problem.Problem;
import kit.problem.Statement;

/** How a judge enters a file. This is the one place that tells a program from a LeetCode file. */
public enum FileKind {
  /** By its main method, with the input on stdin. */
  PROGRAM,
  /** By calling a method. The file gets LeetCode's imports and classes. */
  LEETCODE,
  /**
   * It has a main that may be there only for debugging. It is a LeetCode file if the cases fit its
   * method.
   */
  EITHER;

  /** Lists, strings and names are how LeetCode writes a case, and not how a contest does. */
  private static final Pattern LITERALS = Pattern.compile("\\s*([\\[\"]|\\w+\\s*=)|.*\n[\\[\"]");

  /**
   * The problem decides if it can, and else the file and its cases. The example is an input to go
   * by, in place of the problem's first.
   */
  public static FileKind of(Outline file, Problem problem, Optional<Data> example) {
    if (problem.rules().entry() instanceof Entry.Stdin) return PROGRAM;
    if (!file.hasMain()) return LEETCODE;
    if (problem.rules().entry() instanceof Entry.Call call) {
      return call.method().isEmpty() || file.declaresMethod(call.method()) ? LEETCODE : PROGRAM;
    }
    Optional<Data> first = firstInput(problem, example);
    if (first.isEmpty() && problem.statement().isPresent()) {
      return byStatement(file, problem.statement().get());
    }
    String start = first.map(Data::start).orElse("");
    boolean named =
        file.classes().stream()
            .map(name -> name.replaceAll(".*\\$", ""))
            .anyMatch(name -> name.matches("Solution|Codec") || start.contains('"' + name + '"'));
    return named && (!file.readsStdin() || hasLiterals(problem, example)) ? EITHER : PROGRAM;
  }

  private static FileKind byStatement(Outline file, Statement statement) {
    boolean byFile = file.declaresClass("Solution") && !file.readsStdin() && !statement.hasFormat();
    return statement.isLeetCodes() || byFile ? LEETCODE : PROGRAM;
  }

  /** Whether the first input is written as LeetCode writes one. */
  public static boolean hasLiterals(Problem problem, Optional<Data> example) {
    return LITERALS.matcher(firstInput(problem, example).map(Data::start).orElse("")).lookingAt();
  }

  private static Optional<Data> firstInput(Problem problem, Optional<Data> example) {
    return example.or(
        () -> problem.cases().inFiles(false).stream().findFirst().map(Fixture::input));
  }
}
