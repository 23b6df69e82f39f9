package kit.problem.document;

import java.util.Optional;

/**
 * An input with its answer, as a statement shows them.
 *
 * @param doubt why they may not be what was meant. A program that fails then gets no verdict
 * @param leftOut the line after the answer, if only its wording tells that it is no part of it
 */
public record Sample(
    String input,
    String answer,
    Fidelity fidelity,
    Optional<String> doubt,
    Optional<String> leftOut) {
  /** How much of an answer its source has kept. */
  public enum Fidelity {
    /** All that can be seen. */
    VISIBLE,
    /** Its tokens, but not all of its white space. */
    TOKENS,
    /** The same, and a long line may have been wrapped within a token. */
    WRAPPED,
    /** Its tokens, but not where it ends. */
    OPEN_END
  }
}
