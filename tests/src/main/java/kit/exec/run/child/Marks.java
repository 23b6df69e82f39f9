package kit.exec.run.child;

import java.io.DataOutput;
import java.io.IOException;

/** The child's side of a {@link kit.exec.Footprint}: what probed code calls. */
public final class Marks {
  /** Probes past these numbers share their places with earlier ones. */
  public static final int BRANCHES = 1024;

  public static final int SITES = 256;

  private static final double INTS = 0x1p31;
  private static final double LONGS = 0x1p63;
  private static final int[] TAKEN = new int[BRANCHES];
  private static final double[] PEAKS = new double[SITES];

  private Marks() {}

  public static void take(int branch) {
    TAKEN[branch]++;
  }

  private static void note(double share, int site) {
    if (Math.abs(share) > PEAKS[site]) PEAKS[site] = Math.abs(share);
  }

  public static int add(int a, int b, int site) {
    note(((long) a + b) / INTS, site);
    return a + b;
  }

  public static long add(long a, long b, int site) {
    note(((double) a + b) / LONGS, site);
    return a + b;
  }

  public static int multiply(int a, int b, int site) {
    note((long) a * b / INTS, site);
    return a * b;
  }

  public static long multiply(long a, long b, int site) {
    note((double) a * b / LONGS, site);
    return a * b;
  }

  public static int narrow(long value, int site) {
    note(value / INTS, site);
    return (int) value;
  }

  /** Writes what the run has left, and forgets it. */
  static void drain(DataOutput out) throws IOException {
    for (int branch = 0; branch < BRANCHES; branch++) {
      // Once, twice or three times, up to seven times, or more.
      if (TAKEN[branch] != 0) {
        out.writeShort(4 * branch + Math.min(3, 31 - Integer.numberOfLeadingZeros(TAKEN[branch])));
      }
      TAKEN[branch] = 0;
    }
    out.writeShort(-1);
    for (int site = 0; site < SITES; site++) {
      if (PEAKS[site] == 0) continue;
      out.writeShort(site);
      out.writeFloat((float) PEAKS[site]);
      PEAKS[site] = 0;
    }
    out.writeShort(-1);
  }
}
