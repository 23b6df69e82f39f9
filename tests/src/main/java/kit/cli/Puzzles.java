package kit.cli;

import java.util.List;
import java.util.Optional;
import kit.base.BadInput;
import kit.exec.Workspace;
import kit.problem.Home;
import kit.problem.Problem;
import kit.problem.Settings.Key;
import kit.study.Puzzle;
import kit.study.pebble.Pebble;
import kit.study.zuma.Zuma;

/** The one list of the bundled problems. */
final class Puzzles {
  private Puzzles() {}

  /** Zuma first: a solution to it may have a main too, which is all that marks one to Pebble. */
  static List<Puzzle> all(Workspace workspace) {
    return List.of(new Zuma(workspace), new Pebble(workspace));
  }

  /** The one that a problem is, by its link: a copy of its folder has that too. */
  static Optional<Puzzle> of(Problem problem, Workspace workspace) {
    Optional<String> link = problem.setting(Key.LINK);
    return link.flatMap(
        any ->
            all(workspace).stream()
                .filter(
                    puzzle -> Home.problem(puzzle.name(), workspace).setting(Key.LINK).equals(link))
                .findAny());
  }

  static Puzzle named(String name, Workspace workspace) {
    return all(workspace).stream()
        .filter(puzzle -> puzzle.name().equals(name))
        .findAny()
        .orElseThrow(
            () ->
                new BadInput(
                    name,
                    "expected one of the problems "
                        + all(workspace).stream().map(Puzzle::name).toList()));
  }
}
