package kit.judge.archive;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import kit.base.Folders;
import kit.base.Text;
import kit.problem.compare.Verdict;

/** What to print of one solution. */
record Row(
    String name, State state, Optional<Verdict> verdict, String remark, List<String> details) {
  /** How a solution did against what is expected of it. */
  enum State {
    PASSED,
    FAILED,
    BROKEN,
    SKIPPED,
    /** It has no cases. An archive may have thousands of such, so they are only counted. */
    CASELESS
  }

  /** With a word on which file was judged. */
  Row of(Path file) {
    return new Row(
        name, state, verdict, remark + " (" + Text.show(Folders.name(file)) + ")", details);
  }

  static Row without(String name, State state, String why) {
    return new Row(name, state, Optional.empty(), why, List.of());
  }
}
