package kit.stress.describe;

import java.util.List;
import kit.leetcode.convention.Signature;

/**
 * One call of a case, or one test case of a program's input.
 *
 * @param values one for each slot: numbers, characters, strings, booleans, and lists of these
 */
public record Made(Signature.Call call, List<Object> values) {}
