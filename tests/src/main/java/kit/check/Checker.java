package kit.check;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kit.base.Text;
import kit.problem.Settings;
import kit.problem.Settings.AnyOrder;
import kit.problem.Settings.Key;

/** Compares a program's output with the golden file, and points at the first line that differs. */
public record Checker(Settings settings) {
  private static final Pattern TOKEN = Pattern.compile("\\S+");

  public Finding check(String expected, String actual) {
    if (actual.equals(expected)) return Finding.ACCEPTED;
    // How a golden file ends is its editor's doing: one last newline is always right.
    String tidy = expected.isBlank() ? "" : expected.replaceFirst("\\n\\s*+\\z", "") + "\n";
    if (actual.equals(tidy)) return Finding.ACCEPTED;
    if (settings.anyOrder() != AnyOrder.NOWHERE) {
      Finding finding = compareTokens(sorted(expected), sorted(actual));
      return finding.accepted() ? finding : finding.and(List.of("(both sorted, for any-order)"));
    }
    Finding finding = compareTokens(expected, actual);
    boolean exact = settings.get(Key.COMPARE).equalsIgnoreCase("exact");
    if (!finding.accepted() || !exact || settings.has(Key.TOLERANCE)) return finding;
    int at = Arrays.mismatch(tidy.toCharArray(), actual.toCharArray());
    boolean lastNewline = tidy.equals(actual + "\n");
    return difference(Verdict.PE, tidy, at, actual, at)
        .and(List.of(lastNewline ? "the last newline is missing" : "only white space differs"));
  }

  private Finding compareTokens(String expected, String actual) {
    Matcher wanted = TOKEN.matcher(expected);
    Matcher got = TOKEN.matcher(actual);
    while (true) {
      int wantedAt = wanted.find() ? wanted.start() : expected.length();
      int gotAt = got.find() ? got.start() : actual.length();
      boolean wantedEnded = wantedAt == expected.length();
      boolean gotEnded = gotAt == actual.length();
      if (wantedEnded && gotEnded) return Finding.ACCEPTED;
      if (wantedEnded || gotEnded || !same(wanted.group(), got.group())) {
        return difference(Verdict.WA, expected, wantedAt, actual, gotAt);
      }
    }
  }

  private boolean same(String expected, String actual) {
    return settings.has(Key.TOLERANCE)
        ? Numbers.close(expected, actual, settings.toleranceOr(0))
        : expected.equals(actual);
  }

  /** The lines in order, and the tokens of each line too unless only the outer order is free. */
  private String sorted(String text) {
    Comparator<String[]> byTokens = (a, b) -> Arrays.compare(a, b, Numbers.ORDER);
    List<String[]> lines =
        text.lines().filter(line -> !line.isBlank()).map(l -> l.strip().split("\\s+")).toList();
    if (settings.anyOrder() == AnyOrder.EVERYWHERE) {
      lines.forEach(tokens -> Arrays.sort(tokens, Numbers.ORDER));
    }
    return lines.stream().sorted(byTokens).map(l -> String.join(" ", l)).collect(joining("\n"));
  }

  private static Finding difference(
      Verdict verdict, String expected, int expectedAt, String actual, int actualAt) {
    int line = expectedAt < expected.length() ? line(expected, expectedAt) : line(actual, actualAt);
    String detail =
        "line %d: expected %s, got %s"
            .formatted(line + 1, quote(expected, expectedAt), quote(actual, actualAt));
    return new Finding(verdict, line, List.of(detail));
  }

  private static int line(String text, int at) {
    return (int) text.chars().limit(at).filter(c -> c == '\n').count();
  }

  private static String quote(String text, int at) {
    if (at == text.length()) return "the end of the output";
    int start = text.lastIndexOf('\n', at - 1) + 1;
    int end = text.indexOf('\n', at);
    return '"' + Text.show(text.substring(start, end < 0 ? text.length() : end), at - start) + '"';
  }
}
