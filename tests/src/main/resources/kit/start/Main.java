import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.*;
import java.util.*;

public class Main {
  static final In in = new In();
  static final Out out = new Out();

  static void solve() throws Exception {
    // Your solution goes here.
  }

  /** Runs solve with a stack that is fit for deep recursion. A crash still exits with 1. */
  public static void main(String[] args) {
    new Thread(null, null, "solve", 1 << 28) {
      @Override
      public void run() {
        try {
          solve();
          out.flush();
        } catch (Throwable crash) {
          out.flush();
          crash.printStackTrace();
          System.exit(1);
        }
      }
    }.start();
  }

  /** Reads blocks of bytes, and never waits for more than it needs. Past the end it throws. */
  static final class In {
    private byte[] bytes = new byte[1 << 16]; // unread from at to before end; never quite full
    private int at, end;
    private boolean midLine; // whether a token was read last
    int nextInt() { return Math.toIntExact(nextLong()); }
    double nextDouble() { return Double.parseDouble(next()); }
    boolean hasNext() { return peek(blanks(false)) >= 0; }

    /** Parses a plain number in place. One that is long, odd or cut off is left to the JDK. */
    long nextLong() {
      int i = at;
      while (i < end && (bytes[i] & 0xFF) <= ' ') i++;
      int minus = bytes[i] == '-' ? 1 : 0, first = i + minus;
      long n = 0;
      for (i = first; i < end && (char) (bytes[i] - '0') < 10; i++) n = 10 * n + (bytes[i] - '0');
      boolean plain = i > first && i - first <= 18 && i < end && (bytes[i] & 0xFF) <= ' ';
      if (!plain) return Long.parseLong(next());
      at = i;
      midLine = true;
      return n * (1 - 2 * minus);
    }

    String next() {
      take(0, blanks(false));
      int length = 0;
      while (peek(length) > ' ') length++;
      if (length == 0) throw new NoSuchElementException("read past the end of the input");
      midLine = true;
      return take(length, 0);
    }

    /** After a token, the rest of its line without leading blanks; if that is empty, the next. */
    String nextLine() {
      if (midLine) take(0, blanks(true));
      if (midLine && peek(0) == '\n') at++;
      if (peek(0) < 0) throw new NoSuchElementException("read past the end of the input");
      int length = 0;
      while (peek(length) >= 0 && peek(length) != '\n') length++;
      int ending = peek(length) < 0 ? 0 : 1, cr = length > 0 && peek(length - 1) == '\r' ? 1 : 0;
      midLine = false;
      return take(length - cr, cr + ending);
    }

    private int blanks(boolean line) {
      for (int n = 0, c; ; n++) { if ((c = peek(n)) < 0 || c > ' ' || line && c == '\n') return n; }
    }

    private String take(int length, int skipped) {
      String text = new String(bytes, at, length, UTF_8);
      at += length + skipped;
      return text.startsWith("\uFEFF") ? text.substring(1) : text; // a byte order mark is no text
    }

    /** The byte so far ahead, or -1. */
    private int peek(int ahead) {
      if (at + ahead < end) return bytes[at + ahead] & 0xFF;
      out.flush(); // an interactive judge may be waiting for it
      if (at > 0) System.arraycopy(bytes, at, bytes, 0, end -= at);
      if (2 * end > bytes.length) bytes = Arrays.copyOf(bytes, 2 * bytes.length);
      at = 0;
      try {
        int count = System.in.read(bytes, end, bytes.length - end - 1);
        end += Math.max(0, count);
        return count < 0 ? -1 : peek(ahead);
      } catch (IOException e) { throw new UncheckedIOException(e); }
    }
  }

  /** Collects bytes, and writes them a block at a time. */
  static final class Out {
    private static final int[] FOUR = new int[10_000]; // FOUR[1234] is 0x01020304
    static { for (int i = 1; i < FOUR.length; i++) FOUR[i] = FOUR[i / 10] << 8 | i % 10; }
    private final byte[] bytes = new byte[1 << 16];
    private int size;
    void print(char c) { if (c < 128) put(c); else print(String.valueOf(c)); }
    void print(String text) { for (byte b : String.valueOf(text).getBytes(UTF_8)) put(b); }
    void print(Object o) { print(o instanceof char[] ? new String((char[])o) : String.valueOf(o)); }
    void printf(String format, Object... args) { print(String.format(Locale.ROOT, format, args)); }
    void println() { put('\n'); }
    void println(long n) { print(n); put('\n'); }
    void println(char c) { print(c); put('\n'); }
    void println(Object o) { print(o); put('\n'); }
    void flush() { System.out.write(bytes, 0, size); System.out.flush(); size = 0; }
    private void put(int b) { if (size == bytes.length) flush(); bytes[size++] = (byte) b; }

    /** Eight digits at a time, a byte each of one long, so Long.MIN_VALUE needs no negating. */
    void print(long n) {
      if (size + 32 > bytes.length) flush(); // then there is room for any long
      bytes[size] = '-'; // overwritten unless it counts, which spares a hard-to-predict branch
      size += (int) (n >>> 63);
      long high = Math.abs(n / 100_000_000), low = Math.abs(n % 100_000_000);
      if (high > 9) { print(high); } else if (high > 0) { put('0' + (int) high); }
      long digits = (long) FOUR[(int) low / 10_000] << 32 | FOUR[(int) low % 10_000];
      int zeros = high > 0 ? 0 : Long.numberOfLeadingZeros(digits | 1) / 8;
      java.nio.ByteBuffer.wrap(bytes).putLong(size, digits << 8 * zeros | 0x3030303030303030L);
      size += 8 - zeros;
    }
  }
}
