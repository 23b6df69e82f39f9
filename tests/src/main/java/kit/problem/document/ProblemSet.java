package kit.problem.document;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kit.problem.document.Document.Line;

/** Cuts a contest's whole problem set into its problems. */
public final class ProblemSet {
  private static final Pattern TITLE =
      Pattern.compile(
          "[#*\\s]*+"
              + Label.TITLE.regex()
              + " ?#?([A-Z]\\d?|\\d{1,2})(?:(?:[.:)]| [-\u2013\u2014]| (?=\\p{Lu})).{0,80})?\\s*+");

  /** One problem. The title is its first line. */
  public record Part(String label, String title, Document document) {}

  private ProblemSet() {}

  /**
   * None unless it has several titles, each with samples under it. A running header may repeat a
   * title.
   */
  public static List<Part> in(Document whole) {
    Map<String, List<Line>> parts = new LinkedHashMap<>();
    List<Line> current = new ArrayList<>();
    for (Line line : whole.lines()) {
      Optional<String> label = line.role().isCode() ? Optional.empty() : label(line.shown());
      if (label.isPresent()) current = parts.computeIfAbsent(label.get(), any -> new ArrayList<>());
      current.add(line);
    }
    List<Part> found = new ArrayList<>();
    parts.forEach(
        (label, lines) ->
            found.add(
                new Part(
                    label,
                    lines.get(0).shown().replaceFirst("^[#*\\s]+", "").strip(),
                    new Document(lines, whole.kind(), whole.origin()))));
    if (found.size() > 1) found.removeIf(part -> !showsSamples(Sections.of(part.document())));
    return found.size() > 1 ? found : List.of();
  }

  /**
   * Whether an input is described anew after samples, which takes another problem even if no title
   * says so.
   */
  static boolean seemsToHoldSeveral(List<Section> sections) {
    Set<Section> samples = Collections.newSetFromMap(new IdentityHashMap<>());
    samples.addAll(Samples.sections(sections));
    boolean sampled = false;
    boolean described = false;
    for (Section section : sections) {
      boolean sample = samples.contains(section);
      if (sample && described && section.topic() != Topic.SAMPLE_OUTPUT && section.number() <= 1) {
        return true;
      }
      described |=
          sampled && !sample && (section.topic() == Topic.INPUT || section.topic() == Topic.FORMAT);
      sampled |= sample && section.topic() != Topic.SAMPLE_INPUT;
    }
    return false;
  }

  /** The problem's letter or number, if the line is a title. */
  static Optional<String> label(String line) {
    return Optional.of(TITLE.matcher(line)).filter(Matcher::matches).map(title -> title.group(1));
  }

  private static boolean showsSamples(List<Section> sections) {
    return !Samples.sections(sections).isEmpty()
        || sections.stream().anyMatch(section -> section.topic() == Topic.INTERACTION);
  }
}
