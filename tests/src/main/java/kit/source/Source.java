package kit.source;

import java.nio.file.Path;
import kit.base.Text;

/** One Java file, by its name without the folder. */
public record Source(String name, String text) {
  public static Source read(Path file) {
    String text = Text.read(file);
    return new Source(file.getFileName().toString(), text);
  }
}
