import java.util.Arrays;

/** Ships that may be asked about 400 times. */
class Sea {
  private final int[][] hidden;
  private int calls;

  Sea(int[][] ships) {
    hidden = ships;
  }

  public boolean hasShips(int[] topRight, int[] bottomLeft) {
    if (++calls > 400) throw kit.exec.run.child.Objection.wrong("more than 400 calls of hasShips");
    return Arrays.stream(hidden)
        .filter(ship -> ship[0] >= bottomLeft[0] && ship[0] <= topRight[0])
        .anyMatch(ship -> ship[1] >= bottomLeft[1] && ship[1] <= topRight[1]);
  }
}
