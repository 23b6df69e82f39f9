package kit.puzzles.zuma;

import static java.util.stream.Collectors.joining;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import kit.Home;
import kit.base.BadInput;
import kit.base.Progress;
import kit.bench.Workload;
import kit.exec.Workspace;
import kit.puzzles.Paint;
import kit.puzzles.Puzzle;
import kit.source.Outline;
import kit.source.Source;

/** LeetCode 488, Zuma Game. A case is a board, a space and a hand. */
public final class Zuma implements Puzzle {
  public static final String NAME = "leetcode-488";

  private final Workspace workspace;
  private Reference reference;

  public Zuma(Workspace workspace) {
    this.workspace = workspace;
  }

  private synchronized Reference reference() {
    if (reference == null) reference = new Reference(Home.solution(Home.problem(NAME, workspace)));
    return reference;
  }

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public List<String> cases(String input) {
    return legal(Position.parseAll(input));
  }

  @Override
  public String input(List<String> cases) {
    return cases.stream()
        .map(each -> '"' + each.replace(" ", "\"\n\"") + "\"\n")
        .collect(joining());
  }

  @Override
  public int answer(String position) {
    return reference().applyAsInt(Position.of(position));
  }

  @Override
  public int oracle(String position) {
    return new ZumaOracle().answer(Position.of(position));
  }

  @Override
  public Iterator<String> candidates(List<String> known, Random random) {
    List<Position> seeds = known.stream().map(Position::of).toList();
    Generators generators = new Generators(random);
    List<Position> first = new ArrayList<>(seeds);
    seeds.forEach(seed -> first.add(seed.disguised(random)));
    Stream<Position> made = Stream.generate(() -> generators.hunting(seeds));
    return Stream.concat(first.stream(), made).map(Position::toString).distinct().iterator();
  }

  @Override
  public List<String> smaller(String position) {
    return legal(Position.of(position).removals());
  }

  private static List<String> legal(List<Position> positions) {
    return positions.stream().filter(Position::withinJudgesLimits).map(Position::toString).toList();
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
    return new ZumaBench(rivals, workspace).workloads(reference(), random);
  }
}
