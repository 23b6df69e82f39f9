package kit.input.model;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import kit.input.choice.Choices;
import kit.input.choice.ItemIndex;
import kit.input.model.Graph.Trait;

/** Makes the ends of a graph's edges: first a tree if it has to be connected, then any others. */
final class Edges {
  private final Graph graph;
  private final int nodes;
  private final Choices choices;

  /** The pairs that are joined, by their numbers. */
  private final UsedValues joined = new UsedValues();

  private final List<Integer> labels;

  Edges(Graph graph, int nodes, Choices choices) {

    this.graph = graph;
    this.nodes = nodes;
    this.choices = choices;
    labels = new ArrayList<>(IntStream.range(0, nodes).boxed().toList());
    boolean acyclic = graph.is(Trait.ACYCLIC);
    if ((acyclic || graph.isConnected() && !graph.is(Trait.DIRECTED))
        && choices.at(ItemIndex.ANY).nextInt(2) == 1) {
      // The first node is often the root, and stays where it is.
      Collections.shuffle(labels.subList(acyclic ? 0 : 1, nodes), choices);
    }
  }

  /** The two ends, counted from 0, of the edge with this index of so many. */
  int[] next(int index, long count, boolean mayLoop) {
    boolean spanning = graph.isConnected() && index < nodes - 1;
    boolean directed = graph.is(Trait.DIRECTED) || graph.is(Trait.ACYCLIC);
    int from = choices.at(new ItemIndex(index, count, 0)).nextInt(spanning ? index + 1 : nodes);
    int to = spanning ? index + 1 : choices.at(new ItemIndex(index, count, 1)).nextInt(nodes);
    boolean back =
        spanning
            ? !directed && choices.at(ItemIndex.ANY).nextInt(2) == 1
            : from > to && !graph.is(Trait.ACYCLIC);
    if (from == to && mayLoop) return new int[] {labels.get(from), labels.get(to)};
    if (nodes < 2) throw new Choices.Unfit();
    long high = Math.max(1, Math.max(from, to));
    long low = Math.min(high - 1, Math.min(from, to));
    return labelled(low, high, back);
  }

  /** The edge between two nodes, or the next that is free if it may not come twice. */
  private int[] labelled(long low, long high, boolean back) {
    if (graph.is(Trait.NO_REPEATS)) {
      // Where an edge has a direction, each pair has two numbers.
      long pairs = nodes * (nodes - 1L) / 2;
      boolean twoWays = graph.is(Trait.DIRECTED) && !graph.is(Trait.ACYCLIC);
      long edge =
          joined.next(
              high * (high - 1) / 2 + low + (twoWays && back ? pairs : 0),
              0,
              (twoWays ? 2 : 1) * pairs - 1);
      joined.add(edge);
      if (twoWays) back = edge >= pairs;
      high = (long) ((1 + Math.sqrt(1 + 8.0 * (edge % pairs))) / 2);
      low = edge % pairs - high * (high - 1) / 2;
    }
    int one = labels.get((int) low);
    int other = labels.get((int) high);
    return back ? new int[] {other, one} : new int[] {one, other};
  }
}
