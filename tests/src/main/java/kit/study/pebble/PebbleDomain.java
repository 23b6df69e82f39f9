package kit.study.pebble;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kit.hunt.Domain;

/** The inputs of Pebble Solitaire. A case is a board. */
final class PebbleDomain implements Domain {
  static final int WIDTH = 12;

  static List<String> allBoards() {
    return IntStream.range(0, 1 << WIDTH).mapToObj(i -> PebbleOracle.board(i, WIDTH)).toList();
  }

  @Override
  public List<String> cases(String input) {
    return Arrays.stream(input.split("\\s+"))
        .filter(word -> word.matches("[o-]{" + WIDTH + "}"))
        .toList();
  }

  @Override
  public String input(List<String> cases) {
    return cases.size() + "\n" + String.join("\n", cases) + "\n";
  }

  /** Every board once. */
  @Override
  public Iterator<String> candidates(List<String> known, Random random) {
    List<String> boards = new ArrayList<>(allBoards());
    Collections.shuffle(boards, random);
    return Stream.concat(known.stream(), boards.stream()).distinct().iterator();
  }

  @Override
  public int together() {
    return 1024;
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
  public String oracle(String board) {
    return String.valueOf(PebbleOracle.fewest(board));
  }

  @Override
  public String problem() {
    return "uva-10651";
  }
}
