package kit.exec.run.child;

import java.lang.reflect.Array;
import kit.exec.Ending;

/** What rewritten code in a reused JVM counts, and is told. */
public final class Counters {
  /** The property that says that the classes reset their own static fields. */
  public static final String RESETTING = "kit.resetting";

  /** Starts the note on a run that was stopped before a call. */
  public static final String FORBIDDEN = "it calls ";

  /** Rises with each input. A class that was set up for another sets itself up again. */
  public static int run = 1;

  /** Which change to the program is switched on; 0 for none. */
  public static int change;

  private static final int ITEMS_A_STEP = 2;

  private static boolean reused;
  private static long allowed = Long.MAX_VALUE;
  private static long left = Long.MAX_VALUE;

  private Counters() {}

  static void allow(long steps) {
    reused = true;
    allowed = steps;
    left = steps;
  }

  /**
   * On each turn of a loop, and each call. Once it has thrown it always does, so a catch cannot
   * keep a program going.
   */
  public static void step() {
    step(1);
  }

  /** For what takes as long as several. */
  public static void step(int steps) {
    left -= steps;
    if (left < 0) {
      throw new Objection(Ending.OUT_OF_STEPS, "it did not end in " + allowed + " steps");
    }
  }

  static long steps() {
    return allowed - left;
  }

  static boolean ranOut() {
    return left < 0;
  }

  /** Makes a statement of an expression. */
  public static void use(double value) {}

  /** For an array that has been made: to clear it takes time. */
  public static void made(Object array) {
    long items = 1;
    for (Object part = array; part != null && part.getClass().isArray(); ) {
      items *= Array.getLength(part);
      part = part instanceof Object[] rows && rows.length > 0 ? rows[0] : null;
    }
    step((int) Math.min(items / ITEMS_A_STEP, Integer.MAX_VALUE));
  }

  /** Comes before each call that a changed program may not make. No catch can undo it. */
  public static void forbid(String call) {
    if (!reused) Runtime.getRuntime().halt(1);
    left = -1;
    throw new Objection(Ending.OUT_OF_STEPS, FORBIDDEN + call);
  }
}
