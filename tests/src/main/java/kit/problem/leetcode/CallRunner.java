package kit.problem.leetcode;

import static java.util.stream.Collectors.joining;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import kit.base.Data;
import kit.exec.Ending;
import kit.exec.Limits;
import kit.exec.Run;
import kit.exec.Workspace;
import kit.exec.run.Reused;
import kit.exec.run.Runner;
import kit.exec.run.SearchOptions;
import kit.problem.leetcode.child.Driver;
import kit.problem.leetcode.convention.Case;

/** Calls a solution as LeetCode does: on one case after another, in one JVM. */
public final class CallRunner implements Runner {
  private final Reused jvm;
  private final Function<Data, List<Case>> reader;
  private final boolean anew;
  private boolean stateful;
  private int called;

  /**
   * The JVM runs a {@link Driver}.
   *
   * @param anew whether each input gets the classes loaded anew, as in a search
   * @param stateful whether they have static fields
   */
  public CallRunner(Reused jvm, Function<Data, List<Case>> reader, boolean anew, boolean stateful) {
    this.jvm = jvm;
    this.reader = reader;
    this.anew = anew;
    this.stateful = stateful;
  }

  @Override
  public List<Run> run(List<Data> inputs, Limits limits, Duration cutoff, Workspace scratch) {
    if (anew) return search(inputs.stream().map(reader).toList(), limits, cutoff, scratch);
    List<Run> calls = new ArrayList<>();
    for (Case each : reader.apply(inputs.get(0))) {
      called = jvm.isRunning() ? called + 1 : 1;
      Run run = jvm.run(Data.of(each.request(Driver.NEXT)), limits, cutoff, scratch);
      calls.add(run);
      if (run.ending() == Ending.LATE) jvm.close(); // a second try must not gain from the first
      if (!run.finished()) break;
    }
    return List.of(joined(calls));
  }

  private List<Run> search(
      List<List<Case>> inputs, Limits limits, Duration cutoff, Workspace scratch) {
    List<Data> requests =
        inputs.stream()
            .flatMap(List::stream)
            .map(each -> Data.of(each.request(each.number() == 0 ? Driver.ANEW : Driver.NEXT)))
            .toList();
    List<Run> calls = jvm.run(requests, limits, cutoff, scratch);
    List<Run> runs = new ArrayList<>();
    for (int start = 0, end; start < calls.size(); start = end) {
      end = Math.min(calls.size(), start + inputs.get(runs.size()).size());
      runs.add(joined(calls.subList(start, end)));
    }
    return runs;
  }

  /**
   * A line for each call before the first that fails, and that one's end, or else the slowest's.
   */
  private static Run joined(List<Run> calls) {
    List<Run> finished = calls.stream().takeWhile(Run::finished).toList();
    Run decisive =
        finished.size() < calls.size()
            ? calls.get(finished.size())
            : Collections.max(
                calls,
                Comparator.<Run>comparingLong(run -> run.used().steps()).thenComparing(Run::time));
    return decisive.with(
        Data.of(finished.stream().map(run -> run.output().text() + "\n").collect(joining())),
        calls);
  }

  /** Whether earlier cases can be to blame for the last. Only the first to ask is told so. */
  public boolean mayCarryState() {
    boolean may = stateful && called > 1;
    stateful = false;
    return may;
  }

  /** The static fields that are no longer as they began, as a list in words. */
  public String changedFields(Limits limits) {
    if (!jvm.isRunning()) return "";
    Run run = jvm.run(Data.of("" + Driver.CHANGES), limits, limits.time().plusSeconds(5), null);
    return run.finished() ? run.output().text() : "";
  }

  @Override
  public void setOptions(SearchOptions options) {
    jvm.setOptions(options);
  }
}
