package kit.problem.document;

import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The two headings of a table that shows each sample's input beside its output.
 *
 * @param split how many characters can be seen in the first, as the page has it
 */
record Columns(String input, String output, int split) {
  private static final int MAX_HEADING = 100;

  /**
   * Such a table may also be headed by what is read and written, as in "standard input" or
   * "sum.in".
   */
  static Optional<Columns> of(String left, String right) {
    int split = left.replaceAll("\\s", "").length();
    if (Topic.SAMPLE_INPUT.isHeading(left) && Topic.SAMPLE_OUTPUT.isHeading(right)
        || Topic.INPUT.isHeading(left) && Topic.OUTPUT.isHeading(right)) {
      return Optional.of(new Columns(left, right, split));
    }
    boolean reads =
        Label.STANDARD_INPUT.is(left) || left.strip().matches("(?i)[\\w-]+\\.in|input\\.txt");
    boolean writes =
        Label.STANDARD_OUTPUT.is(right) || right.strip().matches("(?i)[\\w-]+\\.out|output\\.txt");
    return reads && writes
        ? Optional.of(new Columns("Sample Input", "Sample Output", split))
        : Optional.empty();
  }

  /** Of both headings in one line. */
  static Optional<Columns> in(String line) {
    if (line.length() > 2 * MAX_HEADING) return Optional.empty();
    String text = line.strip().replaceAll("\\s+", " ");
    return IntStream.range(0, text.length())
        .filter(i -> text.charAt(i) == ' ')
        .mapToObj(i -> of(text.substring(0, i), text.substring(i + 1)))
        .flatMap(Optional::stream)
        .findFirst();
  }
}
