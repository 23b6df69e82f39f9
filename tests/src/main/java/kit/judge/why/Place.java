package kit.judge.why;

import java.util.List;
import kit.base.Text;
import kit.exec.compile.Source;

/** A line of one of the user's files. */
record Place(Source source, int line) {
  String text() {
    return Text.show(
        source.text().lines().skip(Math.max(0, line - 1)).findFirst().orElse("").strip());
  }

  /** What happened here, and the line itself. */
  List<String> tell(String what) {
    return List.of(this + ": " + what, "    " + text());
  }

  @Override
  public String toString() {
    return source.name() + ":" + line;
  }
}
