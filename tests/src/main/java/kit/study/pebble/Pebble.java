package kit.study.pebble;

import static java.util.stream.Collectors.joining;

import java.io.PrintWriter;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import kit.base.Progress;
import kit.exec.Workspace;
import kit.exec.compile.Outline;
import kit.exec.compile.Source;
import kit.hunt.Domain;
import kit.judge.Submission;
import kit.judge.Submissions;
import kit.problem.Fixture;
import kit.problem.Home;
import kit.problem.Problem;
import kit.problem.compare.Finding;
import kit.study.Disagreement;
import kit.study.Paint;
import kit.study.Puzzle;
import kit.study.bench.Workload;

/** UVa 10651, Pebble Solitaire. A case is a board. */
public record Pebble(Workspace workspace) implements Puzzle {
  public static final String NAME = "uva-10651";

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public Domain domain() {
    return new PebbleDomain();
  }

  @Override
  public void explain(List<String> words, Paint paint, PrintWriter out) {
    words.forEach(word -> PebbleExplanation.parse(word).draw(paint, out));
  }

  @Override
  public void prove(Progress progress, PrintWriter out) {
    Problem problem = Home.problem(NAME, workspace);
    prove(Submissions.compile(Home.solution(problem), problem, workspace), out);
  }

  void prove(Submission solution, PrintWriter out) {
    List<String> boards = PebbleDomain.allBoards();
    List<Integer> answers = boards.stream().map(PebbleOracle::fewest).toList();
    String expected = answers.stream().map(answer -> answer + "\n").collect(joining());
    Finding finding =
        solution.judge(new Fixture("all", domain().input(boards), expected)).finding();
    if (!finding.accepted()) {
      String board = boards.get(finding.blamed(boards.size()));
      throw new Disagreement(board, finding.verdict() + ", " + finding.details().get(0));
    }
    Map<Integer, Integer> counts = new TreeMap<>();
    answers.forEach(answer -> counts.merge(answer, 1, Integer::sum));
    out.println(NAME + ": all boards of " + PebbleDomain.WIDTH + " cavities, by the pebbles left");
    counts.forEach((answer, count) -> out.printf("  %3d  %,9d%n", answer, count));
    out.printf("  all  %,9d  the solution agrees with the oracle on each%n", boards.size());
  }

  @Override
  public boolean recognises(Outline file) {
    return file.hasMain();
  }

  @Override
  public List<Workload> workloads(List<Source> rivals, Random random) {
    return new PebbleBench(workspace).workloads(rivals, random);
  }
}
