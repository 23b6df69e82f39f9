package kit.hunt;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import kit.base.Data;
import kit.exec.Ending;
import kit.exec.Run;
import kit.exec.Workspace;
import kit.exec.compile.Bytecode;
import kit.exec.run.Redirects;
import kit.exec.run.SearchOptions;
import kit.exec.run.child.StandIns;
import kit.hunt.shrink.Input;
import kit.judge.Submission;
import kit.problem.leetcode.FileKind;

/**
 * A user's file in a hunt. It searches in a reused JVM, unless that is seen to change what it does.
 */
public final class Contestant implements Solver {
  /**
   * On a short input, so many steps are taken for an endless loop, until a fresh JVM shows
   * otherwise.
   */
  private static final long ENDLESS_STEPS = 20_000_000;

  private final String name;
  private final Submission submission;
  private final Workspace workspace;
  private Submission roomy;
  private long steps = Long.MAX_VALUE;
  private boolean tested;
  private boolean crashTested;
  private boolean fresh;

  public Contestant(String name, Submission submission, Workspace workspace) {
    this.name = name;
    this.submission = submission;
    this.workspace = workspace;
  }

  @Override
  public String name() {
    return name;
  }

  public Submission submission() {
    return submission;
  }

  @Override
  public boolean isFresh() {
    return fresh;
  }

  @Override
  public List<Run> search(List<Data> inputs, Duration patience) {
    if (fresh) return List.of(confirm(inputs.get(0)));
    boolean small = inputs.get(0).size() <= Input.MAX_CHARACTERS;
    List<Data> alike =
        inputs.stream()
            .takeWhile(input -> small == (input.size() <= Input.MAX_CHARACTERS))
            .toList();
    List<Run> runs =
        new ArrayList<>(
            submission.search(
                alike, patience, small ? new SearchOptions(steps, 0) : SearchOptions.USUAL));
    for (int i = 0; i < runs.size(); i++) {
      if (!runs.get(i).overflowedStack()) continue;
      // Only a fresh JVM has the judge's stack.
      runs.subList(i, runs.size()).clear();
      runs.add(confirm(inputs.get(i)));
    }
    if (tested || runs.get(0).ending().timedOut()) return runs;
    // A false alarm is caught when it is confirmed. This catches a false calm.
    tested = true;
    Run real = confirm(inputs.get(0));
    fresh =
        real.finished() != runs.get(0).finished()
            || real.finished() && real.output().mismatch(runs.get(0).output()) >= 0;
    return fresh ? List.of(real) : runs;
  }

  @Override
  public Run confirm(Data input) {
    try (Workspace scratch = workspace.part()) {
      Run run = submission.run(input, scratch);
      return run.with(
          Data.of(run.ending() == Ending.FLOODED ? new byte[0] : run.output().bytes()),
          run.calls());
    }
  }

  @Override
  public void distrust() {
    fresh = true;
  }

  /** Whether its first crash in a reused JVM is none in a fresh one. It then searches in those. */
  boolean hidesAnswers(List<Data> inputs, List<Run> runs) {
    int crash = runs.stream().map(Run::ending).toList().indexOf(Ending.CRASHED);
    if (crash < 0 || fresh || crashTested) return false;
    crashTested = true;
    fresh = confirm(inputs.get(crash)).finished();
    return fresh;
  }

  /**
   * In a fresh JVM with several times the judge's stack. How deep a stack goes varies from run to
   * run.
   */
  Run withRoomyStack(Data input) {
    if (roomy == null) {
      Submission.Setup usual = submission.setup();
      roomy =
          submission.with(
              new Submission.Setup(
                  Bytecode.rewritten(usual.classes(), Redirects::roomyThreads),
                  usual
                      .jvm()
                      .withoutProcessLimit()
                      .withStackTimes(StandIns.ROOMY, usual.limits().memoryMb()),
                  usual.limits()));
    }
    try (Workspace scratch = workspace.part()) {
      return roomy.once(input, scratch).with(Data.EMPTY, List.of());
    }
  }

  FileKind kind() {
    return submission.built().kind();
  }

  /**
   * Whether a search is to stop what looks like an endless loop. A brute force is slow by its
   * nature.
   */
  void countSteps(boolean on) {
    steps = on ? ENDLESS_STEPS : Long.MAX_VALUE;
  }
}
