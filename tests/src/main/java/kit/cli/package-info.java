/**
 * Flags in, text out: a class for each command. {@code start} makes new folders, and listens to the
 * browser. Start with {@link kit.cli.Kit}.
 */
package kit.cli;
