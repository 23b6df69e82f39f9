package kit.exec;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * Owns a command's temporary files and child processes, and removes them when it is closed or the
 * JVM is interrupted. All of them are made under its lock, so none can appear during the clean-up.
 */
public final class Workspace implements AutoCloseable {
  /** Writes files into a folder. */
  public interface Filler {
    void fill(Path folder) throws IOException;
  }

  private final Thread onInterrupt = new Thread(this::cleanUpAndHold);
  private final List<Process> running = new ArrayList<>();
  private final Path root;
  private boolean interrupted;
  private int made;

  public Workspace() {
    try {
      root = Files.createTempDirectory("judge-kit-").toAbsolutePath();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    Runtime.getRuntime().addShutdownHook(onInterrupt);
  }

  /** A new folder, with whatever the filler writes. */
  public synchronized Path fill(Filler filler) {
    holdIfInterrupted();
    try {
      Path folder = Files.createDirectory(root.resolve(String.valueOf(made++)));
      filler.fill(folder);
      return folder;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A new file with this text. */
  public Path write(String text) {
    return fill(folder -> Files.writeString(folder.resolve("text"), text)).resolve("text");
  }

  /** The text that a child has left in a file of the workspace. */
  public synchronized String read(Path file) {
    holdIfInterrupted();
    try {
      return Files.readString(file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Loads compiled classes into this JVM, apart from the kit's own. */
  public static ClassLoader loader(Path classes) {
    try {
      URL[] path = {classes.toUri().toURL()};
      return new URLClassLoader(path, ClassLoader.getPlatformClassLoader());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Starts a child in a new, empty folder. */
  synchronized Process start(ProcessBuilder builder) {
    fill(folder -> running.add(builder.directory(folder.toFile()).start()));
    return running.get(running.size() - 1);
  }

  /** Ends a child, if it still runs, and all that it has started. */
  synchronized void stop(Process process) {
    holdIfInterrupted();
    kill(process);
    running.remove(process);
  }

  private static void kill(Process process) {
    if (!process.isAlive()) return;
    List<ProcessHandle> descendants = process.descendants().toList();
    process.toHandle().destroyForcibly(); // unlike the process's own method, leaves pipes readable
    descendants.forEach(ProcessHandle::destroyForcibly);
    process.onExit().join();
  }

  /** After Ctrl-C the other threads wait here for the JVM to end, and report no false verdict. */
  private void holdIfInterrupted() {
    while (interrupted) {
      try {
        wait();
      } catch (InterruptedException e) {
        throw new IllegalStateException(e);
      }
    }
  }

  private synchronized void cleanUpAndHold() {
    interrupted = true;
    cleanUp();
  }

  private void cleanUp() {
    running.forEach(Workspace::kill);
    if (!Files.exists(root)) return;
    try (Stream<Path> tree = Files.walk(root)) {
      for (Path path : tree.sorted(Comparator.reverseOrder()).toList()) Files.delete(path);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public synchronized void close() {
    holdIfInterrupted();
    cleanUp();
    Runtime.getRuntime().removeShutdownHook(onInterrupt);
  }
}
