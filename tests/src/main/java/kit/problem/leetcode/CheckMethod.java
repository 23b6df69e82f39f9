package kit.problem.leetcode;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import kit.base.BadInput;
import kit.base.Candidates;
import kit.base.Data;
import kit.base.Folders;
import kit.exec.Run;
import kit.exec.Workspace;
import kit.exec.compile.Classes;
import kit.exec.compile.CompileError;
import kit.exec.compile.Compiler;
import kit.exec.compile.Outline;
import kit.exec.compile.Source;
import kit.exec.run.UserMethod;
import kit.problem.Helper;
import kit.problem.compare.Checker;
import kit.problem.compare.Finding;
import kit.problem.compare.Verdict;
import kit.problem.leetcode.child.LiteralCaller;
import kit.problem.leetcode.convention.Api;
import kit.problem.leetcode.convention.Case;
import kit.problem.leetcode.literal.Literal;
import kit.problem.leetcode.statement.Environment;

/**
 * A user's checker for LeetCode: static boolean check(the arguments..., result), maybe expected.
 */
public final class CheckMethod implements Checker {

  private final Path file;
  private final int parameters;
  private final Api api;
  private final UserMethod check;

  private CheckMethod(
      Path file, Outline outline, Api api, String problemText, Workspace workspace) {
    this.file = file;
    this.api = api;
    Classes classes;
    try {
      classes = Environment.compile(outline, Compiler.LOCAL, problemText);
    } catch (CompileError e) {
      throw e.asBadInput(file);
    }
    List<Method> named =
        UserMethod.find(classes, "check", boolean.class).stream()
            .filter(each -> !Modifier.isPrivate(each.getModifiers()))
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
    check = new UserMethod(classes, method, LiteralCaller.class, false, workspace);
  }

  /** Nothing if the helper is a program, to be called as any other checker is. */
  public static Optional<CheckMethod> of(
      Helper helper, Api api, String problemText, Workspace workspace) {
    Path file = helper.programs().get(0);
    if (!file.toString().endsWith(".java")) return Optional.empty();
    Outline outline = Source.read(file).outline();
    boolean method =
        !outline.hasMain()
            || outline.declaresMethod("static boolean check")
                && !outline.members().contains("exit");
    return method
        ? Optional.of(new CheckMethod(file, outline, api, problemText, workspace))
        : Optional.empty();
  }

  @Override
  public Finding check(Data input, Data answer, Data output) {
    Case given = Case.all(input, api).get(0);
    Literal result = Literal.of(output.text());
    boolean compares = parameters == given.values().size() + 2;
    if (compares && answer.size() == 0) {
      throw new BadInput(file, "the checker takes an expected result, and there is none");
    }
    Case asked = given.and(compares ? List.of(result, Literal.of(answer.text())) : List.of(result));
    Run run = check.call(LiteralCaller.request(asked));
    if (run.finished() && run.thrown().isEmpty()) {
      return run.output().text().equals("true")
          ? Finding.ACCEPTED
          : Finding.of(
              Verdict.WA,
              "the checker rejects "
                  + result.show()
                  + (answer.size() == 0
                      ? ""
                      : "; one right answer is " + Literal.of(answer.text()).show()));
    }
    throw new BadInput(
        file, "the checker " + (run.ending().timedOut() ? "hangs" : "crashed") + cause(run));
  }

  private static String cause(Run run) {
    if (run.finished()) return ": " + run.thrown() + " in another thread";
    List<String> notes = run.notes();
    if (notes.isEmpty()) return "";
    boolean heading = notes.size() > 1 && notes.get(0).endsWith(":");
    return ": " + notes.get(0) + (heading ? " " + notes.get(notes.size() - 1).strip() : "");
  }

  @Override
  public String toString() {
    return "checked by the checker " + Folders.name(file);
  }
}
