package kit.study;

import java.io.PrintWriter;
import java.util.List;
import java.util.Random;
import kit.base.Progress;
import kit.exec.compile.Outline;
import kit.exec.compile.Source;
import kit.hunt.Domain;
import kit.study.bench.Workload;

/** All that the kit knows of one bundled problem, beyond its fixtures. */
public interface Puzzle {
  /** The name of its folder under judge-inputs/. */
  String name();

  /** What stress needs. */
  Domain domain();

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
