/**
 * The two bundled problems, each with its oracle, its proof and its drawings, and the benchmarks in
 * {@code bench}. Start with {@link kit.study.Puzzle}.
 */
package kit.study;
