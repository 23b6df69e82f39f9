package kit.problem;

/**
 * An input with the output that it must give.
 *
 * @param name the path below the problem's folder, without the ending
 * @param inputFile where the input came from, for messages; likewise expectedFile
 */
public record Fixture(
    String name, String input, String expected, String inputFile, String expectedFile) {

  /** A fixture that is in no file. */
  public Fixture(String name, String input, String expected) {
    this(name, input, expected, name + ".in", name + ".out");
  }
}
