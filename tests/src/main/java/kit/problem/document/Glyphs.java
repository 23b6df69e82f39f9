package kit.problem.document;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.logging.Level;
import java.util.logging.Logger;
import kit.base.BadInput;
import kit.base.Data;
import org.apache.fontbox.FontBoxFont;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.encryption.InvalidPasswordException;
import org.apache.pdfbox.pdmodel.font.CIDFontMapping;
import org.apache.pdfbox.pdmodel.font.FontMapper;
import org.apache.pdfbox.pdmodel.font.FontMappers;
import org.apache.pdfbox.pdmodel.font.FontMapping;
import org.apache.pdfbox.pdmodel.font.PDCIDSystemInfo;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.font.PDFontDescriptor;
import org.apache.pdfbox.text.PDFTextStripper;
import org.apache.pdfbox.text.TextPosition;

/** Lists what a PDF shows, and where. Only this class loads PDFBox. */
final class Glyphs extends PDFTextStripper {
  private static final int MAX_PAGES = 50;
  private static final Logger LOG = Logger.getLogger("org.apache");

  /** The y is that of its baseline, from the top of the page. */
  record Glyph(
      String text, int page, double x, double y, double width, double size, boolean monospaced) {}

  private final List<Glyph> glyphs = new ArrayList<>();
  private final Map<PDFont, Boolean> monospaced = new IdentityHashMap<>();

  static {
    LOG.setLevel(Level.OFF);
    FontMappers.set(new OneFont());
  }

  static List<Glyph> of(Path file) {
    try (PDDocument pdf = Loader.loadPDF(Data.of(file).bytes())) {
      if (pdf.getNumberOfPages() > MAX_PAGES) {
        throw new BadInput(
            file, "has " + pdf.getNumberOfPages() + " pages, over the limit of " + MAX_PAGES);
      }
      Glyphs all = new Glyphs();
      all.getText(pdf);
      return all.glyphs;
    } catch (InvalidPasswordException e) {
      throw new BadInput(file, "is locked with a password: save a copy without one");
    } catch (IOException
        | IllegalArgumentException
        | IllegalStateException
        | IndexOutOfBoundsException e) {
      throw new BadInput(file, "found a broken PDF (" + e.getMessage() + ")");
    }
  }

  @Override
  protected void processTextPosition(TextPosition at) {
    if (at.getUnicode() == null
        || at.getUnicode().replace('\u00A0', ' ').isBlank()
        || at.getDir() != 0) {
      return;
    }
    glyphs.add(
        new Glyph(
            at.getUnicode(),
            getCurrentPageNo(),
            at.getXDirAdj(),
            at.getYDirAdj(),
            at.getWidthDirAdj(),
            at.getYScale(),
            monospaced.computeIfAbsent(at.getFont(), Glyphs::isMonospaced)));
  }

  /** Few fonts say so in their flags, but their names do. */
  private static boolean isMonospaced(PDFont font) {
    return String.valueOf(font.getName())
            .matches("(?i).*(mono|courier|consol|typewriter|nimbusmon|(cm|sf|ec|tx|t1x)tt).*")
        || font.getFontDescriptor() != null && font.getFontDescriptor().isFixedPitch();
  }

  /**
   * Stands in for each font that is not embedded. Nothing is drawn, and to search the system's
   * fonts takes seconds.
   */
  private static final class OneFont implements FontMapper {
    private TrueTypeFont font;

    private synchronized TrueTypeFont font() {
      if (font != null) return font;
      try (InputStream in =
          PDFont.class.getResourceAsStream(
              "/org/apache/pdfbox/resources/ttf/LiberationSans-Regular.ttf")) {
        font = new TTFParser().parse(new RandomAccessReadBuffer(in));
        return font;
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }

    @Override
    public FontMapping<TrueTypeFont> getTrueTypeFont(String name, PDFontDescriptor descriptor) {
      return new FontMapping<>(font(), true);
    }

    @Override
    public FontMapping<FontBoxFont> getFontBoxFont(String name, PDFontDescriptor descriptor) {
      return new FontMapping<>(font(), true);
    }

    @Override
    public CIDFontMapping getCIDFont(
        String name, PDFontDescriptor descriptor, PDCIDSystemInfo system) {
      return new CIDFontMapping(null, font(), true);
    }
  }
}
