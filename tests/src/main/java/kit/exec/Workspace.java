package kit.exec;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import kit.base.BadInput;
import kit.base.Data;
import kit.base.Folders;
import kit.exec.child.Gauge;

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

  private Workspace parent;
  private final Workspace top;
  private final Path root;
  private LockedFolder locked;
  private Thread onInterrupt;
  private boolean interrupted;
  private boolean closed;
  private int made;

  public Workspace() {
    parent = null;
    top = this;
    locked = LockedFolder.take();
    root = locked.folder();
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

  /** Takes over a part of another workspace, unless that has ended. */
  public boolean adopt(Workspace part) {
    synchronized (top) {
      requireOpen();
      if (part.closed || part.top != top) return false;
      part.parent.parts.remove(part);
      part.parent = this;
      parts.add(part);
      return true;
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
        throw new BadInput(top.root.getParent(), "cannot be written (" + e.getMessage() + ")");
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

  Process start(ProcessBuilder builder) {
    builder.environment().put(Gauge.LOCK, top.locked.lock().toString());
    synchronized (top) {
      requireOpen();
      try {
        running.add(builder.start());
      } catch (IOException e) {
        throw new UncheckedIOException(e.getMessage(), e);
      }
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
    if (locked != null) locked.release();
    Folders.delete(root.toFile());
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
