package kit.pipeline;

import java.time.Duration;

/** How a submission did on one fixture. */
public record Result(Fixture fixture, Finding finding, Duration time) {}
