package kit.puzzles;

import java.io.PrintWriter;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import kit.base.Progress;
import kit.bench.Workload;
import kit.source.Outline;
import kit.source.Source;

/**
 * All that the kit knows of one bundled problem, beyond its fixtures. A case is written as the
 * explain command takes it, and its answer is one number.
 */
public interface Puzzle {
  /** The name of its folder under judge-inputs/. */
  String name();

  /** The cases in a fixture's input that are within the judge's limits. */
  List<String> cases(String input);

  /** The input that holds these cases. */
  String input(List<String> cases);

  /** The right answer, found quickly. */
  int answer(String puzzleCase);

  /** The right answer, found without the kit's solution: fit for a golden file. */
  int oracle(String puzzleCase);

  /** Cases to hunt with, all within the judge's limits: the given ones first. May be endless. */
  Iterator<String> candidates(List<String> known, Random random);

  /** The cases within the limits that one removal makes of this one. */
  List<String> smaller(String puzzleCase);

  /** Draws an optimal game for each case that the words hold. */
  void explain(List<String> words, Paint paint, PrintWriter out);

  /**
   * Checks the kit's solution on the judge's whole domain.
   *
   * @throws Disagreement at the first case that it gets wrong
   */
  void prove(Progress progress, PrintWriter out);

  /** Whether the file looks like a solution to this problem. */
  boolean recognises(Outline file);

  /** What to time the kit's solution, the baseline and the rivals on, in that order. */
  List<Workload> workloads(List<Source> rivals, Random random);
}
