package kit.problem.document;

import static java.util.stream.Collectors.joining;

import java.util.regex.Pattern;
import kit.problem.document.Document.Role;

/** Reads a statement that was typed, or copied from a screen. */
final class PlainText {
  private static final Pattern COMMENT_MARK = Pattern.compile("^ *+(//+|/\\*+|\\*+/|\\*(?= |$))");
  private static final Pattern COMMENTED_INPUT =
      Pattern.compile("(?m)^ *+(//|/?\\*++ ).*\\b(Input|Example)");

  private PlainText() {}

  /** What stands between two fences is preformatted. */
  static Document read(String text) {
    Lines lines = new Lines();
    boolean fenced = false;
    for (String line : text.lines().toList()) {
      if (line.strip().matches(fenced ? "```+" : "```+[^`]*")) {
        lines.mark(Role.BOX_END);
        fenced = !fenced;
      } else {
        lines.add(fenced ? Role.PREFORMATTED : Role.TEXT, line);
      }
    }
    return new Document(lines.all(), Document.Kind.TEXT, "");
  }

  /** An editor's plugin saves a statement as a comment. */
  static String uncommented(String text) {
    if (!COMMENTED_INPUT.matcher(text).find()) return text;
    return text.lines()
        .map(line -> COMMENT_MARK.matcher(line).replaceFirst(""))
        .collect(joining("\n"));
  }

  /** A copy of typeset formulas has each index and each power on a line of its own. */
  static String untypeset(String text) {
    if (!text.contains("\n\u200B\n") && !(text.contains("10 \n") && text.contains("\u2264"))) {
      return text;
    }
    return text.replaceAll(" \n(.+)\n\u200B\n ", "_{$1}")
        .replaceAll("(?<=\\d) \n(\u2212?\\w+)\n ", "^{$1}");
  }
}
