package kit.leetcode;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import kit.exec.Jvm;
import kit.exec.Limits;
import kit.exec.Run;
import kit.exec.Worker;
import kit.exec.Workspace;

/** A JVM in which the {@link Driver} runs one case after another, as on LeetCode. */
final class Session implements AutoCloseable {
  /** The driver keeps a case as bytes and as text, and needs a little of its own. */
  private static final int COPIES = 3;

  private static final int OWN_MB = 4;

  private final Worker worker;
  private final Limits limits;
  private int called;

  /** The heap has room for the driver's copies of an input of this size, beyond the limit. */
  Session(Path classes, Plan plan, Limits limits, long inputBytes, Workspace workspace) {
    this.limits = limits;
    int memoryMb = limits.memoryMb() + OWN_MB + (int) (COPIES * inputBytes >> 20);
    String[] arguments =
        Stream.concat(Stream.of(classes.toString()), plan.words().stream()).toArray(String[]::new);
    worker =
        new Worker(
            () -> Jvm.command(memoryMb, Jvm.kitClassPath(), Driver.class.getName(), arguments),
            workspace);
  }

  Run call(Case input, Duration cutoff) {
    called = worker.isRunning() ? called + 1 : 1;
    return worker.run(input.request(Driver.NEXT), limits, cutoff);
  }

  /** Runs each list of cases with the classes loaded anew. It may stop early, as a worker does. */
  List<Run> rehearse(List<List<Case>> inputs, Duration timeLimit) {
    List<byte[]> requests =
        inputs.stream()
            .flatMap(List::stream)
            .map(each -> each.request(each.number() == 0 ? Driver.ANEW : Driver.NEXT))
            .toList();
    return worker.run(requests, limits.withTime(timeLimit), timeLimit);
  }

  /** Whether the last case had others before it in its JVM. */
  boolean hadCompany() {
    return called > 1;
  }

  /** The static fields that are no longer as they began, as a list in words. */
  String changedFields() {
    if (!worker.isRunning()) return "";
    Run run = worker.run(new byte[] {Driver.CHANGES}, limits, limits.time().plusSeconds(5));
    return run.finished() ? run.output().text() : "";
  }

  @Override
  public void close() {
    worker.close();
  }
}
