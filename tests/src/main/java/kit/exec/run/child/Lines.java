package kit.exec.run.child;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** Writes down each line of a program when it first runs. */
public final class Lines {
  /** The property that names the file to write to. */
  public static final String FILE = "kit.lines";

  private static final boolean[] REACHED = new boolean[1 << 16];

  private Lines() {}

  public static void reach(int line) throws IOException {
    if (REACHED[line]) return;
    REACHED[line] = true;
    Files.writeString(Path.of(System.getProperty(FILE)), line + "\n", StandardOpenOption.APPEND);
  }
}
