package kit.judge.pack;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kit.exec.compile.Source;

/** A file's text with parts replaced or left out, which remembers where each line is from. */
final class EditedSource {
  private static final Pattern TOKEN = Pattern.compile("//[^\n]*|(?s:/\\*.*?\\*/)|\\S");
  private static final Pattern REST_OF_LINE = Pattern.compile("[ \t]*(//[^\n]*)?(\n|\\z)");

  private record Edit(int start, int end, String text) {}

  /** The text after the edits, with where each of its lines and characters was before them. */
  private record Edited(String text, List<Integer> lineNumbers, List<Integer> offsets) {}

  private final Source source;
  private final String text;
  private final List<Edit> edits = new ArrayList<>();

  /** The text has the source's lines, though one may be longer. */
  EditedSource(Source source, String text) {
    this.source = source;
    this.text = text;
  }

  /** Whether an edit has changed the text that ends here. */
  boolean isEdited(int end) {
    return edits.stream().anyMatch(edit -> edit.start() < end && end <= edit.end());
  }

  void replace(int start, int end, String other) {
    edits.add(new Edit(start, end, other));
  }

  /** Leaves out a part, and its lines if they hold nothing else. */
  void remove(int start, int end) {
    int line = text.lastIndexOf('\n', start - 1) + 1;
    Matcher rest = REST_OF_LINE.matcher(text).region(end, text.length());
    boolean alone = text.substring(line, start).isBlank() && rest.lookingAt();
    replace(alone ? line : start, alone ? rest.end() : end, "");
  }

  /**
   * Leaves out a declaration with the comments just above it. From the floor on there is no other
   * code.
   */
  void removeCommented(int floor, int start, int end) {
    List<MatchResult> above =
        TOKEN.matcher(text).region(Math.min(floor, start), start).results().toList();
    int from = start;
    for (int i = above.size() - 1; i >= 0; i--) {
      MatchResult comment = above.get(i);
      boolean ownLine =
          text.substring(text.lastIndexOf('\n', comment.start()) + 1, comment.start()).isBlank();
      if (comment.group().length() == 1
          || !ownLine
          || text.substring(comment.end(), from).lines().count() > 2) break;
      from = comment.start();
    }
    remove(from, end);
  }

  /** Leaves out a modifier of those that lie here. */
  void removeWord(String word, int start, int end) {
    Pattern.compile("\"(?:\\\\.|[^\"\\\\])*\"|//[^\n]*|(?s:/\\*.*?\\*/)|\\b" + word + "\\b")
        .matcher(text)
        .region(start, end)
        .useTransparentBounds(true)
        .results()
        .filter(found -> found.group().startsWith(word))
        .forEach(
            found ->
                replace(
                    found.start(), found.end() + (text.startsWith(" ", found.end()) ? 1 : 0), ""));
  }

  boolean isRemoved(int position) {
    return edits.stream()
        .anyMatch(
            edit -> edit.text().isEmpty() && edit.start() <= position && position < edit.end());
  }

  /**
   * Adds its lines, and for each of their characters its offset in the text. That is -1 for what
   * was added, but a new name ends where the old one did. With tidy, the blank lines that removals
   * have left side by side become one.
   */
  void write(boolean tidy, List<String> lines, List<Source.Line> origins, IntConsumer offsets) {
    Edited edited = edited();
    List<Integer> numbers = edited.lineNumbers();
    List<String> own = edited.text().lines().toList();
    for (int i = 0, start = 0; i < own.size(); start += own.get(i++).length() + 1) {
      boolean gap = i == 0 || numbers.get(i) > numbers.get(i - 1) + 1;
      boolean afterBlank = lines.isEmpty() || lines.get(lines.size() - 1).isBlank();
      if (tidy && gap && afterBlank && own.get(i).isBlank()) continue;
      lines.add(own.get(i));
      origins.add(new Source.Line(source, numbers.get(i)));
      edited.offsets().subList(start, start + own.get(i).length()).forEach(offsets::accept);
      offsets.accept(-1);
    }
  }

  private Edited edited() {
    StringBuilder edited = new StringBuilder();
    List<Integer> numbers = new ArrayList<>();
    List<Integer> from = new ArrayList<>();
    List<Edit> ordered = new ArrayList<>(edits);
    ordered.add(new Edit(text.length(), text.length(), ""));
    ordered.sort(Comparator.comparing(Edit::start).thenComparing(Edit::end));
    int done = 0;
    int number = 1;
    for (Edit edit : ordered) {
      for (; done < edit.start(); done++) {
        append(text.charAt(done), number, edited, numbers);
        from.add(done);
        if (text.charAt(done) == '\n') number++;
      }
      for (int i = 0; i < edit.text().length(); i++) {
        append(edit.text().charAt(i), number, edited, numbers);
        from.add(i == edit.text().length() - 1 && edit.end() > edit.start() ? edit.end() - 1 : -1);
      }
      for (; done < edit.end(); done++) {
        if (text.charAt(done) == '\n') number++;
      }
    }
    return new Edited(edited.toString(), numbers, from);
  }

  private static void append(char c, int number, StringBuilder edited, List<Integer> numbers) {
    if (edited.isEmpty() || edited.charAt(edited.length() - 1) == '\n') numbers.add(number);
    edited.append(c);
  }
}
