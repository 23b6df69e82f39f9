package kit.base;

import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Keeps the end of what is written to it, in constant memory. */
public final class Tail extends OutputStream {
  private static final int MAX_LINES = 16;

  private final byte[] last = new byte[8192];
  private int size;
  private long total;

  @Override
  public void write(int b) {
    write(new byte[] {(byte) b}, 0, 1);
  }

  @Override
  public synchronized void write(byte[] bytes, int offset, int length) {
    total += length;
    int taken = Math.min(length, last.length / 2);
    if (size + taken > last.length) {
      System.arraycopy(last, size - last.length / 2, last, 0, last.length / 2);
      size = last.length / 2;
    }
    System.arraycopy(bytes, offset + length - taken, last, size, taken);
    size += taken;
  }

  /** How many bytes it has been given. */
  public synchronized long total() {
    return total;
  }

  /** Takes out the last lines, each repeat once and fit to print. */
  public synchronized List<String> drain() {
    if (size == 0) return List.of();
    List<String> lines = new ArrayList<>();
    for (String line : new String(last, 0, size, StandardCharsets.UTF_8).lines().toList()) {
      String shown = Text.show(line.replace("\t", "  "));
      if (lines.isEmpty() || !shown.equals(lines.get(lines.size() - 1))) lines.add(shown);
    }
    size = 0;
    return lines.subList(Math.max(0, lines.size() - MAX_LINES), lines.size());
  }

  /** The same, indented under a heading. None if nothing was written. */
  public List<String> drain(String heading) {
    List<String> lines = drain();
    if (lines.isEmpty()) return lines;
    return Stream.concat(Stream.of(heading), lines.stream().map(line -> "  " + line)).toList();
  }
}
