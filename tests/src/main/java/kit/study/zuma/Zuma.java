package kit.study.zuma;

import java.io.PrintWriter;
import java.util.List;
import java.util.Random;
import kit.base.BadInput;
import kit.base.Progress;
import kit.exec.Workspace;
import kit.exec.compile.Outline;
import kit.exec.compile.Source;
import kit.hunt.Domain;
import kit.problem.Home;
import kit.study.Paint;
import kit.study.Puzzle;
import kit.study.bench.Workload;

/** LeetCode 488, Zuma Game. A case is a board, a space and a hand. */
public final class Zuma implements Puzzle {
  public static final String NAME = "leetcode-488";

  private final Workspace workspace;
  private Reference reference;

  public Zuma(Workspace workspace) {
    this.workspace = workspace;
  }

  synchronized Reference reference() {
    if (reference == null) reference = new Reference(Home.solution(Home.problem(NAME, workspace)));
    return reference;
  }

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public Domain domain() {
    return new ZumaDomain();
  }

  @Override
  public void explain(List<String> words, Paint paint, PrintWriter out) {
    List<Position> positions = Position.parseAll(String.join(" ", words));
    if (positions.isEmpty()) throw new BadInput(NAME, "found no case, expected a board and a hand");
    positions.forEach(new ZumaExplanation(reference(), paint, out)::draw);
  }

  @Override
  public void prove(Progress progress, PrintWriter out) {
    new ZumaProof(ZumaProof.Scope.WHOLE, reference(), progress, out).run();
  }

  @Override
  public boolean recognises(Outline file) {
    return file.declaresMethod("findMinStep");
  }

  @Override
  public List<Workload> workloads(List<Source> rivals, Random random) {
    return new ZumaBench(rivals, workspace).workloads(QuickZuma::answer, random);
  }
}
