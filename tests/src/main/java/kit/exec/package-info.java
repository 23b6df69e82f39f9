/**
 * Runs code within limits. {@code compile} makes classes of a source and puts probes into them, and
 * {@code run} gives them an input in a fresh or a reused JVM. A {@code child} package holds what
 * runs in that JVM. Start with {@link kit.exec.Child}.
 */
package kit.exec;
