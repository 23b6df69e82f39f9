package kit.hunt;

import java.io.PrintWriter;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kit.base.BadInput;
import kit.exec.Workspace;
import kit.hunt.shrink.Input;
import kit.input.choice.GenerateMethod;
import kit.input.choice.InputShape;
import kit.input.constraint.Reading;
import kit.input.format.MethodInput;
import kit.input.format.ProgramInput;
import kit.judge.LeetCodeFile;
import kit.judge.Submission;
import kit.problem.Statement;

/**
 * Where a hunt's inputs come from.
 *
 * @param reading what they are made from, unless a generator makes them
 */
record Inputs(Generator generator, Optional<Reading> reading) {
  /** The first inputs of a hunt are too small to show much. */
  private static final int UNSHOWN = 50;

  /** From a generator or a bundled problem. */
  static Optional<Inputs> given(Stress stress, Workspace workspace) {
    Optional<GenerateMethod> method =
        stress.generator().flatMap(file -> GenerateMethod.of(file, workspace));
    Optional<Generator> generator =
        method
            .<Generator>map(recipe -> new RandomInputs(recipe, stress.seed()))
            .or(
                () ->
                    stress.generator().map(file -> new SeedProgram(file, stress.seed(), workspace)))
            .or(
                () ->
                    stress
                        .domain()
                        .map(
                            domain ->
                                new CaseLists(domain, domain.problem(), stress.seed(), workspace)));
    if (generator.isPresent() && method.isEmpty() && stress.size().isPresent()) {
      throw new BadInput("--size", "needs a generator with a generate method, or a statement");
    }
    return generator.map(each -> new Inputs(each, Optional.empty()));
  }

  /** From the format in a program's statement. */
  static Optional<Inputs> formatted(Stress stress) {
    return stress
        .problem()
        .statement()
        .filter(Statement::hasFormat)
        .map(
            statement ->
                made(
                    stress,
                    ProgramInput.read(
                        statement,
                        Stream.concat(
                                stress.problem().cases().inFiles(false).stream(),
                                stress.problem().cases().samples().stream())
                            .toList())));
  }

  /** From a LeetCode file's types, or else from a program's format. */
  static Inputs derived(Stress stress, Submission attempt) {
    if (attempt.built() instanceof LeetCodeFile solution) {
      return made(
          stress,
          MethodInput.read(solution.signature(), stress.problem().statement(), solution.samples()));
    }
    return formatted(stress)
        .orElseThrow(
            () ->
                new BadInput(
                    stress.file().get(),
                    "found a program, whose inputs the kit cannot guess: type their Format: into a"
                        + " statement.txt, or pass --gen with a generator"));
  }

  private static Inputs made(Stress stress, Reading reading) {
    return new Inputs(new RandomInputs(reading.spec(), stress.seed()), Optional.of(reading));
  }

  /** What to say of them before the hunt. */
  List<String> notes() {
    return reading.map(Reading::notes).orElse(List.of());
  }

  /** Prints so many, with a blank line between them. With a size, they are large. */
  void show(int count, OptionalInt size, PrintWriter out) {
    Stream<Optional<Input>> inputs =
        Stream.generate(() -> generator.next(any -> true)).takeWhile(Optional::isPresent);
    if (generator instanceof RandomInputs source) {
      inputs =
          size.isEmpty()
              ? inputs.skip(UNSHOWN)
              : IntStream.range(0, count)
                  .boxed()
                  .flatMap(
                      round ->
                          Stream.of(InputShape.values())
                              .map(
                                  shape ->
                                      source
                                          .large(shape, round, size.getAsInt())
                                          .map(RandomInputs.Large::input)));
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
