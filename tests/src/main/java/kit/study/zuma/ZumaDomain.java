package kit.study.zuma;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import kit.hunt.Domain;

/** The inputs of Zuma. A case is a board, a space and a hand. */
final class ZumaDomain implements Domain {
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
  public Iterator<String> candidates(List<String> known, Random random) {
    List<Position> seeds = known.stream().map(Position::of).toList();
    Generators generators = new Generators(random);
    List<Position> first = new ArrayList<>(seeds);
    seeds.forEach(seed -> first.add(seed.disguised(random)));
    Stream<Position> made = Stream.generate(() -> generators.hunting(seeds));
    return Stream.concat(first.stream(), made).map(Position::toString).distinct().iterator();
  }

  @Override
  public int together() {
    return 8;
  }

  @Override
  public List<String> smaller(String position) {
    return legal(Position.of(position).removals());
  }

  private static List<String> legal(List<Position> positions) {
    return positions.stream().filter(Position::withinJudgesLimits).map(Position::toString).toList();
  }

  @Override
  public String oracle(String position) {
    return String.valueOf(new ZumaOracle().answer(Position.of(position)));
  }

  @Override
  public String answer(String position) {
    return String.valueOf(QuickZuma.answer(Position.of(position)));
  }

  @Override
  public String problem() {
    return "leetcode-488";
  }
}
