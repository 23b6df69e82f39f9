package kit.stress.hunt;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kit.base.BadInput;
import kit.base.Folders;
import kit.exec.Workspace;
import kit.judge.Solution;
import kit.judge.Submission;
import kit.problem.Statement;
import kit.stress.describe.Constraints;
import kit.stress.describe.Description;
import kit.stress.describe.Made;
import kit.stress.format.InputFormat;
import kit.stress.generate.CaseNotation;
import kit.stress.generate.GenerateMethod;
import kit.stress.generate.Maker;
import kit.stress.generate.Shape;
import kit.stress.shrink.Input;

/**
 * Where a hunt's inputs come from.
 *
 * @param constraints what they are made from, unless a generator makes them
 * @param notes what to say of them before the hunt
 */
record Inputs(Generator generator, Optional<Constraints> constraints, List<String> notes) {
  /** The first inputs of a hunt are too small to show much. */
  private static final int UNSHOWN = 50;

  /** From a generator or a bundled problem. The method is the generator's, if it has one. */
  static Optional<Inputs> given(
      Stress stress, Optional<GenerateMethod> method, Workspace workspace) {
    Optional<Generator> generator =
        method
            .<Generator>map(recipe -> new Draws(recipe, stress.seed()))
            .or(
                () ->
                    stress.generator().map(file -> new SeedProgram(file, stress.seed(), workspace)))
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
    if (generator.isPresent() && method.isEmpty() && stress.size().isPresent()) {
      throw new BadInput("--size", "needs a generator with a generate method, or a statement");
    }
    return generator.map(each -> new Inputs(each, Optional.empty(), List.of()));
  }

  /** From the format in a program's statement. */
  static Optional<Inputs> formatted(Stress stress) {
    return stress
        .problem()
        .statement()
        .filter(Statement::hasFormat)
        .map(
            statement -> {
              InputFormat format = InputFormat.read(statement, stress.problem().fixtures(false));
              List<String> notes = new ArrayList<>(format.constraints().notes());
              if (format.samples() == 0) {
                notes.add("Found no sample to check the reading of the format against.");
              }
              return made(stress, format.constraints(), format.notation(), notes);
            });
  }

  /** From a LeetCode file's types, or else from a program's format. */
  static Inputs derived(Stress stress, Submission attempt) {
    if (attempt.built() instanceof Solution solution) {
      Constraints constraints =
          new Constraints(solution.signature(), Description.of(stress.problem().statement()));
      return made(stress, constraints, CaseNotation::write, constraints.notes());
    }
    return formatted(stress)
        .orElseThrow(
            () ->
                new BadInput(
                    stress.file().get(),
                    "found a program, whose inputs the kit cannot guess: give their Format in a"
                        + " statement.txt, or pass --gen with a generator"));
  }

  private static Inputs made(
      Stress stress,
      Constraints constraints,
      Function<List<Made>, String> notation,
      List<String> notes) {
    return new Inputs(
        new Draws(new Maker(constraints, notation), stress.seed()),
        Optional.of(constraints),
        notes);
  }

  /** Prints so many, with a blank line between them. With a size, they are large. */
  void show(int count, OptionalInt size, PrintWriter out) {
    Stream<Optional<Input>> inputs =
        Stream.generate(() -> generator.next(any -> true)).takeWhile(Optional::isPresent);
    if (generator instanceof Draws draws) {
      inputs =
          size.isEmpty()
              ? inputs.skip(UNSHOWN)
              : IntStream.range(0, count)
                  .boxed()
                  .flatMap(
                      round ->
                          Stream.of(Shape.values())
                              .map(
                                  shape ->
                                      draws
                                          .large(shape, round, size.getAsInt())
                                          .map(Draws.Large::input)));
    }
    String[] gap = {""};
    inputs
        .flatMap(Optional::stream)
        .limit(count)
        .forEach(
            input -> {
              out.print(gap[0] + input.text());
              out.flush();
              gap[0] = "\n";
            });
  }
}
