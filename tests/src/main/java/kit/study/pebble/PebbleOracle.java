package kit.study.pebble;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Pebble Solitaire by a depth-first search of the reachable bitmasks, begun anew for each board.
 */
public final class PebbleOracle {
  private PebbleOracle() {}

  /** The pebble in one cavity jumps to another. Cavities count from 0 at the left. */
  record Jump(int from, int to) {
    int over() {
      return (from + to) / 2;
    }

    int apply(int pebbles) {
      return pebbles & ~(1 << from) & ~(1 << over()) | 1 << to;
    }
  }

  public static int fewest(String board) {
    return fewest(pebbles(board), board.length());
  }

  static int fewest(int start, int width) {
    Set<Integer> visited = new HashSet<>(List.of(start));
    Deque<Integer> stack = new ArrayDeque<>(visited);
    while (!stack.isEmpty()) {
      int pebbles = stack.pop();
      for (Jump jump : jumps(pebbles, width)) {
        if (visited.add(jump.apply(pebbles))) stack.push(jump.apply(pebbles));
      }
    }
    return visited.stream().mapToInt(Integer::bitCount).min().orElseThrow();
  }

  static List<Jump> jumps(int pebbles, int width) {
    List<Jump> jumps = new ArrayList<>();
    for (int from = 0; from < width; from++) {
      for (Jump jump : List.of(new Jump(from, from - 2), new Jump(from, from + 2))) {
        boolean lands = jump.to() >= 0 && jump.to() < width && !has(pebbles, jump.to());
        if (lands && has(pebbles, from) && has(pebbles, jump.over())) jumps.add(jump);
      }
    }
    return jumps;
  }

  static int pebbles(String board) {
    int pebbles = 0;
    for (int i = 0; i < board.length(); i++) {
      if (board.charAt(i) == 'o') pebbles |= 1 << i;
    }
    return pebbles;
  }

  static String board(int pebbles, int width) {
    StringBuilder board = new StringBuilder();
    for (int i = 0; i < width; i++) board.append(has(pebbles, i) ? 'o' : '-');
    return board.toString();
  }

  private static boolean has(int pebbles, int cavity) {
    return (pebbles >> cavity & 1) == 1;
  }
}
