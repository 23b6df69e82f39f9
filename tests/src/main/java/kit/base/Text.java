package kit.base;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads text as people save it, and quotes it back to them. */
public final class Text {
  private static final int MAX_FILE_MB = 128;
  private static final int MAX_SHOWN = 160;

  private Text() {}

  /** The text of a UTF-8 file, without a byte order mark and with \n for every line end. */
  public static String read(Path file) {
    if (!Files.isRegularFile(file)) {
      throw new BadInput(file, Files.exists(file) ? "not a file" : "no such file");
    }
    try {
      if (Files.size(file) > MAX_FILE_MB << 20) {
        throw new BadInput(file, "larger than the limit of " + MAX_FILE_MB + " MB");
      }
      String text = Files.readString(file).replace("\r\n", "\n").replace('\r', '\n');
      return text.startsWith("\uFEFF") ? text.substring(1) : text;
    } catch (CharacterCodingException e) {
      throw new BadInput(file, "found UTF-16 or another encoding, expected UTF-8");
    } catch (IOException e) {
      throw new BadInput(file, "cannot be read (" + e.getClass().getSimpleName() + ")");
    }
  }

  /** One short line that is safe to print. */
  public static String show(String text) {
    return show(text, 0);
  }

  /** One short line that is safe to print: of a long text, the part around the focus. */
  public static String show(String text, int focus) {
    int start = Math.max(0, Math.min(focus - MAX_SHOWN / 2, text.length() - MAX_SHOWN));
    int end = Math.min(text.length(), start + MAX_SHOWN);
    StringBuilder shown = new StringBuilder(start > 0 ? "..." : "");
    for (char c : text.substring(start, end).toCharArray()) {
      switch (c) {
        case '\n' -> shown.append("\\n");
        case '\r' -> shown.append("\\r");
        case '\t' -> shown.append("\\t");
        default -> shown.append(Character.isISOControl(c) ? "\\x%02X".formatted((int) c) : c);
      }
    }
    return shown + (end < text.length() ? "..." : "");
  }
}
