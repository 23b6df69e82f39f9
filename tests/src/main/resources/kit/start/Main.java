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
          out.flushOnExit();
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
    private static final int END = -1;
    private static final int SAFE_DIGITS = 18; // so many always fit a long

    private byte[] bytes = new byte[1 << 16];
    private int at; // the first byte that is unread
    private int end; // just past the last one that has come
    private int blanks; // so many unread bytes are known to be blank
    private boolean begun; // whether any input has come
    private boolean midLine; // whether a token was read last

    int nextInt() {
      return Math.toIntExact(nextLong());
    }

    long nextLong() {
      skipToToken();
      int firstDigit = peek(0) == '-' ? 1 : 0;
      int i = at + firstDigit;
      long value = 0;
      while (i < end && bytes[i] >= '0' && bytes[i] <= '9') value = 10 * value + (bytes[i++] - '0');
      int length = i - at;
      if (length == firstDigit || length > SAFE_DIGITS || peek(length) > ' ') {
        return Long.parseLong(next()); // it is long, goes on in the next block, or is not plain
      }
      skip(length);
      return firstDigit == 0 ? value : -value;
    }

    double nextDouble() {
      return Double.parseDouble(next());
    }

    /** Takes nothing, so that nextLine still gives the blank lines before the next token. */
    boolean hasNext() {
      while (isBlank(peek(blanks))) blanks++;
      return peek(blanks) != END;
    }

    String next() {
      skipToToken();
      int length = 0;
      while (peek(length) > ' ') length++;
      return take(length);
    }

    /** After a token, the rest of its line without leading blanks; if that is empty, the next. */
    String nextLine() {
      if (midLine) {
        while (isBlank(peek(0)) && peek(0) != '\n') skip(1);
        if (peek(0) == '\n') skip(1);
        midLine = false;
      }
      if (peek(0) == END) throw new NoSuchElementException("read past the end of the input");
      int length = 0;
      while (peek(length) != END && peek(length) != '\n') length++;
      String line = take(length);
      if (peek(0) == '\n') skip(1);
      return line.endsWith("\r") ? line.substring(0, line.length() - 1) : line;
    }

    private static boolean isBlank(int c) {
      return c != END && c <= ' ';
    }

    private void skipToToken() {
      if (!hasNext()) throw new NoSuchElementException("read past the end of the input");
      skip(blanks);
      midLine = true;
    }

    private String take(int length) {
      String text = new String(bytes, at, length, UTF_8);
      skip(length);
      return text;
    }

    private void skip(int length) {
      at += length;
      blanks = Math.max(0, blanks - length);
    }

    /** The byte so far ahead, or END. */
    private int peek(int ahead) {
      while (at + ahead >= end) {
        if (!readMore()) return END;
      }
      return bytes[at + ahead] & 0xFF;
    }

    /** Returns whether there was more input. */
    private boolean readMore() {
      out.flush(); // an interactive judge may be waiting for it
      if (end == bytes.length) { // keep what is unread, with room after it
        end -= at;
        bytes = Arrays.copyOfRange(bytes, at, at + Math.max(bytes.length, 2 * end));
        at = 0;
      }
      try {
        int count = System.in.read(bytes, end, bytes.length - end);
        if (count < 0) return false;
        end += count;
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      if (!begun) { // some editors start a file with a byte order mark
        begun = true;
        if (peek(0) == 0xEF && peek(1) == 0xBB && peek(2) == 0xBF) skip(3);
      }
      return true;
    }
  }

  /** Collects text, and writes it a block at a time. */
  static final class Out {
    private final StringBuilder text = new StringBuilder();

    void print(long n) {
      text.append(n);
      flushIfFull();
    }

    void print(char c) {
      text.append(c);
      if (!Character.isHighSurrogate(c)) flushIfFull(); // an emoji's two chars must leave together
    }

    void print(Object value) {
      text.append(value instanceof char[] ? new String((char[]) value) : value);
      flushIfFull();
    }

    void printf(String format, Object... args) {
      print(String.format(Locale.ROOT, format, args));
    }

    void println() {
      print('\n');
    }

    void println(long n) {
      print(n);
      println();
    }

    void println(char c) {
      print(c);
      println();
    }

    void println(Object value) {
      print(value);
      println();
    }

    void flush() {
      byte[] bytes = text.toString().getBytes(UTF_8);
      System.out.write(bytes, 0, bytes.length);
      System.out.flush();
      text.setLength(0);
    }

    private void flushIfFull() {
      if (text.length() > 1 << 16) flush();
    }

    /** So that a call of System.exit loses no output. */
    private void flushOnExit() {
      Thread flusher =
          new Thread() {
            @Override
            public void run() {
              flush();
            }
          };
      try {
        Runtime.getRuntime().addShutdownHook(flusher);
      } catch (SecurityException forbidden) {
        return; // on such a judge, only a return from solve flushes
      }
    }
  }
}
