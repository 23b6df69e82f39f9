package kit.exec;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import kit.base.Data;

/**
 * JVMs that are started before there is a program for them, so that a watch need not wait for one.
 * Each is as fresh as any other and runs one program once. There are none unless some are asked
 * for.
 */
public final class Spares {
  /** More than a spare saves a program by loading classes of the JDK ahead of time. */
  private static final Duration HEAD_START = Duration.ofMillis(300);

  record Spare(Child child, int memoryMb, Path stdin, Workspace workspace) {}

  private Spares() {}

  /** Starts as many as it takes to have this number. They end with the workspace. */
  public static void keep(int count, Limits limits, Workspace workspace) {
    while (workspace.spares().size() < count) {
      Workspace own = workspace.part();
      Path stdin = own.write("");
      // The launcher is told what to run on descriptor 3, which leaves stdin a plain file.
      List<String> command =
          new ArrayList<>(List.of("sh", "-c", "exec \"$@\" 3<&0 <\"$0\"", stdin.toString()));
      command.addAll(Jvm.command(limits.memoryMb(), Jvm.kitClassPath(), Launcher.class.getName()));
      workspace
          .spares()
          .add(
              new Spare(
                  new Child(command, null, own.write(""), own), limits.memoryMb(), stdin, own));
    }
  }

  /** Nothing if there is no spare for it, or if the head start may have decided the verdict. */
  public static Optional<Run> run(
      Path classes, String main, Data input, Limits limits, Duration cutoff, Workspace workspace) {
    Spare spare = workspace.spares().poll();
    if (spare == null) return Optional.empty();
    workspace.adopt(spare.workspace());
    if (spare.memoryMb() != limits.memoryMb()) return Optional.empty();
    try (InputStream in = input.open();
        OutputStream stdin = new FileOutputStream(spare.stdin().toFile());
        OutputStream order = spare.child().process.getOutputStream()) {
      in.transferTo(stdin);
      spare.child().restartClock();
      order.write((main + "\n" + classes).getBytes(UTF_8));
    } catch (IOException ended) {
      return Optional.empty();
    }
    Run run = spare.child().await(limits, cutoff);
    boolean close = run.finished() && run.time().plus(HEAD_START).compareTo(limits.time()) > 0;
    return close || run.status() == Launcher.UNFIT ? Optional.empty() : Optional.of(run);
  }
}
