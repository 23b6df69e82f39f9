package kit.problem.document;

import static java.util.stream.Collectors.joining;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import kit.base.BadInput;
import kit.base.Data;
import kit.base.Folders;
import kit.base.Patterns;
import kit.base.Text;

/**
 * A statement as lines of headings, text and preformatted blocks, whatever kind of file it came in.
 *
 * @param address the page's own, if it names one; or empty
 */
public record Document(List<Line> lines, Kind kind, String address) {
  private static final int MAX_MB = 20;

  public enum Kind {
    /** Typed, or copied from a browser or a PDF viewer, which may lose white space. */
    TEXT,
    /** HTML or Markdown. */
    PAGE,
    PDF
  }

  public enum Role {
    HEADING,
    TEXT,
    PREFORMATTED,
    /** Where a preformatted block crosses a page, or a full line may have been wrapped. */
    BREAK
  }

  /**
   * The number counts from 1. Of a file that is not plain text, it counts the lines that were
   * found.
   */
  public record Line(Role role, String text, int number) {}

  /** Whether its name is that of a document. */
  public static boolean isNamedSo(Path file) {
    return Folders.name(file).matches("(?is).+\\.(pdf|html?|md|markdown|txt)");
  }

  public static Document read(Path file) {
    if (Files.isRegularFile(file) && Data.of(file).size() > MAX_MB << 20 && isBinary(file)) {
      throw new BadInput(file, "larger than the limit of " + MAX_MB + " MB for a PDF");
    }
    return Files.isRegularFile(file) && isBinary(file)
        ? Pdf.read(file)
        : of(file.toString(), Text.read(file));
  }

  private static boolean isBinary(Path file) {
    return Folders.name(file).matches("(?is).*\\.pdf") || Data.of(file).start().startsWith("%PDF-");
  }

  /** The name's ending may tell that it is Markdown. */
  public static Document of(String name, String saved) {
    String text = saved.replaceAll("[\u00A0\u2009\u202F]", " ").replace("\uFEFF", "");
    // An editor's plugin saves a statement as a comment.
    if (Patterns.of("(?m)^\\s*(//|/?\\*+ ).*\\b(Input|Example)").matcher(text).find()) {
      text = text.replaceAll("(?m)^ *(//+|/\\*+|\\*+/|\\*(?= |$))", "");
    }
    if (name.matches("(?is).*\\.(md|markdown)")
        || text.contains("**Input")
        || text.contains("**Example")) {
      return Html.ofMarkdown(text);
    }
    return isHtml(text) ? Html.read(text) : plain(text);
  }

  /** A tag in one of LeetCode's strings does not count. */
  private static boolean isHtml(String text) {
    return Patterns.of(
            "(?i)</(var|pre|p|li|h\\d)>|</(strong|b)>\\s*\\w+ =|\\A\\s*<(!doctype|html|div|span)")
        .matcher(text)
        .find();
  }

  private static Document plain(String saved) {
    // A copy of typeset formulas has each index and each power on a line of its own.
    boolean typeset =
        saved.contains("\n\u200B\n") || saved.contains("10 \n") && saved.contains("\u2264");
    String text =
        typeset
            ? saved
                .replaceAll(" \n(.+)\n\u200B\n ", "_{$1}")
                .replaceAll("(?<=\\d) \n(\u2212?\\w+)\n ", "^{$1}")
            : saved;
    List<Line> lines = new ArrayList<>();
    boolean fenced = false;
    for (String line : text.replace("\u200B", "").lines().toList()) {
      boolean fence = line.strip().startsWith("```");
      fenced ^= fence;
      lines.add(
          new Line(
              fenced && !fence ? Role.PREFORMATTED : Role.TEXT,
              fence ? "" : line,
              lines.size() + 1));
    }
    return new Document(lines, Kind.TEXT, "");
  }

  public String text() {
    return lines.stream().map(Line::text).collect(joining("\n"));
  }
}
