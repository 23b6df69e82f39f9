package kit.problem.document;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kit.problem.document.Document.Line;
import kit.problem.document.Document.Role;

/**
 * A heading with what stands under it. This is the one place that finds the sections of a
 * statement.
 *
 * @param heading as it is written, without what follows its colon
 * @param number as in "Sample Input 2", or 0
 * @param lines the first is what follows the heading in its own line, and may be empty
 */
public record Section(Topic topic, String heading, int number, List<Line> lines) {
  private static final int MAX_HEADING = 80;

  /**
   * Where LeetCode starts a section within a line: at a label with a colon, or with a value just
   * after it.
   */
  private static final Pattern LABEL =
      Pattern.compile(
          "\"(?:[^\"\\\\]++|\\\\.)*+\"|(?<!\\w"
              + " |\\w)(?:Input|Output|Expected|Explanation|Stdout|Example|Constraints|\u8F93\u5165|\u8F93\u51FA|\u89E3\u91CA)(?:"
              + " ?\\d+| Output| Answer)? ?[:\uFF1A]|(?<=[\\d\\]\"e] )(?:Output|Explanation):");

  private static final Pattern NO_COLON =
      Pattern.compile(
          "^( *(?:Input|Output|Expected))(?= *(?:[-\\[\"]|true|false|null|[A-Za-z_]\\w*\\s*=))");

  /** What a site, or an editor's plugin, puts after the statement. */
  private static final Pattern END =
      Pattern.compile(
          "\\s*(Follow[- ]?up|Seen this|Accepted$|Related Topics|Topics$|Companies$|Hint \\d|import"
              + " |package |public class |class \\w+ \\{|leetcode submit|@lc|\\uD83D|.*(\\(c\\)"
              + " Copyright|\u00A9)).*",
          Pattern.CASE_INSENSITIVE);

  public static List<Section> of(Document document) {
    List<Section> sections =
        new ArrayList<>(List.of(new Section(Topic.PROSE, "", 0, new ArrayList<>())));
    boolean labelled = false;
    Role before = Role.TEXT;
    for (Line whole : document.lines()) {
      // A preformatted block has no headings, unless it starts with one of LeetCode's labels.
      if (whole.role() == Role.PREFORMATTED && before != Role.PREFORMATTED) labelled = false;
      if (whole.role() == Role.PREFORMATTED && !labelled) {
        labelled =
            whole.text().matches("\\s*(Input|Format)\\b.*")
                && sections.get(sections.size() - 1).isOpenToLabels(document);
      }
      before = whole.role();
      boolean verbatim = whole.role() == Role.PREFORMATTED && !labelled;
      for (Line line : verbatim ? List.of(whole) : atLabels(whole)) {
        Section current = sections.get(sections.size() - 1);
        Optional<Section> next = verbatim ? Optional.empty() : startedBy(line, current);
        next.ifPresentOrElse(sections::add, () -> current.lines().add(line));
      }
    }
    return sections;
  }

  private boolean isOpenToLabels(Document document) {
    return document.kind() != Document.Kind.PDF
        && topic != Topic.SAMPLE_INPUT
        && topic != Topic.SAMPLE_OUTPUT;
  }

  private static List<Line> atLabels(Line line) {
    String text = NO_COLON.matcher(line.text()).replaceFirst("$1:");
    List<Line> pieces = new ArrayList<>();
    int start = 0;
    for (MatchResult label : LABEL.matcher(text).results().toList()) {
      if (label.group().startsWith("\"")
          || text.substring(start, label.start()).matches("[#*>\\s]*")) {
        continue;
      }
      pieces.add(new Line(line.role(), text.substring(start, label.start()), line.number()));
      start = label.start();
    }
    pieces.add(new Line(line.role(), text.substring(start), line.number()));
    return pieces;
  }

  private static Optional<Section> startedBy(Line line, Section current) {
    int colon = line.text().replace('\uFF1A', ':').indexOf(':');
    if (colon > MAX_HEADING || colon < 0 && line.text().length() > MAX_HEADING) {
      return Optional.empty();
    }
    for (Topic topic : Topic.values()) {
      Matcher heading = topic.heading.matcher(line.text());
      if (!heading.matches()) continue;
      String rest = Objects.toString(heading.group(3), "");
      if (!current.endsAt(topic, rest, line)) return Optional.empty();
      int number = heading.group(2) == null ? 0 : Integer.parseInt(heading.group(2));
      return Optional.of(
          new Section(
              topic,
              heading.group(1),
              number,
              new ArrayList<>(List.of(new Line(Role.TEXT, rest, line.number())))));
    }
    boolean other =
        line.role() == Role.HEADING && !line.text().isBlank()
            || END.matcher(line.text()).matches()
                && (!current.isSample() || line.text().matches(".*(Copyright|\u00A9).*"));
    return other
        ? Optional.of(
            new Section(
                current.topic == Topic.PROSE ? Topic.PROSE : Topic.OTHER,
                line.text(),
                0,
                new ArrayList<>(List.of(line))))
        : Optional.empty();
  }

  private boolean isSample() {
    return topic == Topic.SAMPLE_INPUT || topic == Topic.SAMPLE_OUTPUT;
  }

  /**
   * "Note: n is even" is one more constraint, "# Input: ..." is a comment, and "Problem 1" may be a
   * line of output.
   */
  private boolean endsAt(Topic next, String rest, Line line) {
    boolean aside = next == Topic.NOTE || next == Topic.SUBTASK;
    if (aside && topic == Topic.CONSTRAINTS && !rest.isEmpty()) return false;
    if (line.text().startsWith("# ")
        && !rest.isEmpty()
        && (topic == Topic.FORMAT || topic == Topic.CONSTRAINTS)) {
      return false;
    }
    return !isSample()
        || line.role() == Role.HEADING
        || next != Topic.PROSE
            && next != Topic.INPUT
            && next != Topic.OUTPUT
            && (rest.isEmpty()
                || aside
                || next == Topic.EXPLANATION
                || next.compareTo(Topic.EXAMPLE) < 0);
  }

  public List<String> texts() {
    return lines.stream().map(Line::text).toList();
  }

  public String text() {
    return String.join("\n", texts());
  }
}
