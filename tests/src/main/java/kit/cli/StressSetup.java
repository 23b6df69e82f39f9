package kit.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.Future;
import kit.Home;
import kit.Submissions;
import kit.base.BadInput;
import kit.base.Data;
import kit.base.Folders;
import kit.check.Convention;
import kit.exec.Parallel;
import kit.exec.Workspace;
import kit.leetcode.Solution;
import kit.problem.Fixture;
import kit.problem.Problem;
import kit.puzzles.Puzzle;
import kit.source.CompileError;
import kit.source.Source;
import kit.stress.CaseLists;
import kit.stress.Domain;
import kit.stress.Draws;
import kit.stress.GenerateMethod;
import kit.stress.Generator;
import kit.stress.Runner;
import kit.stress.SeedProgram;
import kit.stress.Solver;
import kit.stress.Trial;
import kit.stress.constraints.Constraints;
import kit.stress.constraints.Maker;

/**
 * Picks who takes part in a hunt.
 *
 * @param generator the user's, which is the method too if it has one
 */
record StressSetup(
    Problem problem,
    Optional<Path> generator,
    Optional<GenerateMethod> method,
    OptionalInt size,
    long seed,
    Workspace workspace) {
  /**
   * All that a hunt needs.
   *
   * @param fixtures to try first
   * @param notes to print before the hunt
   * @param caveat to print with a finding
   */
  record Cast(
      Trial trial,
      Generator generator,
      List<Fixture> fixtures,
      List<String> notes,
      List<String> caveat) {}

  Cast cast(Path file, Optional<Path> against) {
    if (problem
        .interactor()
        .filter(helper -> helper.convention() == Convention.PACKAGE)
        .isPresent()) {
      throw new BadInput(
          problem.path(),
          "has an interactive validator, which may need answer files that stress cannot make");
    }
    Optional<Puzzle> puzzle = Puzzles.find(Folders.name(problem.path()), workspace);
    Optional<Generator> given = ownGenerator().or(() -> puzzle.map(this::bundled));
    if (size.isPresent() && given.isPresent() && !(given.get() instanceof Draws)) {
      throw new BadInput("--size", "needs a generator with a generate method, or a statement");
    }
    boolean hasCases =
        puzzle.isEmpty() && (problem.statement().isPresent() || !problem.fixtures(false).isEmpty());
    Optional<Data> example = given.filter(unused -> !hasCases).map(each -> Data.of(each.example()));
    Optional<Future<Runner>> started =
        against.map(path -> Parallel.start(() -> reference(path, example)));
    Runner attempt = runner(file, example);
    Optional<Runner> reference = started.map(Parallel::join);
    if (reference.isPresent()
        && reference.get().submission().getClass() != attempt.submission().getClass()) {
      throw new BadInput(
          against.get(),
          "found a program and a LeetCode file, expected the reference to be of the attempt's"
              + " kind");
    }
    Optional<Domain> domain = puzzle.map(Puzzle::domain);
    Solver quick =
        domain
            .map(each -> CaseLists.solver(each, "the kit's search", each::answer))
            .orElse(Solver.NONE);
    Solver oracle =
        domain.map(each -> CaseLists.solver(each, "the oracle", each::oracle)).orElse(Solver.NONE);
    Trial trial =
        new Trial(
            attempt, reference.isPresent() ? reference.get() : quick, oracle, size.isPresent());
    // A bundled generator starts with the fixtures' cases, and can shrink those too.
    List<Fixture> fixtures =
        puzzle.map(this::fixtures).orElseGet(() -> attempt.submission().fixtures(false));
    attempt.submission().describe(fixtures);
    trial.requireRightReference(fixtures);
    if (given.isPresent()) {
      return new Cast(
          trial,
          given.get(),
          given.get() instanceof CaseLists ? List.of() : fixtures,
          List.of(),
          List.of());
    }
    if (!(attempt.submission() instanceof Solution solution)) {
      throw new BadInput(
          file, "found a program, whose inputs the kit cannot guess: pass --gen with a generator");
    }
    Constraints constraints = new Constraints(solution.signature(), problem.statement());
    Generator made = new Draws(new Maker(constraints, size.isPresent()), seed, size);
    return new Cast(trial, made, fixtures, constraints.notes(), constraints.caveat());
  }

  private Optional<Generator> ownGenerator() {
    return generator.map(
        file ->
            method.isPresent()
                ? new Draws(method.get(), seed, size)
                : new SeedProgram(file, seed, workspace));
  }

  private Generator bundled(Puzzle puzzle) {
    return new CaseLists(
        puzzle.domain(), fixtures(puzzle), seed, Home.command() + " explain " + puzzle.name());
  }

  private List<Fixture> fixtures(Puzzle puzzle) {
    return Home.problem(puzzle.name(), workspace).fixtures(false);
  }

  private Runner reference(Path file, Optional<Data> example) {
    try {
      return runner(file, example);
    } catch (CompileError e) {
      throw e.asBadInput(file);
    }
  }

  private Runner runner(Path file, Optional<Data> example) {
    return new Runner(
        file.normalize().toString(),
        Submissions.compile(Source.readAll(file), problem, example, workspace),
        workspace);
  }
}
