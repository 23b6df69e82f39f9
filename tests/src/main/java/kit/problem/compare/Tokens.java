package kit.problem.compare;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import kit.base.Data;

/** Reads the tokens of any amount of data in constant memory: a long token comes in pieces. */
final class Tokens implements AutoCloseable {
  private static final int MAX_PIECE = 4096;
  private static final int END = -1;

  private final InputStream in;
  private final boolean spaces;
  private final byte[] block;
  private final byte[] piece;
  private int position;
  private int limit;
  private int length;
  private long offset;
  private long start;
  private long line;
  private boolean begun;
  private boolean continues;

  /** With spaces, each byte of white space is a token too. It starts on the first token. */
  Tokens(Data data, boolean spaces) throws IOException {
    this.spaces = spaces;
    block = new byte[(int) Math.min(1 << 16, data.size() + 1)];
    piece = new byte[Math.min(MAX_PIECE, block.length)];
    in = data.open();
    next();
  }

  static boolean isSpace(int b) {
    return b == ' ' || b >= '\t' && b <= '\r';
  }

  void next() throws IOException {
    if (length == 1 && piece[0] == '\n') line++;
    while (!spaces && isSpace(peek())) {
      if (take() == '\n') line++;
    }
    begun = continues;
    continues = false;
    start = offset;
    length = 0;
    if (isSpace(peek())) {
      piece[length++] = take();
      return;
    }
    while (peek() != END && !isSpace(peek()) && !continues) {
      if (length == MAX_PIECE) continues = true;
      else piece[length++] = take();
    }
  }

  private int peek() throws IOException {
    if (position == limit) {
      position = 0;
      limit = in.readNBytes(block, 0, block.length);
    }
    return limit == 0 ? END : block[position] & 0xFF;
  }

  private byte take() {
    offset++;
    return block[position++];
  }

  boolean ended() {
    return length == 0;
  }

  /** The offset of the token. */
  long start() {
    return start;
  }

  /** The offset just past the token. */
  long end() {
    return offset;
  }

  /** The line of the token, from 0. */
  long line() {
    return line;
  }

  boolean isOn(long other) {
    return !ended() && line == other;
  }

  /** Only ASCII letters have a case here, as on the judges. */
  boolean matches(Tokens other, boolean ignoreCase) {
    if (length != other.length || continues != other.continues) return false;
    for (int i = 0; i < length; i++) {
      int lower = piece[i] | 0x20;
      boolean sameLetter =
          ignoreCase && lower >= 'a' && lower <= 'z' && lower == (other.piece[i] | 0x20);
      if (piece[i] != other.piece[i] && !sameLetter) return false;
    }
    return true;
  }

  /** The token, or nothing if this is only a piece of one. */
  String whole() {
    return begun || continues ? "" : new String(piece, 0, length, StandardCharsets.ISO_8859_1);
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
