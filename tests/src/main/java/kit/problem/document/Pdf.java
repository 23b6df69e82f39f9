package kit.problem.document;

import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.stream.IntStream;
import kit.base.BadInput;
import kit.base.Patterns;
import kit.problem.document.Document.Role;
import kit.problem.document.Glyphs.Glyph;

/**
 * Makes lines of a PDF's glyphs. In a monospaced block, their places give the spaces and blank
 * lines.
 */
final class Pdf {
  /** So many columns fill a page's width. */
  private static final int FULL_LINE = 75;

  /** The glyphs of one line, from left to right. */
  private record Row(List<Glyph> glyphs, int page, double y, double size) {
    double left() {
      return glyphs.get(0).x();
    }

    /** A sign or two may be borrowed from another font. */
    boolean isPreformatted() {
      return 4 * glyphs.stream().filter(Glyph::monospaced).count() > 3L * glyphs.size();
    }

    Optional<Row> part(Predicate<Glyph> wanted) {
      return Optional.of(new Row(glyphs.stream().filter(wanted).toList(), page, y, size))
          .filter(row -> !row.glyphs.isEmpty());
    }
  }

  private final List<Document.Line> lines = new ArrayList<>();

  private Pdf() {}

  static Document read(Path file) {
    List<Row> rows = withoutMargins(rows(Glyphs.of(file)));
    if (rows.isEmpty()) {
      throw new BadInput(
          file, "has no text, as a scanned page has none: type the samples as 1.in and 1.out");
    }
    Pdf pdf = new Pdf();
    for (int start = 0, end; start < rows.size(); start = end) {
      end = start + 1;
      while (end < rows.size() && rows.get(end).isPreformatted()) end++;
      pdf.add(rows.get(start), rows.subList(start + 1, end));
    }
    return new Document(pdf.lines, Document.Kind.PDF, "");
  }

  /** A power or an index belongs to the line that it is near. */
  private static List<Row> rows(List<Glyph> glyphs) {
    List<Row> rows = new ArrayList<>();
    for (Glyph glyph :
        glyphs.stream()
            .sorted(
                Comparator.comparing(Glyph::page)
                    .thenComparing(each -> -Math.round(each.size()))
                    .thenComparing(Glyph::y))
            .toList()) {
      Row near = null;
      for (int i = rows.size() - 1;
          i >= 0 && rows.get(i).page() == glyph.page() && near == null;
          i--) {
        if (Math.abs(rows.get(i).y() - glyph.y()) < rows.get(i).size() / 2) near = rows.get(i);
      }
      if (near == null) {
        rows.add(new Row(new ArrayList<>(List.of(glyph)), glyph.page(), glyph.y(), glyph.size()));
      } else {
        near.glyphs().add(glyph);
      }
    }
    rows.forEach(row -> row.glyphs().sort(Comparator.comparing(Glyph::x)));
    rows.sort(Comparator.comparing(Row::page).thenComparing(Row::y));
    return rows;
  }

  /**
   * A page's first or last line goes to the very start if it has the page's number, or comes on
   * other pages too.
   */
  private static List<Row> withoutMargins(List<Row> rows) {
    List<Row> edges =
        IntStream.range(0, rows.size())
            .filter(
                i ->
                    i == 0
                        || i == rows.size() - 1
                        || rows.get(i - 1).page() != rows.get(i + 1).page())
            .mapToObj(rows::get)
            .filter(row -> !row.isPreformatted())
            .toList();
    Set<Row> margins = Collections.newSetFromMap(new IdentityHashMap<>());
    edges.stream()
        .filter(
            row ->
                words(row).matches("(?i)(.* )?(page )?" + row.page() + "( ?(/|of) ?\\d+)?")
                        && !words(row).matches("(?i).*(in|out)put \\d+")
                    || edges.stream()
                        .anyMatch(other -> other != row && words(other).equals(words(row))))
        .forEach(margins::add);
    return rows.stream().sorted(Comparator.comparing(row -> !margins.contains(row))).toList();
  }

  /**
   * A line of text, and the monospaced lines after it. Two headings in that line make two columns.
   */
  private void add(Row text, List<Row> block) {
    List<Glyph> glyphs = text.glyphs();
    for (int i = 1; i < glyphs.size() && !block.isEmpty(); i++) {
      double middle = glyphs.get(i).x() - text.size();
      if (middle < glyphs.get(i - 1).x() + glyphs.get(i - 1).width()
          || !words(text).matches("(?i).*input.*output.*")) {
        continue;
      }
      for (Predicate<Glyph> side :
          List.<Predicate<Glyph>>of(glyph -> glyph.x() < middle, glyph -> glyph.x() >= middle)) {
        add(
            text.part(side).orElseThrow(),
            block.stream().flatMap(row -> row.part(side).stream()).toList());
      }
      return;
    }
    add(Role.TEXT, words(text));
    if (!block.isEmpty()) addBlock(block, text.left());
  }

  private void addBlock(List<Row> block, double margin) {
    double pitch =
        block.get(0).glyphs().stream()
            .filter(Glyph::monospaced)
            .findFirst()
            .orElse(block.get(0).glyphs().get(0))
            .width();
    double least = block.stream().mapToDouble(Row::left).min().orElseThrow();
    // The block starts at its heading's margin, unless it is set off from that by other than whole
    // columns.
    double indent = (least - margin) / pitch;
    double left = indent > 0 && Math.abs(indent - Math.round(indent)) < 0.1 ? margin : least;
    double size = block.get(0).size();
    double leading =
        IntStream.range(1, block.size())
            .mapToDouble(i -> block.get(i).y() - block.get(i - 1).y())
            .filter(step -> step > 0 && step < 1.7 * size)
            .min()
            .orElse(1.22 * size);
    for (int i = 0; i < block.size(); i++) {
      Row row = block.get(i);
      if (i > 0 && row.page() != block.get(i - 1).page()) add(Role.BREAK, "");
      long blanks =
          i == 0 || row.page() != block.get(i - 1).page()
              ? 0
              : Math.round((row.y() - block.get(i - 1).y()) / leading) - 1;
      for (; blanks > 0; blanks--) add(Role.PREFORMATTED, "");
      StringBuilder text = new StringBuilder();
      double end = left;
      for (Glyph glyph : row.glyphs()) {
        text.append(
                " ".repeat((int) Math.max(0, Math.min(500, Math.round((glyph.x() - end) / pitch)))))
            .append(glyph.text());
        end = glyph.x() + glyph.width();
      }
      add(Role.PREFORMATTED, typed(text.toString()));
      if (text.length() >= FULL_LINE) add(Role.BREAK, "");
    }
  }

  /** With the keyboard's signs for those that typesetting puts in their place. */
  private static String typed(String text) {
    String typeset = "\u2019\u2018\u201C\u201D\u2212\u2013\u2217\u02C6\u02DC\u2423";
    String keys = "'`\"\"--*^~ ";
    String plain = text;
    for (int i = 0; i < keys.length(); i++) {
      plain = plain.replace(typeset.charAt(i), keys.charAt(i));
    }
    return Normalizer.normalize(plain, Normalizer.Form.NFKC);
  }

  /** With ^{} around what is raised, and _{} around what is lowered. */
  private static String words(Row row) {
    StringBuilder text = new StringBuilder();
    double end = row.left();
    for (Glyph glyph : row.glyphs()) {
      double rise = glyph.size() < 0.9 * row.size() ? (row.y() - glyph.y()) / row.size() : 0;
      text.append(glyph.x() - end > 0.18 * row.size() ? " " : "")
          .append(
              rise > 0.15
                  ? "^{" + glyph.text() + "}"
                  : rise < -0.08 ? "_{" + glyph.text() + "}" : glyph.text());
      end = glyph.x() + glyph.width();
    }
    String joined = text.toString();
    for (String mark : List.of("\\^", "_")) {
      joined =
          Patterns.of("(?:" + mark + "\\{[^{}]*}){2,}")
              .matcher(joined)
              .replaceAll(
                  run -> Matcher.quoteReplacement(run.group().replaceAll("}" + mark + "\\{", "")));
    }
    return Normalizer.normalize(joined, Normalizer.Form.NFKC);
  }

  private void add(Role role, String text) {
    lines.add(new Document.Line(role, text, lines.size() + 1));
  }
}
