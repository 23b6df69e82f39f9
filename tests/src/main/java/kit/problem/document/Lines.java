package kit.problem.document;

import java.util.ArrayList;
import java.util.List;
import kit.problem.document.Document.Line;
import kit.problem.document.Document.Role;

/** Gathers the lines of a document, and numbers them. */
final class Lines {
  private final List<Line> all = new ArrayList<>();

  /** Spaces that only keep words together are plain ones to a reader. */
  void add(Role role, String text, String shown) {
    all.add(new Line(role, plainSpaces(text), plainSpaces(shown), all.size() + 1));
  }

  /** A long row of underscores or dashes among the text of a page is a rule. */
  void addText(Role role, String text, String shown) {
    if (shown.strip().matches(role == Role.TEXT ? "[_-]{60,}+" : "_{60,}+")) {
      mark(Role.RULE);
    } else {
      add(role, text, shown);
    }
  }

  void add(Role role, String text) {
    add(role, text, text);
  }

  void mark(Role role) {
    mark(role, "");
  }

  void mark(Role role, String cause) {
    add(role, "", cause);
  }

  static String plainSpaces(String text) {
    return text.replace('\u00A0', ' ')
        .replace('\u2009', ' ')
        .replace('\u202F', ' ')
        .replace("\u200B", "")
        .replace("\uFEFF", "");
  }

  List<Line> all() {
    return all;
  }
}
