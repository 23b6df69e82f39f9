package kit.stress.hunt;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Future;
import java.util.function.Function;
import kit.base.BadInput;
import kit.base.Data;
import kit.base.Folders;
import kit.build.CompileError;
import kit.build.Source;
import kit.check.Convention;
import kit.exec.Parallel;
import kit.exec.Workspace;
import kit.judge.Solution;
import kit.judge.Submission;
import kit.judge.Submissions;
import kit.problem.Fixture;
import kit.problem.Home;
import kit.problem.Problem;
import kit.stress.describe.Constraints;
import kit.stress.generate.GenerateMethod;
import kit.stress.generate.Maker;

/**
 * Who takes part in a hunt.
 *
 * @param fixtures to try first
 * @param constraints what the inputs are made from, unless a generator makes them
 */
record Lineup(
    Trial trial, Generator generator, List<Fixture> fixtures, Optional<Constraints> constraints) {
  /** The method is that of the user's generator, if it has one. */
  static Lineup of(Stress stress, Optional<GenerateMethod> method, Workspace workspace) {
    Problem problem = stress.problem();
    if (problem
        .interactor()
        .filter(helper -> helper.convention() == Convention.PACKAGE)
        .isPresent()) {
      throw new BadInput(
          problem.path(),
          "has an interactive validator, which may need answer files that stress cannot make");
    }
    Optional<Generator> given = generator(stress, method, workspace);
    boolean hasCases = problem.statement().isPresent() || !problem.fixtures(false).isEmpty();
    Optional<Data> example = given.filter(unused -> !hasCases).map(each -> Data.of(each.example()));
    Trial trial = trial(stress, example, workspace);
    Submission attempt = trial.attempt().submission();
    List<Fixture> fixtures = attempt.fixtures(false);
    attempt.built().describe(fixtures);
    trial.requireRightReference(fixtures);
    if (given.isPresent()) {
      // A bundled generator starts with the fixtures' cases, and can shrink those too.
      boolean covered =
          given.get() instanceof CaseLists && Home.PROBLEMS.equals(problem.path().getParent());
      return new Lineup(trial, given.get(), covered ? List.of() : fixtures, Optional.empty());
    }
    if (!(attempt.built() instanceof Solution solution)) {
      throw new BadInput(
          stress.file(),
          "found a program, whose inputs the kit cannot guess: pass --gen with a generator");
    }
    Constraints constraints = new Constraints(solution.signature(), problem.statement());
    Generator made =
        new Draws(new Maker(constraints, stress.size().isPresent()), stress.seed(), stress.size());
    return new Lineup(trial, made, fixtures, Optional.of(constraints));
  }

  private static Optional<Generator> generator(
      Stress stress, Optional<GenerateMethod> method, Workspace workspace) {
    if (method.isPresent()) {
      return Optional.of(new Draws(method.get(), stress.seed(), stress.size()));
    }
    Optional<Generator> other =
        stress
            .generator()
            .<Generator>map(file -> new SeedProgram(file, stress.seed(), workspace))
            .or(
                () ->
                    stress
                        .domain()
                        .map(
                            domain ->
                                new CaseLists(
                                    domain,
                                    Folders.name(stress.problem().path()),
                                    stress.seed(),
                                    workspace)));
    if (other.isPresent() && stress.size().isPresent()) {
      throw new BadInput("--size", "needs a generator with a generate method, or a statement");
    }
    return other;
  }

  private static Trial trial(Stress stress, Optional<Data> example, Workspace workspace) {
    Function<Path, Contestant> build =
        file ->
            new Contestant(
                file.normalize().toString(),
                Submissions.compile(Source.readAll(file), stress.problem(), example, workspace),
                workspace);
    Optional<Future<Contestant>> started =
        stress.reference().map(file -> Parallel.start(() -> build.apply(file)));
    Contestant attempt = build.apply(stress.file());
    Optional<Contestant> reference;
    try {
      reference = started.map(Parallel::join);
    } catch (CompileError e) {
      throw e.asBadInput(stress.reference().orElseThrow());
    }
    if (reference.isPresent() && reference.get().isCalled() != attempt.isCalled()) {
      throw new BadInput(
          reference.get().name(),
          "found a program and a LeetCode file, expected the reference to be of the attempt's"
              + " kind");
    }
    Optional<Solver> quick =
        stress.domain().map(each -> CaseLists.solver(each, "the kit's search", each::answer));
    Optional<Solver> oracle =
        stress.domain().map(each -> CaseLists.solver(each, "the oracle", each::oracle));
    return new Trial(
        attempt,
        reference.<Solver>map(each -> each).or(() -> quick),
        oracle,
        stress.size().isPresent());
  }
}
