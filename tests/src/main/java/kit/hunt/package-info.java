/**
 * Searches for an input that a program gets wrong. {@code shrink} makes that input small, and
 * {@code repair} looks for a change that mends the program. Start with {@link kit.hunt.Stress}.
 */
package kit.hunt;
