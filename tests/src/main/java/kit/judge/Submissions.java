package kit.judge;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import kit.base.BadInput;
import kit.base.Data;
import kit.exec.Workspace;
import kit.exec.compile.CompileError;
import kit.exec.compile.Outline;
import kit.exec.compile.Source;
import kit.problem.Entry;
import kit.problem.Fixture;
import kit.problem.Problem;

/** Builds a file as a program or as a LeetCode solution, whichever it is. */
public final class Submissions {
  /** Lists, strings and names are how LeetCode writes a case, and not how a contest does. */
  private static final Pattern LITERALS = Pattern.compile("\\s*([\\[\"]|\\w+\\s*=)|.*\n[\\[\"]");

  private Submissions() {}

  public static Submission compile(Source source, Problem problem, Workspace workspace) {
    return compile(List.of(source), problem, Optional.empty(), workspace);
  }

  /**
   * As the judge takes it, which refuses a source that is too large. A doubt of that is a warning.
   */
  public static Submission checkingSize(
      List<Source> sources, Problem problem, Consumer<String> warnings, Workspace workspace) {
    problem.allowance().doubtsOf(sources).forEach(warnings);
    return compile(sources, problem, Optional.empty(), workspace);
  }

  /** As a program, whatever else it may be. */
  public static Submission program(Source source, Problem problem, Workspace workspace) {
    return new Submission(
        problem,
        List.of(source),
        Program.compile(List.of(new Outline(source)), problem, workspace),
        workspace);
  }

  /** The example is an input to go by, in place of the problem's first. */
  public static Submission compile(
      List<Source> sources, Problem problem, Optional<Data> example, Workspace workspace) {
    List<Outline> files = sources.stream().map(Outline::new).toList();
    Optional<Built> leetCode =
        files.size() > 1 ? Optional.empty() : leetCode(files.get(0), problem, example, workspace);
    return new Submission(
        problem,
        sources,
        leetCode.orElseGet(() -> Program.compile(files, problem, workspace)),
        workspace);
  }

  /**
   * The problem decides if it can. Else a file without main is a LeetCode solution, and so is one
   * whose main is only there for debugging: the cases then have that form, and fit it.
   */
  private static Optional<Built> leetCode(
      Outline file, Problem problem, Optional<Data> example, Workspace workspace) {
    Supplier<LeetCodeFile> solution = () -> new LeetCodeFile(file, problem, example, workspace);
    if (problem.entry() instanceof Entry.Stdin) return Optional.empty();
    if (!file.hasMain()) return Optional.of(solution.get());
    if (problem.entry() instanceof Entry.Call call) {
      boolean declared = call.method().isEmpty() || file.declaresMethod(call.method());
      return declared ? Optional.of(solution.get()) : Optional.empty();
    }
    Optional<Data> first =
        example.or(() -> problem.fixtures(false).stream().findFirst().map(Fixture::input));
    if (first.isEmpty() && problem.statement().isPresent()) {
      return problem.statement().get().isLeetCodes()
              || file.declaresClass("Solution")
                  && !file.readsStdin()
                  && !problem.statement().get().hasFormat()
          ? Optional.of(solution.get())
          : Optional.empty();
    }
    String start = first.map(Data::start).orElse("");
    boolean literals = LITERALS.matcher(start).lookingAt();
    boolean named =
        file.classes().stream()
            .map(name -> name.replaceAll(".*\\$", ""))
            .anyMatch(name -> name.matches("Solution|Codec") || start.contains('"' + name + '"'));
    if (!named || file.readsStdin() && !literals) return Optional.empty();
    try {
      return Optional.of(solution.get()).filter(LeetCodeFile::fitsTheCases).map(Built.class::cast);
    } catch (CompileError | BadInput e) {
      if (literals && !file.readsStdin()) throw e;
      return Optional.empty();
    }
  }
}
