package kit.exec;

import java.time.Duration;
import java.util.List;
import kit.check.Finding;

/**
 * What a child JVM did.
 *
 * @param ending accepted if it ended by itself with status 0, whatever it printed
 * @param stderr the last lines of it under a heading, or nothing
 */
public record Run(Finding ending, int status, String stdout, List<String> stderr, Duration time) {}
