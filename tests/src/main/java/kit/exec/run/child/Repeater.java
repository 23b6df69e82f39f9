package kit.exec.run.child;

import java.io.IOException;
import java.io.OutputStream;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.Path;
import kit.exec.child.Gauge;
import kit.exec.child.Launcher;
import kit.exec.compile.Classes;

/**
 * The main class of a JVM that runs one program over and over, each time with its static fields as
 * new. Its classes call the {@link StandIns} for whatever would reach past the run.
 */
public final class Repeater {
  private Repeater() {}

  /** Takes the folder of classes and the main class. */
  public static void main(String[] args) throws IOException {
    Loaders loaders = new Loaders(Classes.read(Path.of(args[0])));
    Thread.setDefaultUncaughtExceptionHandler(
        (thread, thrown) -> {
          if (thrown instanceof StandIns.Exit) return;
          Gauge.saw(thrown);
          Server.trace(thrown).forEach(Server.aside()::println);
        });
    Server.serve((request, result) -> run(loaders.asNew().loadClass(args[1]), request, result));
  }

  private static void run(Class<?> type, byte[] request, OutputStream result) throws Throwable {

    StandIns.begin(request, result);
    Throwable failure = null;
    try {
      Server.timed(
          () -> {
            Launcher.call(type, new String[0]);
            awaitThreads();
            return null;
          });
    } catch (InvocationTargetException | ExceptionInInitializerError e) {
      failure = e;
    } finally {
      StandIns.shutDown();
    }
    StandIns.Exit exit = StandIns.exited();
    if (exit == null ? failure != null : exit.status != 0) throw exit == null ? failure : exit;
  }

  /** A process lasts until its last thread that is no daemon has ended, or one calls exit. */
  private static void awaitThreads() throws InterruptedException {
    for (boolean waited = true; waited && StandIns.exited() == null; ) {
      waited = false;
      Thread[] all = new Thread[Thread.activeCount() + 16];
      for (int i = Thread.enumerate(all) - 1; i >= 0; i--) {
        if (all[i] == Thread.currentThread() || all[i].isDaemon()) continue;
        all[i].join(50);
        waited = true;
      }
    }
  }
}
