package kit.problem.document;

import java.util.List;
import kit.problem.document.Document.Line;

/**
 * A heading with what stands under it.
 *
 * @param heading as it is written, without what follows its colon
 * @param number as in "Sample Input 2", or 0
 * @param lines the first is what follows the heading in its own line, and may be empty
 */
public record Section(Topic topic, String heading, int number, List<Line> lines) {
  public List<String> texts() {
    return lines.stream().map(Line::text).toList();
  }

  public String text() {
    return String.join("\n", texts());
  }

  boolean isBlank() {
    return lines.stream().allMatch(Line::isBlank);
  }

  /** What lies past a rule is no longer the heading's own. */
  boolean hasCode() {
    return lines.stream()
        .dropWhile(line -> line.isBlank() && !line.role().isCode())
        .takeWhile(line -> line.role() != Document.Role.RULE)
        .anyMatch(line -> line.role().isCode());
  }
}
