package kit.stress.generate;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import kit.stress.describe.Range;

/** Makes the ends of a graph's edges: first a tree if it has to be connected, then any others. */
final class Edges {
  private final Choices choices;
  private final long first;
  private final int nodes;
  private final boolean connected;
  private final boolean directed;

  /** The pairs that are joined, by their numbers. Null if one may be joined twice. */
  private final UsedValues joined;

  /** Node 0 stays the first, as it is often the root. */
  private final List<Integer> labels;

  Edges(Choices choices, Range nodes, boolean connected, boolean distinct, boolean directed) {
    if (nodes.most() - nodes.least() > Items.MAX || nodes.isEmpty()) throw new Choices.Unfit();
    this.choices = choices;
    this.connected = connected;
    this.directed = directed;
    this.nodes = (int) (nodes.most() - nodes.least() + 1);
    first = nodes.least();
    joined = distinct ? new UsedValues() : null;
    labels = new ArrayList<>(IntStream.range(0, this.nodes).boxed().toList());
    if (connected && !directed && choices.at(Spot.ANY).nextInt(2) == 1) {
      Collections.shuffle(labels.subList(1, this.nodes), choices);
    }
  }

  /** The two ends of the edge with this index, of so many. */
  List<Long> next(int index, long count) {
    if (nodes < 2) throw new Choices.Unfit();
    boolean spanning = connected && index < nodes - 1;
    int from = choices.at(new Spot(index, count, 0)).nextInt(spanning ? index + 1 : nodes);
    int to = spanning ? index + 1 : choices.at(new Spot(index, count, 1)).nextInt(nodes);
    boolean back = spanning ? !directed && choices.at(Spot.ANY).nextInt(2) == 1 : from > to;
    long high = Math.max(1, Math.max(from, to));
    long low = Math.min(high - 1, Math.min(from, to));
    if (joined != null) {
      long pair =
          joined.next(high * (high - 1) / 2 + low, new Range(0, nodes * (nodes - 1L) / 2 - 1));
      joined.add(pair);
      high = (long) ((1 + Math.sqrt(1 + 8.0 * pair)) / 2);
      low = pair - high * (high - 1) / 2;
    }
    long one = first + labels.get((int) low);
    long other = first + labels.get((int) high);
    return back ? List.of(other, one) : List.of(one, other);
  }
}
