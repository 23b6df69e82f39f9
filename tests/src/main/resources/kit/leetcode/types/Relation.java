import java.util.function.Function;

/** Who knows whom. */
class Relation {
  private int[][] known;

  final Object host(Function<Object[], Object> solution, int[][] graph) {
    known = graph;
    return solution.apply(new Object[] {graph.length});
  }

  boolean knows(int a, int b) {
    return known[a][b] == 1;
  }
}
