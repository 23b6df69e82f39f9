package kit.exec;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import kit.base.BadInput;
import kit.base.Data;

/**
 * Owns temporary files and child processes, and removes them when it is closed or the JVM is
 * interrupted. All of them are made under one lock, so none can appear during the clean-up.
 */
public final class Workspace implements AutoCloseable {
  /** Writes files into a folder. */
  public interface Filler {
    void fill(Path folder) throws IOException;
  }

  private final List<Process> running = new ArrayList<>();
  private final List<Workspace> parts = new ArrayList<>();
  private final Map<String, String> aliases = new ConcurrentHashMap<>();
  private final Queue<Spares.Spare> spares = new ConcurrentLinkedQueue<>();
  private Workspace parent;
  private final Workspace top;
  private final Path root;
  private Thread onInterrupt;
  private boolean interrupted;
  private boolean closed;
  private int made;

  public Workspace() {
    parent = null;
    top = this;
    try {
      root = Files.createTempDirectory("judge-kit-").toAbsolutePath();
    } catch (IOException e) {
      throw BadInput.unwritable(System.getProperty("java.io.tmpdir"), e);
    }
    onInterrupt = new Thread(this::cleanUpAndHold);
    Runtime.getRuntime().addShutdownHook(onInterrupt);
  }

  private Workspace(Workspace parent) {
    this.parent = parent;
    top = parent.top;
    root = parent.fill(folder -> parent.parts.add(this));
  }

  /** A workspace inside this one, which can be closed sooner. */
  public Workspace part() {
    synchronized (top) {
      return new Workspace(this);
    }
  }

  Queue<Spares.Spare> spares() {
    return top.spares;
  }

  /** Takes over a part of another workspace. */
  void adopt(Workspace part) {
    synchronized (top) {
      requireOpen();
      part.parent.parts.remove(part);
      part.parent = this;
      parts.add(part);
    }
  }

  public boolean isClosed() {
    synchronized (top) {
      return closed;
    }
  }

  /** Has messages call a temporary folder by the name that the user knows. */
  public void alias(Path folder, String name) {
    top.aliases.put(folder.toString(), name);
  }

  /** The text with each alias in place of its folder. */
  public String aliased(String text) {
    for (Map.Entry<String, String> alias : top.aliases.entrySet()) {
      text = text.replace(alias.getKey(), alias.getValue());
    }
    return text;
  }

  /** A new folder, with whatever the filler writes. */
  public Path fill(Filler filler) {
    synchronized (top) {
      requireOpen();
      try {
        Path folder = Files.createDirectory(root.resolve(String.valueOf(made++)));
        filler.fill(folder);
        return folder;
      } catch (IOException e) {
        throw new UncheckedIOException(e.getMessage(), e);
      }
    }
  }

  /** A new file with this text. */
  public Path write(String text) {
    return file(Data.of(text));
  }

  /** A file with the data that a child can open: its own, or else a copy. */
  public Path file(Data data) {
    Filler copy =
        folder -> {
          try (InputStream in = data.open()) {
            Files.copy(in, folder.resolve("data"));
          }
        };
    return data.file().orElseGet(() -> fill(copy).resolve("data"));
  }

  /** Starts a child, in a new and empty folder unless the builder names one. */
  Process start(ProcessBuilder builder) {
    builder.environment().keySet().removeAll(Jvm.OPTION_VARIABLES);
    synchronized (top) {
      fill(
          folder ->
              running.add(
                  (builder.directory() == null ? builder.directory(folder.toFile()) : builder)
                      .start()));
      return running.get(running.size() - 1);
    }
  }

  /** Ends a child, if it still runs, and all that it has started. */
  void stop(Process process) {
    synchronized (top) {
      requireOpen();
      kill(process);
      running.remove(process);
    }
  }

  private static void kill(Process process) {
    if (!process.isAlive()) return;
    List<ProcessHandle> descendants = process.descendants().toList();
    process.toHandle().destroyForcibly(); // unlike the process's own method, leaves pipes readable
    descendants.forEach(ProcessHandle::destroyForcibly);
    process.onExit().join();
  }

  /** A child that the clean-up has ended must not be taken for one that crashed. */
  private void requireOpen() {
    holdIfInterrupted();
    if (closed) throw new CancellationException();
  }

  /** After Ctrl-C the other threads wait here for the JVM to end, and report nothing. */
  private void holdIfInterrupted() {
    while (top.interrupted) {
      try {
        top.wait();
      } catch (InterruptedException e) {
        throw new CancellationException();
      }
    }
  }

  private synchronized void cleanUpAndHold() {
    interrupted = true;
    cleanUp();
  }

  private void cleanUp() {
    closed = true;
    parts.forEach(Workspace::cleanUp);
    running.forEach(Workspace::kill);
    delete(root.toFile());
  }

  /** Takes back the rights that a program may have dropped, and follows no link. */
  static void delete(File file) {
    if (file.delete()) return;
    file.setReadable(true);
    file.setWritable(true);
    file.setExecutable(true);
    try (DirectoryStream<Path> entries = Files.newDirectoryStream(file.toPath())) {
      for (Path entry : entries) {
        if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) delete(entry.toFile());
        else Files.deleteIfExists(entry);
      }
      Files.delete(file.toPath());
    } catch (IOException | InvalidPathException leftBehind) {
      return; // a stray temporary file is no reason to withhold a verdict
    }
  }

  @Override
  public void close() {
    synchronized (top) {
      holdIfInterrupted();
      if (closed) return;
      cleanUp();
      if (parent != null) parent.parts.remove(this);
      else Runtime.getRuntime().removeShutdownHook(onInterrupt);
    }
  }
}
