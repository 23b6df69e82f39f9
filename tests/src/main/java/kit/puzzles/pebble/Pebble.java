package kit.puzzles.pebble;

import static java.util.stream.Collectors.joining;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kit.Home;
import kit.Submissions;
import kit.base.Progress;
import kit.bench.Workload;
import kit.check.Finding;
import kit.exec.Workspace;
import kit.judge.Submission;
import kit.problem.Fixture;
import kit.problem.Problem;
import kit.puzzles.Disagreement;
import kit.puzzles.Paint;
import kit.puzzles.Puzzle;
import kit.source.Outline;
import kit.source.Source;

/** UVa 10651, Pebble Solitaire. A case is a board. */
public record Pebble(Workspace workspace) implements Puzzle {
  public static final String NAME = "uva-10651";

  private static final int WIDTH = 12;

  static List<String> allBoards() {
    return IntStream.range(0, 1 << WIDTH).mapToObj(i -> PebbleOracle.board(i, WIDTH)).toList();
  }

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public List<String> cases(String input) {
    return Arrays.stream(input.split("\\s+"))
        .filter(w -> w.matches("[o-]{" + WIDTH + "}"))
        .toList();
  }

  @Override
  public String input(List<String> cases) {
    return cases.size() + "\n" + String.join("\n", cases) + "\n";
  }

  @Override
  public int answer(String board) {
    return oracle(board);
  }

  @Override
  public int oracle(String board) {
    return PebbleOracle.fewest(board);
  }

  /** Every board once. */
  @Override
  public Iterator<String> candidates(List<String> known, Random random) {
    List<String> boards = new ArrayList<>(allBoards());
    Collections.shuffle(boards, random);
    return Stream.concat(known.stream(), boards.stream()).distinct().iterator();
  }

  /** A pebble is removed and its cavity stays, since the judge's boards all have twelve. */
  @Override
  public List<String> smaller(String board) {
    return IntStream.range(0, board.length())
        .filter(i -> board.charAt(i) == 'o')
        .mapToObj(i -> board.substring(0, i) + '-' + board.substring(i + 1))
        .toList();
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
    List<String> boards = allBoards();
    List<Integer> answers = boards.stream().map(PebbleOracle::fewest).toList();
    String expected = answers.stream().map(answer -> answer + "\n").collect(joining());
    Finding finding = solution.judge(new Fixture("all", input(boards), expected)).finding();
    if (!finding.accepted()) {
      String board = boards.get(finding.blamed(boards.size()));
      throw new Disagreement(board, finding.verdict() + ", " + finding.details().get(0));
    }
    Map<Integer, Integer> counts = new TreeMap<>();
    answers.forEach(answer -> counts.merge(answer, 1, Integer::sum));
    out.println(NAME + ": all boards of " + WIDTH + " cavities, by the pebbles left");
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
