package kit.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.function.Supplier;
import kit.base.BadInput;
import kit.exec.Parallel;
import kit.exec.Workspace;

/**
 * Starts a round whenever a file is saved. It looks at the files rather than wait for the system's
 * word, which on macOS takes seconds and which a save through a rename confuses.
 */
final class Watch {
  private static final long PERIOD_MILLIS = 4;

  /** For so long a file that is gone or empty is taken to be in the middle of a save. */
  private static final long SAVE_MILLIS = 200;

  /** Between two looks at the library, it waits so many times as long as one takes. */
  private static final int LIBRARY_PAUSES = 30;

  /** What changes when a file is saved. The identity may be null. */
  private record Stamp(long size, FileTime modified, Object identity) {}

  private final Supplier<List<Path>> files;
  private final Supplier<List<Path>> library;
  private Map<Path, Stamp> libraryStamps;
  private long libraryDue = System.nanoTime();
  private final Consumer<Workspace> round;
  private final PrintWriter out;

  /** A round prints its own errors. It must end, in silence, soon after its workspace is closed. */
  Watch(
      Supplier<List<Path>> files,
      Supplier<List<Path>> library,
      Consumer<Workspace> round,
      PrintWriter out) {
    this.files = files;
    this.library = library;
    this.round = round;
    this.out = out;
  }

  /** Ends only by an exception: when it is interrupted, or nobody reads the output any more. */
  void run(Workspace workspace) {
    for (Map<Path, Stamp> seen = look(); ; out.println()) {
      Future<Void> running;
      try (Workspace part = workspace.part()) {
        running =
            Parallel.start(
                () -> {
                  round.accept(part);
                  return null;
                });
        seen = awaitSave(seen, running);
      }
      try {
        Parallel.join(running);
      } catch (CancellationException e) {
        out.println("Cancelled by a newer save.");
      }
    }
  }

  private Map<Path, Stamp> awaitSave(Map<Path, Stamp> before, Future<Void> running) {
    Map<Path, Stamp> now = before;
    for (long took = 0; now.equals(before); ) {
      if (running.isDone()) Parallel.join(running);
      pause(Math.max(PERIOD_MILLIS, took / 100_000)); // looking takes a tenth of a core at most
      took = -System.nanoTime();
      long due = libraryDue;
      now = look();
      took = due == libraryDue ? took + System.nanoTime() : 0;
    }
    for (long waited = 0; ; waited += PERIOD_MILLIS) {
      pause(PERIOD_MILLIS);
      Map<Path, Stamp> later = look();
      boolean whole =
          before.keySet().stream()
              .allMatch(
                  file ->
                      later.containsKey(file)
                          && (later.get(file).size() > 0 || before.get(file).size() == 0));
      if (later.equals(now) && whole || waited > SAVE_MILLIS) return later;
      now = later;
    }
  }

  /**
   * A library may be large, so it is looked at less often, and does not hold up the other files.
   */
  private Map<Path, Stamp> look() {
    long start = System.nanoTime();
    if (start - libraryDue >= 0) {
      libraryStamps = stamps(library);
      libraryDue = start + LIBRARY_PAUSES * (System.nanoTime() - start);
    }
    Map<Path, Stamp> stamps = new HashMap<>(libraryStamps);
    stamps.putAll(stamps(files));
    return stamps;
  }

  /** Of each file that is there. */
  private static Map<Path, Stamp> stamps(Supplier<List<Path>> files) {
    Map<Path, Stamp> stamps = new HashMap<>();
    try {
      for (Path file : files.get()) {
        if (!Files.exists(file)) continue;
        BasicFileAttributes own = Files.readAttributes(file, BasicFileAttributes.class);
        stamps.put(file, new Stamp(own.size(), own.lastModifiedTime(), own.fileKey()));
      }
    } catch (IOException | BadInput vanished) {
      return Map.of(); // in the middle of a save
    }
    return stamps;
  }

  private static void pause(long millis) {
    try {
      Thread.sleep(millis);
    } catch (InterruptedException e) {
      throw new CancellationException();
    }
  }
}
