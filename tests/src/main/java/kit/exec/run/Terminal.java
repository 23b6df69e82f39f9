package kit.exec.run;

import static java.nio.file.StandardOpenOption.APPEND;

import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.CancellationException;
import kit.exec.Child;
import kit.exec.Command;
import kit.exec.Limits;
import kit.exec.Parallel;
import kit.exec.Run;
import kit.exec.Workspace;

/** Lets a person talk with a program: each side gets what the other writes at once. */
public final class Terminal {
  private static final long GRACE_MILLIS = 1000;

  private Terminal() {}

  /** The person may think for as long as they like. What they type is also added to the record. */
  public static Run talk(
      Command command, Limits limits, Path record, OutputStream screen, Workspace workspace) {
    Child child = new Child(command, null, null, workspace);
    Parallel.background(
        () -> {
          try (OutputStream stdin = child.process.getOutputStream()) {
            byte[] block = new byte[1 << 13];
            for (int size; (size = System.in.read(block)) >= 0; stdin.flush()) {
              Files.write(record, Arrays.copyOf(block, size), APPEND);
              stdin.write(block, 0, size);
            }
          }
        });
    Thread printer = Parallel.background(() -> child.process.getInputStream().transferTo(screen));
    Run run = child.await(limits, limits.time(), true);
    try {
      printer.join(GRACE_MILLIS);
    } catch (InterruptedException e) {
      throw new CancellationException();
    }
    return run;
  }
}
