package kit.problem.document;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.encryption.AccessPermission;
import org.apache.pdfbox.pdmodel.encryption.StandardProtectionPolicy;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.font.PDType1Font;
import org.apache.pdfbox.pdmodel.font.Standard14Fonts.FontName;
import org.apache.pdfbox.util.Matrix;

/** Writes a PDF in one of the ways that programs do. */
final class PdfWriter {
  /**
   * @param drawsSpaces as a browser does, where TeX only leaves room
   * @param bold by printing each line twice
   */
  record Manner(
      boolean drawsSpaces,
      boolean bold,
      boolean landscape,
      int linesAPage,
      List<String> header,
      boolean numbered) {
    static final Manner PLAIN = new Manner(true, false, false, 50, List.of(), false);
  }

  private final PDDocument pdf = new PDDocument();
  private final PDFont code = new PDType1Font(FontName.COURIER);
  private final PDFont prose = new PDType1Font(FontName.TIMES_ROMAN);
  private final Manner manner;
  private PDPageContentStream page;
  private int line;

  private PdfWriter(Manner manner) {
    this.manner = manner;
  }

  /**
   * A line that starts with > is monospaced, a tab starts a second column, --- a new page, and ===
   * is a rule. A line such as "clip 50 500 100 20" clips the rest to that box, and "button ..."
   * clips nothing.
   */
  static Path write(Path file, String text, Manner manner, String password) throws IOException {
    Glyphs.useOwnFonts();
    PdfWriter writer = new PdfWriter(manner);
    try (PDDocument pdf = writer.pdf) {
      writer.newPage();
      for (String each : text.lines().toList()) writer.add(each);
      writer.page.close();
      if (!password.isEmpty()) {
        pdf.protect(new StandardProtectionPolicy(password, password, new AccessPermission()));
      }
      pdf.save(file.toFile());
    }
    return file;
  }

  private void newPage() throws IOException {
    if (page != null) page.close();
    PDPage sheet = new PDPage();
    pdf.addPage(sheet);
    page = new PDPageContentStream(pdf, sheet);
    if (manner.landscape()) {
      sheet.setRotation(90);
      page.transform(new Matrix(0, 1, -1, 0, sheet.getMediaBox().getWidth(), 0));
    }
    for (int i = 0; i < manner.header().size(); i++) {
      show(prose, 50, 590 - 12 * i, manner.header().get(i));
    }
    if (manner.numbered()) show(prose, 300, 20, String.valueOf(pdf.getNumberOfPages()));
    line = 0;
  }

  private void add(String text) throws IOException {
    if (text.equals("---") || line == manner.linesAPage()) newPage();
    if (text.matches("(clip|button)( \\d+){4}")) {
      clip(text.split(" "));
      return;
    }
    float y = 540 - 12 * line;
    if (text.equals("===")) {
      page.moveTo(45, y + 6);
      page.lineTo(550, y + 6);
      page.stroke();
    }
    if (text.equals("---")) return;
    String[] columns = text.equals("===") ? new String[0] : text.replaceFirst("^>", "").split("\t");
    for (int column = 0; column < columns.length; column++) {
      if (text.startsWith(">")) {
        showCode(50 + 250 * column, y, columns[column]);
      } else {
        show(prose, 50 + 250 * column, y, columns[column]);
      }
    }
    line++;
  }

  private void clip(String[] words) throws IOException {
    page.saveGraphicsState();
    page.addRect(
        Float.parseFloat(words[1]),
        Float.parseFloat(words[2]),
        Float.parseFloat(words[3]),
        Float.parseFloat(words[4]));
    page.clip();
    if (words[0].equals("button")) page.restoreGraphicsState();
  }

  private void showCode(float x, float y, String text) throws IOException {
    for (MatchResult piece :
        Pattern.compile(manner.drawsSpaces() ? ".+" : "\\S+").matcher(text).results().toList()) {
      show(code, x + 6 * piece.start(), y, piece.group());
      if (manner.bold()) show(code, x + 6 * piece.start() + 0.3f, y, piece.group());
    }
  }

  private void show(PDFont font, float x, float y, String text) throws IOException {
    page.beginText();
    page.setFont(font, 10);
    page.newLineAtOffset(x, y);
    page.showText(text);
    page.endText();
  }
}
