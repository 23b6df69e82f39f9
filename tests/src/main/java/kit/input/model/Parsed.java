package kit.input.model;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.util.List;
import java.util.stream.IntStream;
import kit.base.BadInput;
import kit.base.Data;
import kit.base.Text;

/**
 * An input that has been read by a layout.
 *
 * @param lines the line of each value, if the input has lines
 */
public record Parsed(String name, Values values, Values lines) {
  /**
   * @throws BadInput if it does not fit
   */
  public static Parsed of(Data input, Layout layout) {
    Parsed parsed = new Parsed(input.name(), new Values(), new Values());
    if (layout.isLeetCode()) new CallReader(parsed).read(input, layout);
    else new LineReader(parsed, input, layout).read();
    return parsed;
  }

  BadInput error(Inspector.Breach breach) {
    String broken = "breaks '" + Text.show(breach.constraint().line()) + "' as the kit reads it";
    if (breach.term() == null) return new BadInput(name, broken);
    Variable variable = breach.term().variable();
    int[] at = IntStream.of(breach.at()).takeWhile(position -> position != Values.ANY).toArray();
    String where =
        name + lines.flat(variable, at).stream().findFirst().map(line -> ":" + line).orElse("");
    List<BigDecimal> found = values.flat(variable, at);
    String shown =
        variable.type() == Variable.Type.CHARACTER
            ? '"' + Values.text(found) + '"'
            : found.stream().limit(20).map(BigDecimal::toPlainString).collect(joining(" "));
    return new BadInput(
        where,
        "found %s for %s, which %s"
            .formatted(
                Text.show(shown), variable.name().isEmpty() ? breach.term() : variable, broken));
  }
}
