package kit.study.zuma;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import kit.base.Progress;

/**
 * Every position that wins while no smaller part of its hand does, up to recolouring and mirroring.
 *
 * <p>The first move of such a win leads to another, or a smaller hand would win the first too. So
 * undoing one move from those of k balls finds all of k + 1 balls, and no solver is involved.
 */
final class MinimalWins {
  private final int maxBoard;

  /** levels.get(k) holds those with k balls in hand, packed and sorted. */
  private final List<long[]> levels = new ArrayList<>();

  MinimalWins(int maxBoard, int maxHand, Progress progress) {
    this.maxBoard = maxBoard;
    levels.add(new long[] {Canonical.pack(new Position("", ""))});
    for (int balls = 1; balls <= maxHand; balls++) {
      progress.show("listing the wins with " + balls + " of " + maxHand + " balls");
      int room = maxBoard + maxHand - balls; // each earlier move may have added a ball
      long[] wins =
          Arrays.stream(levels.get(balls - 1))
              .parallel()
              .flatMap(after -> predecessors(after, room))
              .toArray();
      Arrays.parallelSort(wins);
      levels.add(
          IntStream.range(0, wins.length)
              .parallel()
              .filter(i -> i == 0 || wins[i] != wins[i - 1])
              .mapToLong(i -> wins[i])
              .filter(win -> answer(Canonical.unpack(win)) == -1)
              .toArray());
    }
  }

  private static LongStream predecessors(long after, int room) {
    LongStream.Builder before = LongStream.builder();
    Undo.all(Canonical.unpack(after), room, position -> before.add(Canonical.pack(position)));
    return before.build().distinct();
  }

  /** Those that need so many balls and whose board is within the limit, packed. */
  long[] needing(int balls) {
    return Arrays.stream(levels.get(balls))
        .filter(win -> Canonical.unpack(win).board().length() <= maxBoard)
        .toArray();
  }

  /** The size of the smallest part of the hand that is listed with the board, or -1. */
  int answer(Position position) {
    String hand = position.hand();
    for (int balls = 1; balls <= Math.min(hand.length(), levels.size() - 1); balls++) {
      for (int subset = 1; subset < 1 << hand.length(); subset++) {
        if (Integer.bitCount(subset) != balls) continue;
        StringBuilder part = new StringBuilder();
        for (int i = 0; i < hand.length(); i++) {
          if ((subset >> i & 1) == 1) part.append(hand.charAt(i));
        }
        long packed = Canonical.pack(new Position(position.board(), part.toString()));
        if (Arrays.binarySearch(levels.get(balls), packed) >= 0) return balls;
      }
    }
    return -1;
  }
}
