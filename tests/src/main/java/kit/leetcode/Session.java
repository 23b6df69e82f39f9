package kit.leetcode;

import static java.util.stream.Collectors.joining;

import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import kit.base.Text;
import kit.check.Finding;
import kit.check.Verdict;
import kit.exec.Run;
import kit.exec.Runner;
import kit.exec.Workspace;
import kit.problem.Settings;

/** Runs cases through the {@link Driver}, each batch in one new JVM, and grades their outcomes. */
final class Session {
  /** A case with what became of it. */
  record Graded(Case input, Finding finding, Duration time) {}

  private record Transcript(List<Outcome> outcomes, Run run) {}

  /** The driver times each case. The JVM's own limit only guards against a driver that hangs. */
  private static final Duration START_UP = Duration.ofSeconds(20);

  private final Api api;
  private final Settings settings;
  private final Workspace workspace;
  private final Runner runner;

  Session(Api api, Path classes, Settings settings, Workspace workspace) {
    this.api = api;
    this.settings = settings;
    this.workspace = workspace;
    String classPath =
        Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
            .map(entry -> File.pathSeparator + Path.of(entry).toAbsolutePath())
            .collect(joining("", classes.toString(), ""));
    runner = new Runner(workspace, settings, classPath, Driver.class.getName());
  }

  /** Grades the cases in order, up to and including any that ends the JVM. */
  List<Graded> grade(List<Case> cases) {
    Transcript transcript = run(cases, List.of());
    List<Graded> graded = new ArrayList<>();
    Duration spent = Duration.ZERO;
    for (Outcome outcome : transcript.outcomes()) {
      Case input = cases.get(graded.size());
      Duration time = Duration.ofNanos(outcome.nanos());
      graded.add(new Graded(input, describe(input, check(input, outcome)), time));
      if (outcome.verdict() == Verdict.TLE) return graded;
      spent = spent.plus(time);
    }
    if (graded.size() < cases.size()) {
      Case input = cases.get(graded.size());
      Run run = transcript.run();
      Finding ending =
          run.ending().accepted() ? Finding.of(Verdict.RE, "called System.exit") : run.ending();
      graded.add(
          new Graded(input, describe(input, ending.and(run.stderr())), run.time().minus(spent)));
    }
    return graded;
  }

  /** The static fields of the classes that are no longer as they began, after these cases. */
  List<String> changedFields(List<Case> cases, List<String> classes) {
    List<Outcome> outcomes = run(cases, classes).outcomes();
    return outcomes.size() > cases.size() ? outcomes.get(cases.size()).details() : List.of();
  }

  private Transcript run(List<Case> cases, List<String> watched) {
    Path stdin = workspace.write(cases.stream().map(c -> c.arguments() + "\n").collect(joining()));
    Path file = workspace.write("");
    Duration limit = settings.timeLimit();
    List<String> arguments =
        new ArrayList<>(
            List.of(file.toString(), api.type().getName(), api.id(), "" + limit.toMillis()));
    arguments.addAll(watched);
    Run run = runner.run(stdin, limit.multipliedBy(cases.size()).plus(START_UP), arguments);
    String text = workspace.read(file);
    List<Outcome> outcomes =
        text.substring(0, text.lastIndexOf('\n') + 1) // a JVM may end in the middle of a line
            .lines()
            .map(line -> Literals.GSON.fromJson(line, Outcome.class))
            .toList();
    return new Transcript(outcomes, run);
  }

  private Finding check(Case input, Outcome outcome) {
    if (outcome.verdict() == Verdict.TLE) return Runner.timedOut(settings).and(outcome.details());
    if (outcome.verdict() != Verdict.AC) {
      return Finding.of(outcome.verdict()).and(outcome.details());
    }
    JsonElement actual = JsonParser.parseString(outcome.value());
    if (new Answers(settings, api.isDesign()).agree(input.expected(), actual)) {
      return Finding.ACCEPTED;
    }
    String expected = input.expected().toString();
    int at = Arrays.mismatch(expected.toCharArray(), outcome.value().toCharArray());
    String detail =
        "expected " + Text.show(expected, at) + ", got " + Text.show(outcome.value(), at);
    return Finding.of(Verdict.WA, detail).and(outcome.details());
  }

  private static Finding describe(Case input, Finding finding) {
    if (finding.accepted()) return finding;
    String arguments = input.arguments().stream().map(JsonElement::toString).collect(joining(" "));
    String heading =
        "case %d, at line %d: %s".formatted(input.number() + 1, input.line(), Text.show(arguments));
    return new Finding(finding.verdict(), input.number(), List.of(heading)).and(finding.details());
  }
}
