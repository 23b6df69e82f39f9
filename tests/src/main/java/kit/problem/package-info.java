/**
 * What is asked: limits, cases and statements, from folders and packages. {@code document} reads
 * pages and PDFs, {@code compare} decides on an output, and {@code leetcode} turns a case into
 * calls. Start with {@link kit.problem.Problem}.
 */
package kit.problem;
