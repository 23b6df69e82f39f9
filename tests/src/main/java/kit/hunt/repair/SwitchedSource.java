package kit.hunt.repair;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import kit.exec.compile.Source;
import kit.exec.run.child.Counters;

/**
 * One source with many changes in it, each behind a switch. A change's number is its place in the
 * list, from 1.
 */
final class SwitchedSource {
  private static final String SWITCH = Counters.class.getName();

  /** What javac has to know of the switch. */
  static final Source STUB =
      new Source(
          "Counters.java",
          "package kit.exec.run.child; public class Counters { public static int change; public"
              + " static void use(double value) {} }");

  /** A stretch of the woven text, and the changes that are to blame for an error in it. */
  private record Stretch(int start, int end, List<Change> changes) {}

  private final String source;
  private final StringBuilder text = new StringBuilder();
  private final List<Change> numbered = new ArrayList<>();
  private final List<Stretch> stretches = new ArrayList<>();
  private final TreeMap<Change.Span, List<Change>> sites =
      new TreeMap<>(
          Comparator.comparing(Change.Span::start)
              .thenComparing(site -> -site.end())
              .thenComparing(Change.Span::form, Comparator.reverseOrder()));

  SwitchedSource(String source, List<Change> changes) {
    this.source = source;
    changes.forEach(
        change -> sites.computeIfAbsent(change.site(), any -> new ArrayList<>()).add(change));
    copy(0, source.length());
  }

  String text() {
    return text.toString();
  }

  List<Change> numbered() {
    return numbered;
  }

  /** Those of the innermost stretch that has this offset. */
  List<Change> blamed(int offset) {
    return stretches.stream()
        .filter(each -> each.start() <= offset && offset < each.end())
        .findFirst()
        .map(Stretch::changes)
        .orElse(List.of());
  }

  /** With the sites that lie in that part. */
  private void copy(int start, int end) {
    int done = start;
    while (!sites.isEmpty() && sites.firstKey().end() <= end && sites.firstKey().start() < end) {
      Map.Entry<Change.Span, List<Change>> next = sites.pollFirstEntry();
      text.append(source, done, next.getKey().start());
      switchAt(next.getKey(), next.getValue());
      done = next.getKey().end();
    }
    text.append(source, done, end);
  }

  /**
   * The site as it is comes first, so that a run pays for two comparisons at most where nothing is
   * changed.
   */
  private void switchAt(Change.Span site, List<Change> changes) {
    boolean statement = site.form() == Change.Form.STATEMENT;
    int start = text.length();
    int first = numbered.size() + 1;
    numbered.addAll(changes);
    text.append(statement ? "{ if (" : site.form() == Change.Form.STEP ? SWITCH + ".use(" : "(");
    text.append(
        "%1$s.change < %2$d || %1$s.change > %3$d".formatted(SWITCH, first, numbered.size()));
    text.append(statement ? ") { " : " ? (");
    copy(site.start(), site.end());
    for (int i = 0; i < changes.size(); i++) {
      String test = SWITCH + ".change == " + (first + i);
      boolean last = i == changes.size() - 1;
      text.append(
          statement
              ? " } else " + (last ? "" : "if (" + test + ") ") + "{ "
              : ") : " + (last ? "" : test + " ? ") + "(");
      int own = text.length() - 1;
      text.append(changes.get(i).appliedTo(source, site.start(), site.end()));
      stretches.add(new Stretch(own, text.length() + 1, List.of(changes.get(i))));
    }
    text.append(statement ? " } }" : "))");
    stretches.add(new Stretch(start, text.length(), changes));
  }
}
