package kit.judge.why.child;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import kit.base.Text;

/** What a watched run tells the kit: a line for each event, written at once. */
public final class Log {
  /** The properties that name the file, and give the number of sites in the code. */
  public static final String FILE = "kit.why.log";

  public static final String SITES = "kit.why.sites";

  /** The first field of a line. A site and its own fields follow, with tabs between. */
  public enum Event {
    /** What overflows, or is compared wrongly, and the line that called its method. */
    SUSPECT,
    /** The depth of calls, the exception's class, and then its frames. */
    THROWN,
    /** The variables of the line that threw. */
    VALUES,
    /** The bytes that the last array takes, and all those of its site. */
    ASKED,
    /** How often the site was running, and the class that it called. */
    SAMPLES,
    /** Of a trace, each with its depth and a text. */
    CALL,
    LINE,
    CHANGE,
    RETURN,
    /** The trace has had its last step. */
    CUT,
    /** The site has run for the first time. */
    REACHED
  }

  static final int COUNT = Integer.getInteger(SITES, 0);
  private static final PrintStream OUT = open();
  private static final boolean[] REACHED = new boolean[COUNT];

  private Log() {}

  private static PrintStream open() {
    try {
      return new PrintStream(new FileOutputStream(System.getProperty(FILE), true), false, UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static void write(Event event, int site, Object... fields) {
    StringBuilder line = new StringBuilder().append(event).append('\t').append(site);
    for (Object field : fields) line.append('\t').append(Text.show(String.valueOf(field)));
    OUT.print(line.append('\n'));
  }

  public static void reach(int site) {
    if (!REACHED[site]) write(Event.REACHED, site);
    REACHED[site] = true;
  }
}
