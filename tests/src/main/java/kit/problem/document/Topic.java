package kit.problem.document;

import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a section of a statement is about. Its headings are in the table of {@link Words}. */
public enum Topic {
  SAMPLE_INPUT,
  SAMPLE_OUTPUT,
  EXAMPLE,
  FORMAT,
  INPUT,
  OUTPUT,
  EXPECTED,
  EXPLANATION,
  CONSTRAINTS,
  NOTE,
  /** What holds of some tests only. */
  SUBTASK,
  INTERACTION,
  PROSE,
  OTHER;

  /** It has the groups words, number, and rest for what follows a colon. */
  private final Pattern heading =
      Pattern.compile(
          "[#*>\\s]*+(?<words>"
              + Words.of(this)
              + "(?: ?#?(?<number>\\d{1,4}))?(?: ?\\([^()]*\\))?)(?: ?"
              + Label.COPY.regex()
              + ")*[*\\s]*+(?:[:\uFF1A][* ]*+(?<rest>.*))?");

  Matcher heading(String line) {
    return heading.matcher(line);
  }

  /** Whether the line is its heading, and no more. */
  boolean isHeading(String line) {
    Matcher match = heading(line);
    return match.matches() && Objects.toString(match.group("rest"), "").isBlank();
  }

  public boolean isSample() {
    return this == SAMPLE_INPUT || this == SAMPLE_OUTPUT;
  }
}
