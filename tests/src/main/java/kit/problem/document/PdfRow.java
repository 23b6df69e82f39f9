package kit.problem.document;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kit.problem.document.Glyphs.Glyph;

/** The glyphs of one line of a PDF, from left to right. */
record PdfRow(List<Glyph> glyphs, int page, double y, double size) {
  /** A gap of this part of the font's size parts two words. */
  private static final double WORD_GAP = 0.18;

  /**
   * A power or an index belongs to the line that it is near. Lines with nothing to see are left
   * out.
   */
  static List<PdfRow> of(List<Glyph> glyphs) {
    Map<Integer, TreeMap<Double, PdfRow>> pages = new TreeMap<>();
    for (Glyph glyph :
        glyphs.stream()
            .sorted(
                Comparator.comparing(Glyph::isSpace)
                    .thenComparing(each -> -Math.round(each.size())))
            .toList()) {
      TreeMap<Double, PdfRow> page = pages.computeIfAbsent(glyph.page(), any -> new TreeMap<>());
      Optional<PdfRow> near =
          Stream.of(page.floorEntry(glyph.y()), page.higherEntry(glyph.y()))
              .filter(Objects::nonNull)
              .map(Map.Entry::getValue)
              .filter(row -> Math.abs(row.y - glyph.y()) < row.size / 2)
              .min(Comparator.comparing(row -> Math.abs(row.y - glyph.y())));
      if (near.isPresent()) {
        near.get().glyphs.add(glyph);
      } else if (!glyph.isSpace()) {
        page.put(
            glyph.y(),
            new PdfRow(new ArrayList<>(List.of(glyph)), glyph.page(), glyph.y(), glyph.size()));
      }
    }
    List<PdfRow> rows = pages.values().stream().flatMap(page -> page.values().stream()).toList();
    rows.forEach(row -> row.glyphs.sort(Comparator.comparing(Glyph::x)));
    return rows;
  }

  /** Those that can be seen. */
  List<Glyph> inked() {
    return glyphs.stream().filter(glyph -> !glyph.isSpace()).toList();
  }

  double left() {
    return inked().get(0).x();
  }

  /** Where its last character starts. */
  double right() {
    return inked().get(inked().size() - 1).x();
  }

  /** Marks it as unreadable if its box may hide some of it, or lines after it. */
  void markIfCut(Lines lines) {
    if (glyphs.stream().anyMatch(Glyph::cut)) {
      lines.mark(Document.Role.UNREADABLE, "the box that it stands in may hide a part of it");
    }
  }

  /** A sign or two may be borrowed from another font. */
  boolean isMonospaced() {
    return 4 * inked().stream().filter(glyph -> glyph.font().isMonospaced()).count()
        > 3L * inked().size();
  }

  /** A cell of a table may lie a little higher or lower than its neighbour. */
  Optional<PdfRow> part(Predicate<Glyph> wanted) {
    List<Glyph> own = glyphs.stream().filter(wanted).toList();
    return own.stream()
        .filter(glyph -> !glyph.isSpace())
        .max(Comparator.comparing(Glyph::size))
        .map(largest -> new PdfRow(own, page, largest.y(), largest.size()));
  }

  /** As a sentence shows it. */
  String shown() {
    return words(false);
  }

  /** With ^{} around what is raised, and _{} around what is lowered. */
  String text() {
    return words(true).replace("}^{", "").replace("}_{", "");
  }

  private String words(boolean marked) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < glyphs.size(); i++) {
      Glyph glyph = glyphs.get(i);
      if (glyph.isSpace()) continue;
      if (!text.isEmpty() && (glyphs.get(i - 1).isSpace() || gapBefore(i) > WORD_GAP)) {
        text.append(' ');
      }
      double rise = marked && glyph.size() < 0.9 * size ? (y - glyph.y()) / size : 0;
      text.append(
          rise > 0.15
              ? "^{" + glyph.text() + "}"
              : rise < -0.08 ? "_{" + glyph.text() + "}" : glyph.text());
    }
    return Normalizer.normalize(text, Normalizer.Form.NFKC);
  }

  private double gapBefore(int index) {
    return (glyphs.get(index).x() - glyphs.get(index - 1).x() - glyphs.get(index - 1).width())
        / size;
  }

  /** Whether the gaps between its glyphs part the same words as PDFBox does. */
  boolean hasClearWords() {
    return IntStream.range(1, glyphs.size())
        .allMatch(
            i ->
                glyphs.get(i).isSpace()
                    || glyphs.get(i - 1).isSpace()
                    || glyphs.get(i).startsWord() == gapBefore(i) > WORD_GAP);
  }
}
