package kit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import kit.base.BadInput;
import kit.base.Data;
import kit.base.Text;
import kit.exec.Workspace;
import kit.judge.Program;
import kit.judge.Submission;
import kit.leetcode.Solution;
import kit.problem.Entry;
import kit.problem.Fixture;
import kit.problem.Problem;
import kit.source.CompileError;
import kit.source.Outline;
import kit.source.Source;

/** Decides whether a file is a program or a LeetCode solution. */
public final class Submissions {
  private static final Pattern READS_STDIN =
      Pattern.compile(
          "System\\s*\\.\\s*(in|console)\\b|FileDescriptor\\s*\\.\\s*in\\b|\\breadln\\b|/dev/stdin");

  /** Lists, strings and names are how LeetCode writes a case, and not how a contest does. */
  private static final Pattern LITERALS = Pattern.compile("\\s*([\\[\"]|\\w+\\s*=)|.*\n[\\[\"]");

  private Submissions() {}

  public static Submission compile(Source source, Problem problem, Workspace workspace) {
    return compile(List.of(source), problem, Optional.empty(), workspace);
  }

  /**
   * The problem decides if it can. Else a file without main is a LeetCode solution, and so is one
   * whose main is only there for debugging.
   *
   * @param example an input to go by, in place of the problem's first
   */
  public static Submission compile(
      List<Source> sources, Problem problem, Optional<Data> example, Workspace workspace) {
    List<Outline> files = sources.stream().map(Outline::new).toList();
    Outline file = files.get(0);
    boolean program = files.size() > 1 || problem.entry() instanceof Entry.Stdin;
    if (problem.entry() instanceof Entry.Call call) {
      program |= file.hasMain() && !file.declaresMethod(call.method());
    }
    if (program) return new Program(files, problem, workspace);
    if (!file.hasMain() || problem.entry() instanceof Entry.Call) {
      return new Solution(file, problem, example, workspace);
    }
    return debugged(file, problem, example, workspace)
        .orElseGet(() -> new Program(files, problem, workspace));
  }

  /** A file with main as a LeetCode solution, if the cases have that form and fit it. */
  private static Optional<Submission> debugged(
      Outline file, Problem problem, Optional<Data> example, Workspace workspace) {
    Optional<Data> first =
        example.or(() -> problem.fixtures(false).stream().findFirst().map(Fixture::input));
    if (first.isEmpty() && problem.statement().isPresent()) {
      return Optional.of(new Solution(file, problem, example, workspace));
    }
    String start =
        first.map(input -> Text.clean(new String(input.bytes(0, 1000), UTF_8))).orElse("");
    boolean literals = LITERALS.matcher(start).lookingAt();
    boolean named =
        file.classes().stream()
            .anyMatch(
                name ->
                    name.matches("(.*\\$)?(Solution|Codec)")
                        || start.contains('"' + name.replaceAll(".*\\$", "") + '"'));
    boolean reads = READS_STDIN.matcher(file.source().text()).find();
    if (!named || reads && !literals) return Optional.empty();
    try {
      return Optional.of(new Solution(file, problem, example, workspace))
          .filter(Solution::fitsTheCases)
          .map(Submission.class::cast);
    } catch (CompileError | BadInput e) {
      if (literals && !reads) throw e;
      return Optional.empty();
    }
  }
}
