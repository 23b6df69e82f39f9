package kit.leetcode;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.lang.reflect.Parameter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kit.base.BadInput;
import kit.base.Data;
import kit.base.Text;
import kit.check.Finding;
import kit.check.Verdict;
import kit.exec.Ending;
import kit.exec.Run;
import kit.exec.Workspace;
import kit.judge.Cutoff;
import kit.judge.Result;
import kit.judge.Submission;
import kit.problem.Fixture;
import kit.problem.Problem;
import kit.problem.Statement;
import kit.source.Classes;
import kit.source.Compiler;
import kit.source.Outline;

/** A submission that is called as LeetCode calls it: all cases of all fixtures in one JVM. */
public final class Solution implements Submission {
  /** LeetCode's Java. As it has previews on, a later JDK compiles at its own release. */
  private static final int RELEASE = Math.max(21, Compiler.LOCAL);

  private static final Set<String> RANDOM =
      Set.of("Random", "random", "shuffle", "ThreadLocalRandom");
  private static final Pattern COUNT_AND_ARRAY =
      Pattern.compile("\\s*\\d+\\s*,\\s*\\w+\\s*=|\\s*\\[");

  private final Problem problem;
  private final Workspace workspace;
  private final Wording wording;
  private final Classes classes;
  private final Path folder;
  private final Data example;
  private final EntryPoint entryPoint;
  private final Plan plan;
  private final Api api;
  private final Grader grader;
  private final Cutoff cutoff;
  private final Session rehearsal;

  /**
   * The example is an input of the problem, to find the entry by; without one it takes the first.
   */
  public Solution(Outline outline, Problem problem, Optional<Data> given, Workspace workspace) {
    this.problem = problem;
    this.workspace = workspace;
    wording = new Wording(problem.statement());
    List<Fixture> fixtures = given.isPresent() ? List.of() : fixtures(false);
    example = given.orElse(fixtures.isEmpty() ? Data.EMPTY : fixtures.get(0).input());
    String text =
        wording.statement().map(Statement::text).orElse("")
            + new String(example.bytes(0, 1000), UTF_8);
    classes =
        Environment.compile(
            outline,
            problem
                .javaRelease()
                .orElse(wording.statement().isPresent() ? RELEASE : Compiler.LOCAL),
            text);
    outline.requireSubmittable(!problem.entry().className().isEmpty());
    entryPoint = new EntryPoint(outline, classes, problem.entry(), wording, example);
    // An array where an int is due can only be the array's prefix.
    plan =
        entryPoint.plan(
            fixtures.stream()
                .anyMatch(
                    each ->
                        COUNT_AND_ARRAY
                            .matcher(Text.clean(new String(each.answer().bytes(0, 100), UTF_8)))
                            .lookingAt()));
    api = plan.api(classes.loader());
    folder = workspace.fill(classes::write);
    boolean random =
        Stream.concat(outline.names().stream(), outline.members().stream())
                .anyMatch(RANDOM::contains)
            && !text.contains("random pointer");
    grader = new Grader(problem, api, wording, text, random, workspace);
    cutoff = new Cutoff(problem.limits());
    rehearsal = session(0, workspace);
  }

  private Session session(long inputBytes, Workspace scratch) {
    return new Session(folder, plan, problem.limits(), inputBytes, scratch);
  }

  /** Whether the problem's first input is a case for it. */
  public boolean fitsTheCases() {
    return example.size() == 0 || entryPoint.fits(plan);
  }

  /** What its cases are made of. */
  public Signature signature() {
    List<Case> examples =
        fixtures(false).stream()
            .filter(each -> each.input().size() < 1 << 16)
            .flatMap(each -> cases(each.input()).stream())
            .toList();
    return Signature.of(entryPoint.outline().source().name(), api, examples);
  }

  @Override
  public Problem problem() {
    return problem;
  }

  @Override
  public List<Fixture> fixtures(boolean beyondLimits) {
    List<Fixture> fixtures =
        new ArrayList<>(wording.statement().map(Statement::examples).orElse(List.of()));
    fixtures.addAll(problem.fixtures(beyondLimits));
    return fixtures;
  }

  @Override
  public String describe(List<Fixture> fixtures) {
    grader.requireJudgeable();
    String called =
        api instanceof MethodCall call
            ? call.method().getName()
            : api instanceof Hosted hosted ? hosted.method().getName() : plan.className();
    return "calling " + called + " as LeetCode does, " + grader.describe();
  }

  @Override
  public void judge(List<Fixture> fixtures, Predicate<Result> results) {
    long largest = fixtures.stream().mapToLong(fixture -> fixture.input().size()).max().orElse(0);
    try (Session session = session(largest, workspace)) {
      boolean failed = false;
      for (Fixture fixture : fixtures) {
        Result result = judge(fixture, session, !failed);
        failed |= !result.finding().accepted();
        if (!results.test(result)) return;
      }
    }
  }

  /** A fixture's time is that of its slowest case, and it ends with the first that fails. */
  private Result judge(Fixture fixture, Session session, boolean diagnose) {
    List<Case> cases = cases(fixture.input());
    List<Literal> answers = answers(fixture, cases.size());
    Duration slowest = Duration.ZERO;
    for (Case input : cases) {
      Run run = cutoff.note(session.call(input, cutoff.next()));
      slowest = Collections.max(List.of(slowest, run.time()));
      Finding finding = grader.grade(fixture, input, answers.get(input.number()), run);
      if (finding.accepted()) continue;
      return new Result(
          fixture,
          diagnose && session.hadCompany()
              ? diagnose(fixture, input, answers.get(input.number()), finding, session)
              : finding,
          slowest);
    }
    return new Result(fixture, Finding.ACCEPTED, slowest);
  }

  /** Runs a failed case alone. If it passes there, the earlier cases left something behind. */
  private Finding diagnose(
      Fixture fixture, Case input, Literal expected, Finding finding, Session shared) {
    if (!classes.haveState()) return finding;
    try (Session alone = session(fixture.input().size(), workspace)) {
      if (!grader
          .grade(fixture, input, expected, alone.call(input, problem.limits().time()))
          .accepted()) {
        return finding;
      }
    }
    String fields = shared.changedFields();
    if (fields.isEmpty()) {
      return finding.and(
          List.of("it passes alone, so an earlier case may have left static state behind"));
    }
    return new Finding(Verdict.WA, finding.answer(), finding.details())
        .and(List.of("it passes alone; static state carried over in " + fields));
  }

  /** The names in a file are the user's word; in a statement, only the order is LeetCode's. */
  private List<Case> cases(Data input) {
    List<Case> cases = Case.all(input, api);
    if (!(api instanceof MethodCall call) || input.file().isEmpty()) return cases;
    Set<String> parameters =
        Arrays.stream(call.method().getParameters())
            .map(Parameter::getName)
            .collect(Collectors.toSet());
    return cases.stream()
        .map(
            each ->
                new HashSet<>(each.names()).equals(parameters)
                        && each.names().size() == parameters.size()
                    ? new Case(
                        Arrays.stream(call.method().getParameters())
                            .map(Parameter::getName)
                            .toList(),
                        Scene.byName(call.method(), each),
                        each.number(),
                        each.line())
                    : each)
        .toList();
  }

  private static List<Literal> answers(Fixture fixture, int count) {
    if (fixture.answer() == Data.EMPTY) return Collections.nCopies(count, null);
    List<Literal> answers = new LiteralReader(fixture.answer()).answers();
    if (answers.size() == count) return answers;
    throw new BadInput(
        fixture.answer().name(), "found " + answers.size() + " results, expected " + count);
  }

  @Override
  public Run run(Data input, Workspace scratch) {
    List<Run> runs = new ArrayList<>();
    try (Session session = session(input.size(), scratch)) {
      for (Case each : cases(input)) {
        runs.add(session.call(each, cutoff.next()));
        if (!runs.get(each.number()).finished()) break;
      }
    }
    return joined(runs);
  }

  @Override
  public List<Run> rehearse(List<Data> inputs, Duration timeLimit) {
    List<List<Case>> cases = inputs.stream().map(this::cases).toList();
    Iterator<Run> runs = rehearsal.rehearse(cases, timeLimit).iterator();
    List<Run> joined = new ArrayList<>();
    while (runs.hasNext()) {
      List<Run> own = new ArrayList<>();
      while (own.size() < cases.get(joined.size()).size() && runs.hasNext()) own.add(runs.next());
      joined.add(joined(own));
    }
    if (timeLimit.equals(problem.limits().time())) joined.forEach(cutoff::note);
    return joined;
  }

  /** The run of an input: a line for each case before the first that fails, and that one's end. */
  private static Run joined(List<Run> runs) {
    List<Run> finished = runs.stream().takeWhile(Run::finished).toList();
    Run decisive =
        finished.size() < runs.size()
            ? runs.get(finished.size())
            : Collections.max(runs, Comparator.comparing(Run::time));
    return decisive.with(
        Data.of(finished.stream().map(run -> run.output().text() + "\n").collect(joining())));
  }

  @Override
  public Finding check(Fixture fixture, Run run) {
    List<Case> cases = cases(fixture.input());
    List<Literal> answers = answers(fixture, cases.size());
    List<String> lines = run.output().text().lines().toList();
    for (Case input : cases) {
      int number = input.number();
      Run own =
          number < lines.size()
              ? new Run(
                  Ending.FINISHED,
                  0,
                  Data.of(lines.get(number)),
                  List.of(),
                  run.time(),
                  run.clock())
              : run;
      Finding finding = grader.grade(fixture, input, answers.get(number), own);
      if (!finding.accepted()) return finding;
    }
    return Finding.ACCEPTED;
  }
}
