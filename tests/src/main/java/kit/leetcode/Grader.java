package kit.leetcode;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import kit.base.BadInput;
import kit.base.Data;
import kit.check.AnyOrder;
import kit.check.Comparison;
import kit.check.Finding;
import kit.check.Tolerance;
import kit.check.Verdict;
import kit.exec.Ending;
import kit.exec.Run;
import kit.exec.Workspace;
import kit.judge.Referee;
import kit.judge.Submission;
import kit.problem.Fixture;
import kit.problem.Problem;

/** Decides on the outcome of one case. */
final class Grader {
  private static final Comparison LEETCODE =
      new Comparison(
          Comparison.Spacing.TOKENS, false, Optional.of(Tolerance.of("1e-5")), AnyOrder.NOWHERE);

  private final Problem problem;
  private final Wording wording;
  private final Answers answers;
  private final AnyOrder stated;
  private final Optional<CheckMethod> method;
  private final Referee referee;
  private final boolean random;

  /** Random tells whether the solution draws random numbers. */
  Grader(
      Problem problem,
      Api api,
      Wording wording,
      String problemText,
      boolean random,
      Workspace workspace) {
    this.problem = problem;
    this.wording = wording;
    this.random = random;
    stated = wording.anyOrder(api);
    answers =
        new Answers(
            problem.comparison(
                new Comparison(LEETCODE.spacing(), false, LEETCODE.tolerance(), stated)),
            api);
    method = problem.checker().flatMap(helper -> CheckMethod.of(helper, problemText, workspace));
    referee = new Referee(problem, workspace);
  }

  String describe() {
    if (method.isPresent()) return method.get().toString();
    if (problem.checker().isPresent()) return referee.describe(List.of());
    Comparison rules = answers.rules();
    boolean asStated = stated != AnyOrder.NOWHERE && stated == rules.anyOrder();
    return "comparing values"
        + (rules.ignoreCase() ? ", ignoring case" : "")
        + ", "
        + rules.tolerance().orElseThrow()
        + rules.anyOrder().clause()
        + (asStated ? ", as the statement allows" : "");
  }

  /** Throws if no verdict on the problem's answers could be trusted. */
  void requireJudgeable() {
    if (problem.checker().isEmpty()
        && wording.wantsRandomAnswers()
        && (random || answers.api() instanceof DesignCalls)) {
      throw new BadInput(
          problem.path(), "asks for random answers, which the kit cannot judge without --checker");
    }
  }

  /**
   * The finding for one case of a fixture.
   *
   * @param expected null to judge only how the run ended
   */
  Finding grade(Fixture fixture, Case input, Literal expected, Run run) {
    String first = run.notes().isEmpty() ? "" : run.notes().get(0);
    String where =
        fixture.input().name()
            + (input.number() > 0 || !fixture.input().name().matches(".*:\\d+")
                ? ", the case at line " + input.line()
                : "");
    if (run.ending() == Ending.CRASHED && first.startsWith(Misfit.MARK)) {
      throw new BadInput(where, first.substring(Misfit.MARK.length()));
    }
    Finding finding;
    if (run.ending() == Ending.CRASHED && first.startsWith(Driver.WRONG)) {
      finding = Finding.of(Verdict.WA, first.substring(Driver.WRONG.length()));
    } else {
      finding =
          run.finished() && expected != null
              ? check(fixture, input, expected, run.output())
              : Submission.ending(run, problem.limits());
      if (finding.accepted()) return finding;
      finding = finding.and(run.notes());
    }
    String heading =
        "case " + (input.number() + 1) + ", at line " + input.line() + ": " + input.show();
    boolean alone = input.number() == 0 && fixture.input().name().matches(".*:\\d+");
    return new Finding(finding.verdict(), input.number(), alone ? List.of() : List.of(heading))
        .and(finding.details());
  }

  private Finding check(Fixture fixture, Case input, Literal expected, Data output) {
    Literal result = Literal.of(output.text());
    if (method.isPresent()) {
      return method.get().accepts(input, expected, result)
          ? Finding.ACCEPTED
          : Finding.of(
              Verdict.WA,
              "the checker rejects " + result.show() + "; one right answer is " + expected.show());
    }
    if (problem.checker().isPresent()) {
      String values = input.values().stream().map(value -> value + "\n").collect(joining());
      return referee.check(
          new Fixture(fixture.name(), values, expected + "\n"), Data.of(result + "\n"));
    }
    try {
      List<String> difference = answers.difference(input, expected, result);
      return difference.isEmpty()
          ? Finding.ACCEPTED
          : new Finding(Verdict.WA, 0, difference).and(doubts());
    } catch (Misfit e) {
      throw new BadInput(fixture.answer().name(), e.getMessage());
    }
  }

  private List<String> doubts() {
    String how =
        "to check, pass --checker with a file that has static boolean check(the arguments...,"
            + " result)";
    if (wording.allowsSeveralAnswers()) {
      return List.of(
          "this may be right all the same, as the statement seems to allow several answers:", how);
    }
    return random && wording.statement().isEmpty()
        ? List.of("this may be right all the same, if the answers are to be random:", how)
        : List.of();
  }
}
