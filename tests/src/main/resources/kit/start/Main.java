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
    private static final int END = -1;
    private static final int SAFE_DIGITS = 18; // so many always fit a long

    private byte[] bytes = new byte[1 << 16]; // never quite full: a 0 at the end stops a number
    private java.nio.ByteBuffer words = java.nio.ByteBuffer.wrap(bytes); // eight bytes at a time
    private int at; // the first byte that is unread
    private int end; // just past the last
    private int blankEnd; // if it is past at, all between them is known to be blank
    private boolean begun; // whether the start of the input has been looked at
    private boolean midLine; // whether a token was read last

    int nextInt() {
      return Math.toIntExact(nextLong());
    }

    /** Parses a plain number in place. One that is long, odd or cut off is left to the JDK. */
    long nextLong() {
      int i = at;
      while (i < end && isBlank(bytes[i])) i++;
      int minus = bytes[i] == '-' ? 1 : 0; // a number, as a branch on the sign is hard to predict
      int first = i + minus;
      long value = 0;
      i = first;
      if (i + 8 <= end && areDigits(words.getLong(i))) {
        value = valueOf(words.getLong(i));
        i += 8;
      }
      for (; isDigit(bytes[i]); i++) value = 10 * value + (bytes[i] - '0');
      boolean whole = i < end && isBlank(bytes[i]);
      if (!whole || i == first || i - first > SAFE_DIGITS) return Long.parseLong(next());
      at = i;
      midLine = true;
      return value * (1 - 2 * minus);
    }

    double nextDouble() {
      return Double.parseDouble(next());
    }

    /** Takes nothing, so that nextLine still gives the blank lines before the next token. */
    boolean hasNext() {
      int blanks = Math.max(0, blankEnd - at);
      while (peek(blanks) != END && peek(blanks) <= ' ') blanks++;
      blankEnd = at + blanks;
      return peek(blanks) != END;
    }

    String next() {
      if (!hasNext()) throw pastTheEnd();
      at = blankEnd;
      int length = 0;
      while (peek(length) > ' ') length++;
      midLine = true;
      return take(length);
    }

    /** After a token, the rest of its line without leading blanks; if that is empty, the next. */
    String nextLine() {
      if (midLine) {
        while (peek(0) != END && peek(0) <= ' ' && peek(0) != '\n') at++;
        if (peek(0) == '\n') at++;
        midLine = false;
      }
      if (peek(0) == END) throw pastTheEnd();
      int length = 0;
      while (peek(length) != END && peek(length) != '\n') length++;
      String line = take(length);
      if (peek(0) == '\n') at++;
      return line.endsWith("\r") ? line.substring(0, line.length() - 1) : line;
    }

    private static boolean isBlank(byte b) {
      return (b & 0xFF) <= ' ';
    }

    private static boolean isDigit(byte b) {
      return (char) (b - '0') < 10; // a char has no sign, so one comparison checks both ends
    }

    /** Whether all eight bytes are digits. Adding 0x76 sets the top bit of a byte over 9. */
    private static boolean areDigits(long word) {
      long digits = word ^ 0x3030303030303030L;
      return ((digits | (digits + 0x7676767676767676L)) & 0x8080808080808080L) == 0;
    }

    /** The number that eight digits spell: it joins each two, then each four, then both halves. */
    private static long valueOf(long word) {
      long digits = word & 0x0F0F0F0F0F0F0F0FL;
      long twos = (10 * (digits >>> 8) + digits) & 0x00FF00FF00FF00FFL;
      long fours = (100 * (twos >>> 16) + twos) & 0x0000FFFF0000FFFFL;
      return 10_000 * (fours >>> 32) + (int) fours;
    }

    private static NoSuchElementException pastTheEnd() {
      return new NoSuchElementException("read past the end of the input");
    }

    private String take(int length) {
      String text = new String(bytes, at, length, UTF_8);
      at += length;
      return text;
    }

    /** The byte so far ahead, or END. */
    private int peek(int ahead) {
      while (at + ahead >= end) {
        if (!refill()) return END;
      }
      return bytes[at + ahead] & 0xFF;
    }

    /** Returns whether there was more input. */
    private boolean refill() {
      out.flush(); // an interactive judge may be waiting for it
      makeRoom();
      try {
        int count = System.in.read(bytes, end, bytes.length - end - 1);
        end += Math.max(0, count);
        bytes[end] = 0;
        if (count < 0) return false;
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      if (!begun) {
        begun = true;
        boolean byteOrderMark = peek(0) == 0xEF && peek(1) == 0xBB && peek(2) == 0xBF;
        if (byteOrderMark) at += 3;
      }
      return true;
    }

    /** Moves what is unread to the front, and doubles a buffer that this leaves half full. */
    private void makeRoom() {
      if (at > 0) {
        System.arraycopy(bytes, at, bytes, 0, end - at);
        end -= at;
        blankEnd = Math.max(0, blankEnd - at);
        at = 0;
      }
      if (2 * end > bytes.length) {
        bytes = Arrays.copyOf(bytes, 2 * bytes.length);
        words = java.nio.ByteBuffer.wrap(bytes);
      }
    }
  }

  /** Collects bytes, and writes them a block at a time. */
  static final class Out {
    private static final int GROUP = 100_000_000; // eight digits, a byte each of one long
    private static final long EIGHT_ZEROS = 0x3030303030303030L; // "00000000"
    private static final int ROOM = 32; // enough for any long or character
    private static final int[] FOUR_DIGITS = new int[10_000]; // at 1234 it has 0x01020304

    static {
      for (int i = 1; i < FOUR_DIGITS.length; i++) {
        FOUR_DIGITS[i] = FOUR_DIGITS[i / 10] << 8 | i % 10;
      }
    }

    private final byte[] bytes = new byte[1 << 16];
    private final java.nio.ByteBuffer words = java.nio.ByteBuffer.wrap(bytes);
    private int size;
    private char half; // the first of an emoji's two chars, written as '?' until the second comes
    private int afterHalf; // the size just after that '?'

    /** A group of digits at a time, so Long.MIN_VALUE needs no negating. */
    void print(long n) {
      makeRoom();
      bytes[size] = '-'; // overwritten unless it counts, which spares a hard-to-predict branch
      size += (int) (n >>> 63);
      long high = Math.abs(n / GROUP);
      int low = (int) Math.abs(n % GROUP);
      if (high > 9) {
        print(high);
      } else if (high > 0) {
        bytes[size++] = (byte) ('0' + high);
      }
      long digits = (long) FOUR_DIGITS[low / 10_000] << 32 | FOUR_DIGITS[low % 10_000];
      int leadingZeros = high > 0 ? 0 : Long.numberOfLeadingZeros(digits | 1) / 8;
      words.putLong(size, digits << 8 * leadingZeros | EIGHT_ZEROS);
      size += 8 - leadingZeros;
    }

    void print(char c) {
      if (c < 128) {
        makeRoom();
        bytes[size++] = (byte) c;
      } else {
        printBeyondAscii(c);
      }
    }

    void print(String text) {
      String shown = String.valueOf(text);
      for (int i = 0; i < shown.length(); i++) print(shown.charAt(i));
    }

    void print(Object value) {
      print(value instanceof char[] ? new String((char[]) value) : String.valueOf(value));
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
      System.out.write(bytes, 0, size);
      System.out.flush();
      size = 0;
      half = 0;
    }

    private void printBeyondAscii(char c) {
      String text = String.valueOf(c);
      if (size == afterHalf && Character.isSurrogatePair(half, c)) {
        text = half + text;
        size--;
      }
      makeRoom();
      for (byte b : text.getBytes(UTF_8)) bytes[size++] = b;
      half = c;
      afterHalf = size;
    }

    private void makeRoom() {
      if (size + ROOM > bytes.length) flush();
    }
  }
}
