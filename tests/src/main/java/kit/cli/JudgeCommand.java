package kit.cli;

import java.io.PrintWriter;
import java.util.List;
import java.util.Map;
import java.util.Stack;
import kit.Submissions;
import kit.check.Verdict;
import kit.exec.Workspace;
import kit.judge.Report;
import kit.problem.Fixture;
import kit.problem.Problem;
import kit.problem.Settings;
import kit.problem.Settings.Key;
import kit.source.Source;
import picocli.CommandLine.Command;
import picocli.CommandLine.IParameterPreprocessor;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;

@Command(
    name = "judge",
    sortOptions = false,
    description = {
      "Judge FILE on the fixtures of PROBLEM.",
      "A file with main reads stdin; one without is called as LeetCode calls it. The last line"
          + " starts with the verdict: AC, WA, PE, TLE, MLE, OLE, RE or CE. The options override"
          + " problem.properties. This is no sandbox: judge only code that you trust."
    })
final class JudgeCommand extends KitCommand {
  @Mixin private Attempt attempt;

  @Option(
      names = "--tolerance",
      arity = "0..1",
      fallbackValue = "1e-5",
      preprocessor = OptionalValue.class,
      paramLabel = "ERROR",
      description = "The absolute or relative error that fractions may have (alone: 1e-5).")
  private String tolerance;

  @Option(
      names = "--compare",
      paramLabel = "exact|tokens",
      description = "With tokens, white space does not count.")
  private String compare;

  @Option(
      names = "--any-order",
      arity = "0..1",
      fallbackValue = "true",
      preprocessor = OptionalValue.class,
      paramLabel = "outer",
      description = "Ignore the order of lists at every depth, or only of the outermost.")
  private String anyOrder;

  @Option(names = "--beyond-limits", description = "Include the fixtures in beyond-limits/.")
  private boolean beyondLimits;

  @Override
  boolean run(Workspace workspace, PrintWriter out) {
    Source source = attempt.source();
    Problem problem = attempt.problem();
    Settings settings =
        problem
            .settings()
            .with(Key.TOLERANCE, tolerance)
            .with(Key.COMPARE, compare)
            .with(Key.ANY_ORDER, anyOrder);
    List<Fixture> fixtures = beyondLimits ? problem.allFixtures() : problem.fixtures();
    Report report = new Report(out, fixtures);
    Submissions.compile(source, settings, workspace).judge(fixtures, report::add);
    return report.close() == Verdict.AC;
  }

  /** Keeps an option whose value is optional from taking FILE or PROBLEM for it. */
  static final class OptionalValue implements IParameterPreprocessor {
    @Override
    public boolean preprocess(
        Stack<String> args, CommandSpec command, ArgSpec option, Map<String, Object> info) {
      boolean detached = " ".equals(info.get("separator")) && !args.isEmpty();
      if (detached && !args.peek().matches("outer|\\d*\\.\\d+|[\\d.]+[eE]-\\d+|0")) {
        args.push(((OptionSpec) option).fallbackValue());
      }
      return false;
    }
  }
}
