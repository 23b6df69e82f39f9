package kit.hunt;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import kit.base.BadInput;
import kit.base.Data;
import kit.base.Folders;
import kit.base.Text;
import kit.exec.Parallel;
import kit.exec.Run;
import kit.exec.Workspace;
import kit.exec.compile.CompileError;
import kit.exec.compile.Source;
import kit.exec.compile.Tool;
import kit.hunt.search.Contestant;
import kit.hunt.search.Filter;
import kit.hunt.search.Foreign;
import kit.hunt.search.Oracle;
import kit.hunt.search.Solver;
import kit.hunt.search.Trial;
import kit.hunt.shrink.Input;
import kit.input.constraint.Reading;
import kit.judge.Submission;
import kit.judge.Submissions;
import kit.problem.Fixture;
import kit.problem.Home;
import kit.problem.PackagePrograms;
import kit.problem.Problem;
import kit.problem.compare.Convention;
import kit.problem.compare.Finding;
import kit.problem.compare.Verdict;
import kit.problem.leetcode.FileKind;

/**
 * Who takes part in a hunt.
 *
 * @param fixtures to try first
 * @param notes what to say before the hunt
 */
record HuntSetup(Trial trial, Inputs inputs, List<Fixture> fixtures, List<String> notes) {
  /** A case up to this size is first tried in the reference's reused JVM. */
  private static final int SHORT_CASE = 1 << 16;

  /** The languages of a package's submissions that serve as a reference, the quickest first. */
  private static final List<String> LANGUAGES =
      List.of(".*\\.java", ".*\\.(c|cc|cpp)", ".*\\.py3?");

  static HuntSetup of(Stress stress, Optional<Inputs> given, Workspace workspace) {
    Problem problem = stress.problem();
    if (problem
        .rules()
        .interactor()
        .filter(helper -> helper.convention() == Convention.PACKAGE)
        .isPresent()) {
      throw new BadInput(
          problem.path(),
          "has an interactive validator, which may need answer files that stress cannot make");
    }
    List<String> notes = new ArrayList<>();
    boolean hasCases = problem.statement().isPresent() || !problem.cases().inFiles(false).isEmpty();
    Optional<Data> example =
        given.filter(unused -> !hasCases).map(each -> Data.of(each.generator().example()));
    Optional<Path> trusted =
        stress
            .reference()
            .or(
                () ->
                    problem
                        .programs()
                        .flatMap(programs -> accepted(programs, stress.file().get(), notes)));
    Optional<Future<Solver>> started =
        trusted.map(file -> Parallel.start(() -> reference(file, stress, example, workspace)));
    Contestant attempt = contestant(stress.file().get(), stress, example, workspace);
    if (problem.rules().interactor().isEmpty()) attempt.startAhead();

    Optional<Solver> reference = started.map(Parallel::join);
    reference.ifPresent(other -> requireAlike(attempt, other));
    List<Fixture> fixtures = attempt.submission().fixtures(false);
    attempt.submission().built().describe(fixtures);
    Inputs inputs = given.orElseGet(() -> Inputs.derived(stress, attempt.submission()));
    notes.addAll(inputs.notes());
    List<Filter> filters = new ArrayList<>();
    if (reference.orElse(null) instanceof Contestant java) {
      Filters.method(java, fixtures, workspace).ifPresent(filters::add);
    }
    problem
        .programs()
        .ifPresent(
            programs -> filters.addAll(Filters.validators(programs, fixtures, notes, workspace)));
    Optional<Solver> quick =
        stress.domain().map(each -> CaseLists.solver(each, "the kit's search", each::answer));
    Optional<Solver> oracle =
        stress.domain().map(each -> CaseLists.solver(each, "the oracle", each::oracle));
    Trial trial =
        new Trial(
            attempt,
            reference.or(() -> quick),
            oracle,
            new Trial.Legality(filters, inputs.areSure()));
    // A bundled generator starts with the fixtures' cases, and can shrink those too.
    boolean covered = inputs.generator() instanceof CaseLists && Home.holds(problem);
    if (covered) requireRightReference(trial, fixtures, workspace);
    return new HuntSetup(trial, inputs, covered ? List.of() : fixtures, notes);
  }

  /** One of a package's accepted submissions, other than the attempt. */
  private static Optional<Path> accepted(PackagePrograms programs, Path own, List<String> notes) {
    Path attempt = own.toAbsolutePath().normalize();
    List<Path> accepted =
        programs.submissions().stream()
            .filter(
                file ->
                    Folders.name(file.getParent()).equals("accepted")
                        && !file.toAbsolutePath().normalize().equals(attempt))
            .toList();
    Optional<Path> chosen =
        LANGUAGES.stream()
            .flatMap(names -> accepted.stream().filter(file -> Folders.name(file).matches(names)))
            .findFirst();
    chosen.ifPresent(
        file ->
            notes.add(
                "The reference is submissions/accepted/" + Text.show(Folders.name(file)) + "."));
    return chosen.map(programs::ready);
  }

  static Contestant contestant(
      Path file, Stress stress, Optional<Data> example, Workspace workspace) {
    Problem problem = stress.problem();
    return new Contestant(
        workspace.aliased(file.normalize().toString()),
        Submissions.compile(stress.library().read(file, problem), problem, example, workspace),
        workspace);
  }

  private static Solver reference(
      Path file, Stress stress, Optional<Data> example, Workspace workspace) {
    Problem problem = stress.problem();
    if (Source.isForeign(file)) {
      return new Foreign(Tool.build(file, workspace), problem.allowance().limits(), workspace);
    }
    try {
      Contestant reference = contestant(file, stress, example, workspace);
      if (problem.rules().interactor().isEmpty()) reference.startAhead();
      return reference;
    } catch (CompileError e) {
      throw e.asBadInput(file);
    }
  }

  private static void requireAlike(Contestant attempt, Solver reference) {
    if (attempt.kind() == (reference instanceof Contestant java ? java.kind() : FileKind.PROGRAM)) {
      return;
    }
    throw new BadInput(
        reference.name(),
        "found a program and a LeetCode file, expected the reference to be of the attempt's kind");
  }

  /**
   * What to say with a finding, of whether its input is legal. That is read back from its bytes.
   */
  List<String> caveat(Input input) {
    if (inputs.reading().isEmpty()) return List.of();
    Reading reading = inputs.reading().get();
    trial.attempt().submission().built().cases(input.fixture()).stream()
        .flatMap(one -> reading.spec().objection(one.input()).stream())
        .findFirst()
        .ifPresent(
            objection -> {
              throw new BadInput(
                  "the kit",
                  "made an input that it cannot read back, so there is no verdict: " + objection);
            });
    if (inputs.areSure()) {
      return List.of(
          "The input meets the constraints. Check it against any promise in the statement's"
              + " prose.");
    }
    if (!trial.legality().filters().isEmpty()) {
      return List.of(
          "The input meets the constraints that were understood, and no filter rejects it.");
    }
    List<String> lines = new ArrayList<>();
    if (reading.promises().isEmpty()) {
      lines.add(
          "The input may be illegal: "
              + Stream.concat(
                      reading.unknown().stream()
                          .map(line -> "'" + Text.show(line) + "' was not understood"),
                      reading.guessed().stream().map(name -> name + " had a guess for a bound"))
                  .findFirst()
                  .orElse("see above")
              + ".");
    } else {
      lines.add(
          "The input may be illegal, as the kit does not understand what the statement promises:");
      reading.promises().forEach(promise -> lines.add("  \"" + promise + "\""));
    }
    String where =
        trial
            .reference()
            .filter(Contestant.class::isInstance)
            .map(Solver::name)
            .orElse("a Java reference");
    lines.add("To keep such inputs out, add this to " + where + " and fill it in:");
    lines.add("  " + Filters.template(trial.attempt().submission()) + " { return true; }");
    return lines;
  }

  /** Throws if the reference fails a case. A brute force may be too slow or too large for one. */
  static void requireRightReference(Trial trial, List<Fixture> fixtures, Workspace workspace) {
    Solver reference = trial.reference().filter(solver -> !(solver instanceof Oracle)).orElse(null);
    if (reference == null || reference instanceof Foreign && trial.isInteractive()) return;
    Submission judge =
        reference instanceof Contestant java ? java.submission() : trial.attempt().submission();
    for (Fixture saved :
        fixtures.stream().sorted(Comparator.comparing(each -> each.input().size())).toList()) {
      Fixture fixture = judge.problem().cases().cleaned(saved, workspace);
      if (!trial.isInteractive()
          && (reference instanceof Foreign || fixture.input().size() < SHORT_CASE)) {
        Run run = reference.search(List.of(fixture.input()), Long.MAX_VALUE).get(0);
        Finding finding = judge.grade(fixture, run);
        if (run.ending().timedOut()) return;
        if (!finding.failed()) continue;
        if (reference instanceof Foreign) {
          throw trial.blame("the case " + Text.show(saved.name()), finding);
        }
      }
      Finding finding = judge.judge(saved).finding();
      if (finding.verdict() == Verdict.TLE || finding.verdict() == Verdict.MLE) return;
      if (finding.failed()) throw trial.blame("the case " + Text.show(saved.name()), finding);
    }
  }
}
