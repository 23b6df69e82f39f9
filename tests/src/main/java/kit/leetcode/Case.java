package kit.leetcode;

import com.google.gson.JsonElement;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import kit.base.BadInput;
import kit.problem.Fixture;

/**
 * One case of a fixture: some lines of its input, and one of its output.
 *
 * @param number its place in the fixture, from 0
 * @param line where its input starts
 */
record Case(int number, int line, List<JsonElement> arguments, JsonElement expected) {
  private record Literal(int line, JsonElement value) {}

  /** All cases of a fixture, each checked to fit the solution before any runs. */
  static List<Case> all(Fixture fixture, Api api) {
    List<Literal> inputs = literals(fixture.input(), fixture.inputFile());
    List<Literal> outputs = literals(fixture.expected(), fixture.expectedFile());
    int each = api.linesPerCase();
    int count = inputs.size() / each;
    if (inputs.isEmpty() || inputs.size() % each != 0) {
      throw new BadInput(
          fixture.inputFile(), "found " + inputs.size() + " lines, expected " + each + " a case");
    }
    if (outputs.size() != count) {
      throw new BadInput(
          fixture.expectedFile(), "found " + outputs.size() + " results, expected " + count);
    }
    List<Case> cases = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      int line = inputs.get(i * each).line();
      List<JsonElement> arguments =
          inputs.subList(i * each, (i + 1) * each).stream().map(Literal::value).toList();
      at(fixture.inputFile() + ", the case at line " + line, () -> api.bind(arguments));
      cases.add(new Case(i, line, arguments, outputs.get(i).value()));
    }
    return cases;
  }

  private static List<Literal> literals(String text, String file) {
    List<String> lines = text.lines().toList();
    return IntStream.range(0, lines.size())
        .filter(i -> !lines.get(i).isBlank())
        .mapToObj(
            i -> new Literal(i + 1, at(file + ":" + (i + 1), () -> Literals.parse(lines.get(i)))))
        .toList();
  }

  private static <T> T at(String where, Supplier<T> step) {
    try {
      return step.get();
    } catch (IllegalArgumentException e) {
      throw new BadInput(where, e.getMessage());
    }
  }
}
