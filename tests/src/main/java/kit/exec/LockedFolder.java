package kit.exec;

import static java.nio.file.StandardOpenOption.CREATE_NEW;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;
import kit.base.BadInput;
import kit.base.Folders;

/**
 * A temporary folder with a locked file in it. The system frees the lock however the kit ends, by
 * which its children know to end too, and a later kit knows to remove the folder.
 */
record LockedFolder(Path folder, FileChannel channel) {
  private static final String PREFIX = "judge-kit-";
  private static final String LOCK = "lock";

  static LockedFolder take() {
    Path temporary = Path.of(System.getProperty("java.io.tmpdir")).toAbsolutePath();
    String own = PREFIX + ProcessHandle.current().pid() + "-";
    try (DirectoryStream<Path> others = Files.newDirectoryStream(temporary, PREFIX + "*")) {
      for (Path other : others) {
        // To open and close a file that this process has locked would free the lock.
        if (!Folders.name(other).startsWith(own) && isLeft(other)) Folders.delete(other.toFile());
      }
      // Unlike createTempDirectory, this starts no SecureRandom, which is slow and crashes Wine.
      Path folder = Files.createDirectory(temporary.resolve(own + System.nanoTime()), ownerOnly());
      FileChannel channel =
          FileChannel.open(folder.resolve(LOCK), CREATE_NEW, StandardOpenOption.WRITE);
      channel.lock();
      channel.write(ByteBuffer.allocate(1)); // an empty one is about to be locked
      return new LockedFolder(folder, channel);
    } catch (IOException e) {
      throw BadInput.unwritable(temporary, e);
    }
  }

  private static FileAttribute<?>[] ownerOnly() {
    if (!FileSystems.getDefault().supportedFileAttributeViews().contains("posix")) {
      return new FileAttribute<?>[0];
    }
    return new FileAttribute<?>[] {
      PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------"))
    };
  }

  private static boolean isLeft(Path folder) {
    try (FileChannel lock = FileChannel.open(folder.resolve(LOCK), StandardOpenOption.WRITE)) {
      return !Files.isSymbolicLink(folder) && lock.size() > 0 && lock.tryLock() != null;
    } catch (IOException notOurs) {
      return false;
    }
  }

  Path lock() {
    return folder.resolve(LOCK);
  }

  void release() {
    try {
      channel.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
