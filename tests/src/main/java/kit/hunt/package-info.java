/**
 * Hunts for an input that a program gets wrong. {@code search} is the one loop that tries inputs,
 * {@code shrink} makes a failure small, and {@code repair} looks for a change that mends the
 * program. Start with {@link kit.hunt.Stress}.
 */
package kit.hunt;
