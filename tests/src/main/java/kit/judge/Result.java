package kit.judge;

import java.time.Duration;
import kit.check.Finding;
import kit.problem.Fixture;

/** How a submission did on one fixture. */
public record Result(Fixture fixture, Finding finding, Duration time) {}
