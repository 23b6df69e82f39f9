package kit.problem;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.zip.CRC32;
import kit.base.BadInput;
import kit.base.Folders;
import kit.base.Text;
import kit.exec.Workspace;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;

/** Unpacks a problem that came as a zip, and writes nothing outside the folder that it is given. */
public record Zip(Path file) {
  private static final int MAX_GB = 1;
  private static final int MAX_ENTRIES = 100_000;

  public static boolean isNamedSo(Path path) {
    return Folders.name(path).matches("(?is).*\\.(zip|kpp)");
  }

  /** Returns the problem's folder: the zip's top, or the one folder there. */
  Path unpack(Workspace workspace) {
    Path top = workspace.fill(this::unpack);
    List<Path> entries = Folders.entries(top);
    return entries.size() == 1 && Files.isDirectory(entries.get(0)) ? entries.get(0) : top;
  }

  private void unpack(Path top) {
    try (ZipFile zip = ZipFile.builder().setPath(file).get()) {
      List<ZipArchiveEntry> entries = Collections.list(zip.getEntries());
      double size = entries.stream().mapToDouble(entry -> Math.abs((double) entry.getSize())).sum();
      if (entries.size() > MAX_ENTRIES || size > (long) MAX_GB << 30) {
        throw new BadInput(
            file,
            "holds more than the limit of "
                + MAX_GB
                + " GB or "
                + MAX_ENTRIES
                + " files: unpack it yourself");
      }
      Map<Path, String> links = new LinkedHashMap<>();
      for (ZipArchiveEntry entry : entries) {
        Path target = top.resolve(entry.getName().replace('\\', '/')).normalize();
        if (!target.startsWith(top)) throw leaves(entry.getName());
        if (entry.isDirectory()) continue;
        onDisk(() -> Files.createDirectories(target.getParent()));
        if (entry.isUnixSymlink() && entry.getSize() < 4096) links.put(target, text(zip, entry));
        else write(zip, entry, target);
      }
      // Links come last and lie in real folders, so nothing is written through one.
      for (Path link : links.keySet()) {
        if (!link.getParent().toRealPath().startsWith(top.toRealPath())) {
          throw leaves(top.relativize(link).toString());
        }
        Files.createSymbolicLink(link, Path.of(links.get(link)));
      }
      for (Path link : links.keySet()) {
        boolean outside =
            Files.exists(link)
                ? !link.toRealPath().startsWith(top.toRealPath())
                : Path.of(links.get(link)).isAbsolute();
        if (outside) throw leaves(top.relativize(link).toString());
      }
    } catch (IOException e) {
      throw new BadInput(file, "found a broken zip (" + e.getMessage() + ")");
    }
  }

  private static String text(ZipFile zip, ZipArchiveEntry entry) throws IOException {
    try (InputStream in = zip.getInputStream(entry)) {
      return new String(in.readNBytes((int) entry.getSize()), UTF_8);
    }
  }

  private static void write(ZipFile zip, ZipArchiveEntry entry, Path target) throws IOException {
    CRC32 checksum = new CRC32();
    try (InputStream in = zip.getInputStream(entry);
        OutputStream out = onDisk(() -> Files.newOutputStream(target))) {
      for (long left = entry.getSize(); ; ) {
        byte[] block = in.readNBytes(1 << 16);
        if (block.length == 0) break;
        if ((left -= block.length) < 0) {
          throw new IOException(entry.getName() + " is larger than it says");
        }
        checksum.update(block);
        onDisk(
            () -> {
              out.write(block);
              return null;
            });
      }
    }
    if (checksum.getValue() != entry.getCrc()) {
      throw new IOException(entry.getName() + " has a bad checksum");
    }
    if ((entry.getUnixMode() & 0b001_000_000) != 0) target.toFile().setExecutable(true);
  }

  /** A write that fails is the disk's fault, unless the zip has a file where it has a folder. */
  private static <T> T onDisk(Callable<T> write) throws IOException {
    try {
      return write.call();
    } catch (FileAlreadyExistsException e) {
      throw new IOException("a file and a folder have one name", e);
    } catch (Exception e) {
      throw new BadInput(
          System.getProperty("java.io.tmpdir"), "cannot be written (" + e.getMessage() + ")");
    }
  }

  private BadInput leaves(String entry) {
    return new BadInput(file, "found " + Text.show(entry) + ", which leads out of the zip");
  }
}
