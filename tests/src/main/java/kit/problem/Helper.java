package kit.problem;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import kit.base.Folders;
import kit.exec.Limits;
import kit.exec.compile.Tool;
import kit.problem.compare.Convention;

/**
 * A checker or an interactor, not yet built.
 *
 * @param programs all must accept; a legacy package may have several
 */
public record Helper(List<Path> programs, Convention convention, Limits limits) {
  private static final Duration USER_TIME = Duration.ofSeconds(10);

  static Helper testlib(String file) {
    return new Helper(List.of(Path.of(file)), Convention.TESTLIB, Tool.limits(USER_TIME));
  }

  public String names() {
    return programs.stream().map(Folders::name).collect(joining(" and "));
  }
}
