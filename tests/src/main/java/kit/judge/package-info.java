/**
 * Gives the verdict and its report. {@code pack} adds what a file needs of a library, {@code why}
 * names the line at fault, and {@code archive} judges all problems under a folder. Start with
 * {@link kit.judge.Submission}.
 */
package kit.judge;
