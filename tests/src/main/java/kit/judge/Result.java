package kit.judge;

import kit.exec.Run;
import kit.problem.Fixture;
import kit.problem.compare.Finding;

/** How a submission did on one fixture. The run's output is gone. */
public record Result(Fixture fixture, Finding finding, Run run) {}
