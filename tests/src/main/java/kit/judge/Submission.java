package kit.judge;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import kit.base.Data;
import kit.base.Text;
import kit.check.Finding;
import kit.check.Verdict;
import kit.exec.Limits;
import kit.exec.Run;
import kit.exec.Workspace;
import kit.problem.Fixture;
import kit.problem.Problem;

/** A compiled file, bound to a problem. */
public interface Submission {
  Problem problem();

  /** The problem's cases that are meant for this kind of file. */
  List<Fixture> fixtures(boolean beyondLimits);

  /** How its output for these fixtures is judged, in a few words. */
  String describe(List<Fixture> fixtures);

  /** Runs it in a new JVM, as the judge would. The output lasts as long as the workspace. */
  Run run(Data input, Workspace workspace);

  /**
   * What a run on the fixture's input comes to. With Data.EMPTY for an answer, only its ending
   * counts.
   */
  Finding check(Fixture fixture, Run run);

  /**
   * Runs and checks the fixtures, and hands over their results in the same order.
   *
   * @param results returns whether to go on
   */
  void judge(List<Fixture> fixtures, Predicate<Result> results);

  /**
   * Runs the inputs in a JVM that is used again: many times as fast, but fit only for searching. It
   * may stop early, after an input that ended that JVM.
   */
  List<Run> rehearse(List<Data> inputs, Duration timeLimit);

  default Result judge(Fixture fixture) {
    List<Result> results = new ArrayList<>();
    judge(List.of(fixture), results::add);
    return results.get(0);
  }

  /** What the way in which a run ended comes to, whatever it printed. */
  static Finding ending(Run run, Limits limits) {
    String limit = Text.seconds(limits.time());
    String time = Text.seconds(run.time());
    return switch (run.ending()) {
      case FINISHED -> Finding.ACCEPTED;
      case CRASHED ->
          run.status() == 0
              ? Finding.of(Verdict.RE)
              : Finding.of(Verdict.RE, "exit status " + run.status());
      case LATE ->
          Finding.of(
              Verdict.TLE, "a near miss: it finished in " + time + ", and the limit is " + limit);
      case BUSY ->
          Finding.of(
              Verdict.TLE,
              "still running after "
                  + time
                  + ", and the limit is "
                  + limit
                  + (run.time().compareTo(limits.time().multipliedBy(2)) >= 0
                      ? ": an endless loop, or far too slow"
                      : ""));
      case IDLE -> Finding.of(Verdict.TLE, "still running after " + time + ", asleep or waiting");
      case OUT_OF_MEMORY ->
          Finding.of(Verdict.MLE, "needs over " + limits.memoryMb() + " MB of heap");
      case FLOODED -> Finding.of(Verdict.OLE, "printed over " + limits.outputMb() + " MB");
    };
  }
}
