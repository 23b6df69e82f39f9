package kit.exec.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import kit.base.BadInput;
import kit.base.Data;
import kit.exec.Child;
import kit.exec.Command;
import kit.exec.Jvm;
import kit.exec.Limits;
import kit.exec.Run;
import kit.exec.Workspace;
import kit.exec.child.Launcher;
import kit.exec.compile.Classes;

/**
 * Takes a JVM that was started before there was a program for it, so that a watch need not wait for
 * one. Each is as fresh as any other and runs once. There are none unless some were asked for.
 *
 * @param otherwise for when there is none, or its head start may have decided the verdict
 */
public record StartedAhead(Jvm jvm, Classes classes, String main, Runner otherwise)
    implements Runner {
  /** More than a spare saves a program by loading classes of the JDK ahead of time. */
  private static final Duration HEAD_START = Duration.ofMillis(300);

  private static final Queue<Spare> SPARES = new ConcurrentLinkedQueue<>();

  private record Spare(
      Jvm jvm,
      int heapMb,
      Child child,
      Path classes,
      Path stdin,
      FileChannel order,
      Workspace own) {}

  /** Starts as many as it takes to have this number. They end with the workspace. */
  public static void keep(int count, Jvm jvm, int heapMb, Workspace workspace) {
    while (SPARES.size() < count) {
      Workspace own = workspace.part();
      Path classes = own.fill(folder -> {});
      Path stdin = own.write("");
      Path file = own.write("");
      try {
        FileChannel order = FileChannel.open(file, StandardOpenOption.WRITE);
        order.lock();
        Command command = jvm.command(heapMb, classes, Launcher.AHEAD, file.toString());
        Child child = new Child(command, stdin, own.write(""), own);
        SPARES.add(new Spare(jvm, heapMb, child, classes, stdin, order, own));
      } catch (IOException e) {
        throw BadInput.unwritable(file, e);
      }
    }
  }

  @Override
  public List<Run> run(List<Data> inputs, Limits limits, Duration cutoff, Workspace scratch) {
    Spare spare = SPARES.poll();
    if (spare != null && scratch.adopt(spare.own()) && start(spare, inputs.get(0), limits)) {
      Run run = spare.child().await(limits, cutoff);
      boolean close = run.finished() && run.time().plus(HEAD_START).compareTo(limits.time()) > 0;
      if (!close) return List.of(run);
    }
    return otherwise.run(inputs, limits, cutoff, scratch);
  }

  private boolean start(Spare spare, Data input, Limits limits) {
    try (FileChannel order = spare.order();
        InputStream in = input.open();
        OutputStream stdin = new FileOutputStream(spare.stdin().toFile())) {
      if (!spare.jvm().equals(jvm) || spare.heapMb() != limits.memoryMb()) return false;
      classes.write(spare.classes());
      in.transferTo(stdin);
      spare.child().restartClock();
      order.write(UTF_8.encode(main));
      return spare.child().process.isAlive();
    } catch (IOException e) {
      return false;
    }
  }
}
