package kit.hunt.repair;

import java.util.List;
import java.util.stream.Stream;
import kit.base.Text;
import kit.exec.compile.Source;
import kit.problem.leetcode.statement.Environment;

/** The source that changes are made in, and how they are shown. */
record ChangePrinter(Source source) {
  /** The lines that a change touches, before and after it. */
  private record Lines(String before, String after) {}

  /** Of the user's own file. */
  Source.Line line(int offset) {
    return source.origin(
        1 + (int) source.text().chars().limit(offset).filter(c -> c == '\n').count());
  }

  private Lines lines(Change change) {
    String text = source.text();
    int from = text.lastIndexOf('\n', change.start() - 1) + 1;
    int to = (text + "\n").indexOf('\n', change.end());
    return new Lines(
        text.substring(from, to).replace(Environment.IMPORTS, ""),
        change.appliedTo(text, from, to).replace(Environment.IMPORTS, ""));
  }

  List<String> diff(Change change) {
    Lines lines = lines(change);
    return Stream.concat(marked("-", lines.before()), marked("+", lines.after())).toList();
  }

  private static Stream<String> marked(String sign, String lines) {
    return lines
        .stripIndent()
        .lines()
        .filter(line -> !line.isBlank())
        .map(line -> "  " + sign + "   " + line);
  }

  /** As in "with <= for < on line 14". */
  String inWords(Change change) {
    String old =
        Text.show(
            source.text().substring(change.start(), change.end()).replaceAll("\\s+", " ").strip());
    String what =
        change.text().isBlank()
            ? "without " + old
            : "with " + Text.show(change.text().strip()) + " for " + old;
    return what + " on line " + line(change.start()).number();
  }

  /** How many characters it takes out and puts in. */
  int size(Change change) {
    String old = source.text().substring(change.start(), change.end());
    return change.text().contains(old) || old.contains(change.text())
        ? Math.abs(old.length() - change.text().length())
        : Math.max(old.length(), change.text().length());
  }
}
