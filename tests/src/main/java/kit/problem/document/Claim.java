package kit.problem.document;

import java.util.Objects;
import java.util.Optional;
import kit.base.Patterns;

/** What a statement may say. The wordings of each are in the table of {@link Words}. */
public enum Claim {
  TIME_LIMIT,
  MEMORY_LIMIT,
  INPUT_FILE,
  OUTPUT_FILE,
  TOLERANCE,
  ANY_CASE,
  SEVERAL_ANSWERS,
  INTERACTIVE,
  /** It touches the subject of letter case, whatever it says of it. */
  ABOUT_CASE,
  ABOUT_ERROR,
  /** It counts only in what is said of the answer: a story has many uses for these words. */
  ABOUT_ANSWERS,
  /** A sentence speaks of the answer, or of how it is judged. */
  JUDGING,
  ABSOLUTE_ERROR,
  RELATIVE_ERROR,
  /** LeetCode's, from here to the deep copy. */
  ANY_ORDER,
  /** The inner lists of the answer are sets, so their own order is free too. */
  SETS,
  PERMUTATIONS,
  SEVERAL_RESULTS,
  FIXED_ORDER,
  RANDOM_ANSWERS,
  RING,
  DEEP_COPY,
  ANNOUNCES_FORMAT,
  READS_STDIN;

  public String regex() {
    return Words.of(this);
  }

  /** The last power of ten below 1 in a text, as a number. */
  public static Optional<String> smallNumber(String text) {
    return Patterns.of(Words.SMALL)
        .matcher(text)
        .results()
        .reduce((first, later) -> later)
        .map(
            found ->
                found.group(3) != null
                    ? found.group(3).replace(',', '.')
                    : "1e-" + Objects.requireNonNullElse(found.group(1), found.group(2)));
  }
}
