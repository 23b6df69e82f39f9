package kit.base;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;

/** Bytes of any size, in a file or in memory, under the name that a message should give them. */
public final class Data {
  public static final Data EMPTY = of("");

  /** How far to either side an excerpt looks for the ends of its line. */
  private static final int REACH = 1024;

  private final String name;
  private final Path file;
  private final byte[] bytes;

  private Data(String name, Path file, byte[] bytes) {
    this.name = name;
    this.file = file;
    this.bytes = bytes;
  }

  public static Data of(Path file) {
    return new Data(file.toString(), file, null);
  }

  public static Data of(byte[] bytes) {
    return new Data("the input", null, bytes);
  }

  public static Data of(String text) {
    return of(text.getBytes(UTF_8));
  }

  public Data named(String other) {
    return new Data(other, file, bytes);
  }

  public String name() {
    return name;
  }

  /** Its file, if another process could open that: not so in the jar, or by a garbled name. */
  public Optional<Path> file() {
    return Optional.ofNullable(file)
        .filter(path -> path.getFileSystem() == FileSystems.getDefault() && path.toFile().exists())
        .map(Path::toAbsolutePath);
  }

  public InputStream open() throws IOException {
    return file == null ? new ByteArrayInputStream(bytes) : Files.newInputStream(file);
  }

  public long size() {
    try {
      return file == null ? bytes.length : Files.size(file);
    } catch (IOException e) {
      throw BadInput.unreadable(name, e);
    }
  }

  /** At most so many bytes from an offset on. */
  public byte[] bytes(long offset, int most) {
    try (InputStream in = open()) {
      in.skipNBytes(offset);
      return in.readNBytes(most);
    } catch (IOException e) {
      throw BadInput.unreadable(name, e);
    }
  }

  public byte[] bytes() {
    return file == null ? bytes : bytes(0, Integer.MAX_VALUE);
  }

  /** All of it; of a file, as {@link Text#read} cleans it. */
  public String text() {
    return file == null ? new String(bytes, UTF_8) : Text.read(file, name);
  }

  /** The line around this offset, fit to print. */
  public String lineAt(long offset) {
    int before = (int) Math.min(offset, REACH);
    String left = new String(bytes(offset - before, before), UTF_8);
    String whole = new String(bytes(offset - before, before + REACH), UTF_8);
    int start = left.lastIndexOf('\n') + 1;
    int end = whole.indexOf('\n', start);
    return Text.show(whole.substring(start, end < 0 ? whole.length() : end), left.length() - start);
  }

  /** The offset of the first byte that differs, or -1. */
  public long mismatch(Data other) {
    if (file == null && other.file == null) return Arrays.mismatch(bytes, other.bytes);
    try (InputStream mine = open();
        InputStream theirs = other.open()) {
      for (long offset = 0; ; ) {
        byte[] block = mine.readNBytes(1 << 13);
        int at = Arrays.mismatch(block, theirs.readNBytes(1 << 13));
        if (at >= 0) return offset + at;
        if (block.length == 0) return -1;
        offset += block.length;
      }
    } catch (IOException e) {
      throw BadInput.unreadable(name, e);
    }
  }

  /** Its first thousand bytes, as clean text. */
  public String start() {
    return Text.clean(new String(bytes(0, 1000), UTF_8));
  }
}
