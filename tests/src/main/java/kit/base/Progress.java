package kit.base;

import java.io.PrintWriter;

/** One line that is written over and over on a terminal, and not at all elsewhere. */
public record Progress(PrintWriter out, boolean terminal) {
  public static final Progress NONE = new Progress(null, false);

  public synchronized void show(String text) {
    if (!terminal) return;
    out.print("\r\033[K" + text);
    out.flush();
  }

  public void clear() {
    show("");
  }
}
