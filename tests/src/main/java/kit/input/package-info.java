/**
 * The input language. {@code format} and {@code constraint} read a statement into a {@code model},
 * which makes, checks and prints inputs. Each input is made from the recorded random choices of
 * {@code choice}. It knows nothing of hunts. Start with {@link kit.input.model.Spec}.
 */
package kit.input;
