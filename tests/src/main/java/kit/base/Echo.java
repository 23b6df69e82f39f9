package kit.base;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.ByteBuffer;

/** Passes bytes of UTF-8 on to a writer as they come. */
public final class Echo extends OutputStream {
  private final PrintWriter out;
  private final java.nio.charset.CharsetDecoder decoder =
      UTF_8.newDecoder().onMalformedInput(java.nio.charset.CodingErrorAction.REPLACE);

  /** The start of a character whose end is still to come. */
  private ByteBuffer rest = ByteBuffer.allocate(0);

  public Echo(PrintWriter out) {
    this.out = out;
  }

  @Override
  public void write(int b) {
    write(new byte[] {(byte) b}, 0, 1);
  }

  @Override
  public synchronized void write(byte[] bytes, int offset, int length) {
    rest =
        ByteBuffer.allocate(rest.remaining() + length).put(rest).put(bytes, offset, length).flip();
    java.nio.CharBuffer text = java.nio.CharBuffer.allocate(rest.remaining());
    decoder.decode(rest, text, false);
    out.append(text.flip()).flush();
  }
}
