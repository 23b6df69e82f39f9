package kit.hunt.repair;

import java.util.List;
import java.util.Optional;
import kit.base.Data;
import kit.exec.Run;
import kit.exec.Workspace;
import kit.exec.run.SearchOptions;
import kit.hunt.shrink.Outcome;
import kit.judge.Submission;
import kit.problem.Fixture;

/** A case that changes are tried on, with what the unchanged program needs for it. */
record Example(Fixture fixture, long steps) {
  private static final int MAX_BYTES = 1 << 18;
  private static final long MAX_STEPS = 50_000_000;

  /** With no reference, the program's own output stands for the answer. */
  static Example of(Outcome outcome) {
    Run run = outcome.run();
    return new Example(
        new Fixture(
            "stress", Data.of(outcome.input().text()), outcome.expected().orElse(run.output())),
        run.used().steps());
  }

  /** Nothing if it is too long or too slow to be run over and over. */
  static Optional<Example> of(Fixture saved, Submission attempt, Workspace workspace) {
    if (saved.input().size() > MAX_BYTES) return Optional.empty();

    Fixture fixture = attempt.problem().cases().cleaned(saved, workspace);
    Run run =
        attempt
            .search(
                List.of(fixture.input()),
                attempt.problem().allowance().limits().time(),
                new SearchOptions(MAX_STEPS, 0))
            .get(0);
    return run.ending().timedOut()
        ? Optional.empty()
        : Optional.of(new Example(fixture, run.used().steps()));
  }

  /** For a case on which the unchanged program may stop early. */
  Example withAtLeast(long least) {
    return new Example(fixture, Math.max(steps, least));
  }
}
