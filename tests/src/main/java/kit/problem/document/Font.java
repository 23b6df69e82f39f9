package kit.problem.document;

import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;

/** A font of a PDF, which learns from its glyphs whether it is a typewriter's. */
final class Font {
  private static final Pattern TYPEWRITER =
      Pattern.compile(
          "(?i)mono(?!type)|courier|consol|menlo|typewriter|nimbusmon|(cm|sf|ec|tx|t1x)tt");

  /** Digits are equally wide in any font, so it takes this many other characters to tell. */
  private static final int LEAST_SIGNS = 6;

  private final boolean declared;
  private final Map<String, Long> widths = new HashMap<>();
  private boolean drawsSpaces;

  /** Few fonts say so in their flags, but their names do. */
  Font(String name, boolean fixedPitch) {
    declared = fixedPitch || TYPEWRITER.matcher(name).find();
  }

  void note(Glyphs.Glyph glyph) {
    drawsSpaces |= glyph.isSpace();
    if (glyph.text().matches("[ -~&&\\D]")) {
      widths.putIfAbsent(glyph.text(), Math.round(50 * glyph.width() / glyph.size()));
    }
  }

  boolean isMonospaced() {
    return declared
        || widths.size() >= LEAST_SIGNS
            && widths.containsKey("i")
            && widths.values().stream().distinct().count() == 1;
  }

  /** A browser draws each space, and TeX only leaves room. */
  boolean drawsSpaces() {
    return drawsSpaces;
  }
}
