package kit.judge.why.child;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import kit.exec.child.Gauge;

/** Tells of exceptions, and of what led up to them. */
public final class Failure {
  private static final long[] ASKED = new long[Log.COUNT];
  private static final int RESERVE_BYTES = 2 << 20;

  /** Given up when the heap has run out, to leave room for telling so. */
  private static byte[] reserve = new byte[RESERVE_BYTES];

  /** The index at which each array of arrays was last read, on the line in question. */
  private static final Map<Object, Integer> ROWS = new WeakHashMap<>();

  private static int depth;
  private static int lastSite = -1;
  private static long lastBytes;
  private static Throwable told;
  private static Throwable shown;

  static {
    Gauge.witness = Failure::caught;
  }

  private Failure() {}

  /** An exception leaves no call, so after one the depth is still that at which it was thrown. */
  public static void enter() {
    depth++;
  }

  public static void leave() {
    depth--;
  }

  /** Before an array is made. */
  public static void asks(long bytes, int site) {
    lastSite = site;
    lastBytes = bytes;
    ASKED[site] += bytes;
  }

  public static void indexes(Object array, int index) {
    if (array != null && array.getClass().getComponentType().isArray()) ROWS.put(array, index);
  }

  public static void caught(Throwable thrown) {
    if (thrown instanceof OutOfMemoryError && reserve != null) {
      reserve = null;
      if (lastSite >= 0) Log.write(Log.Event.ASKED, lastSite, lastBytes, ASKED[lastSite]);
    }
    Throwable cause = thrown;
    while (cause.getCause() != null) cause = cause.getCause();
    if (cause == told || cause.getStackTrace().length == 0) return;
    List<Object> fields = new ArrayList<>(List.of(depth, cause.getClass().getName()));
    for (StackTraceElement frame : cause.getStackTrace()) {
      fields.add(
          frame.getClassName()
              + "/"
              + frame.getMethodName()
              + "/"
              + frame.getLineNumber()
              + "/"
              + frame.getFileName());
    }
    Log.write(Log.Event.THROWN, 0, fields.toArray());
    told = cause;
  }

  /**
   * Where an exception leaves the line in question. The innermost call comes first, and counts.
   *
   * @param paths for each value its name, and then any fields to follow from it
   */
  public static void values(Throwable thrown, String paths, Object[] values) {
    if (thrown == shown) return;
    shown = thrown;
    Set<String> parts = new LinkedHashSet<>();
    for (int i = 0; i < values.length; i++) {
      String[] path = paths.split(" ")[i].split("\\.");
      Object value = values[i];
      String name = path[0];
      for (int step = 1; step < path.length && value != null; step++) {
        value = Show.field(value, path[step]);
        name += "." + path[step];
      }
      // Of a table, it is the row that the line has come to whose length matters.
      while (value instanceof Object[] rows
          && ROWS.getOrDefault(rows, -1) >= 0
          && ROWS.get(rows) < rows.length) {
        name += "[" + ROWS.get(rows) + "]";
        value = rows[ROWS.get(rows)];
      }
      parts.add(Show.briefly(name.replaceAll("this(\\$\\d+)?\\.|val\\$", ""), value));
    }
    parts.remove("");
    Log.write(Log.Event.VALUES, 0, String.join(", ", parts));
  }
}
