package kit.leetcode;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import kit.base.BadInput;
import kit.base.Candidates;
import kit.base.Folders;
import kit.exec.Limits;
import kit.exec.Run;
import kit.exec.Tool;
import kit.exec.Workspace;
import kit.problem.Helper;
import kit.source.Classes;
import kit.source.CompileError;
import kit.source.Compiler;
import kit.source.Outline;
import kit.source.Source;

/**
 * A user's checker for LeetCode: static boolean check(the arguments..., result), maybe expected.
 */
final class CheckMethod {
  private static final Limits LIMITS = Tool.limits(Duration.ofSeconds(10));

  private final Path file;
  private final int parameters;
  private final Session session;

  private CheckMethod(Path file, Outline outline, String problemText, Workspace workspace) {
    this.file = file;
    Classes classes;
    try {
      classes = Environment.compile(outline, Compiler.LOCAL, problemText);
    } catch (CompileError e) {
      throw e.asBadInput(file);
    }
    List<Method> named =
        classes.load().stream()
            .flatMap(type -> Api.methods(type).stream())
            .filter(each -> each.getName().equals("check") && each.getReturnType() == boolean.class)
            .toList();
    named = Candidates.prefer(named, each -> Modifier.isStatic(each.getModifiers()));
    if (named.size() != 1) {
      throw new BadInput(
          file,
          "found "
              + named.size()
              + " methods, expected one static boolean check(the arguments..., result)");
    }
    Method method = named.get(0);
    parameters = method.getParameterCount();
    Plan plan =
        new Plan(
            Plan.Kind.METHOD, method.getDeclaringClass().getName(), method.toString(), Set.of());
    session = new Session(workspace.fill(classes::write), plan, LIMITS, 0, workspace);
  }

  /** Nothing if the helper is a program, to be called as any other checker is. */
  static Optional<CheckMethod> of(Helper helper, String problemText, Workspace workspace) {
    Path file = helper.programs().get(0);
    if (!file.toString().endsWith(".java")) return Optional.empty();
    Outline outline = new Outline(Source.read(file));
    boolean method =
        !outline.hasMain()
            || outline.source().text().matches("(?s).*static boolean check\\(.*")
                && !outline.members().contains("exit");
    return method
        ? Optional.of(new CheckMethod(file, outline, problemText, workspace))
        : Optional.empty();
  }

  synchronized boolean accepts(Case input, Literal expected, Literal result) {
    boolean both = parameters == input.values().size() + 2;
    Run run =
        session.call(input.and(both ? List.of(result, expected) : List.of(result)), LIMITS.time());
    if (run.finished()) return run.output().text().equals("true");
    String cause = run.notes().isEmpty() ? "" : ": " + run.notes().get(0).replace(Misfit.MARK, "");
    throw new BadInput(
        file, "the checker " + (run.ending().timedOut() ? "hangs" : "crashed") + cause);
  }

  @Override
  public String toString() {
    return "checked by the checker " + Folders.name(file);
  }
}
