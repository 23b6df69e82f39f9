package kit.leetcode;

import java.util.List;
import kit.check.Verdict;

/**
 * What the driver reports of one case.
 *
 * @param verdict AC if the call returned, whether or not it was right
 * @param value what it returned, as a literal
 * @param details its exception and the end of what it printed
 */
record Outcome(Verdict verdict, String value, List<String> details, long nanos) {}
