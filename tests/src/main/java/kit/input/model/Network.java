package kit.input.model;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The edges of a graph, to be checked. It has only the nodes that they touch. */
final class Network {
  private final Map<BigDecimal, Integer> numbers = new HashMap<>();
  private final int[] starts;
  private final int[] ends;

  Network(List<BigDecimal> starts, List<BigDecimal> ends) {
    this.starts = starts.stream().mapToInt(this::number).toArray();
    this.ends = ends.stream().mapToInt(this::number).toArray();
  }

  private int number(BigDecimal node) {
    return numbers.computeIfAbsent(node, unused -> numbers.size());
  }

  int nodes() {
    return numbers.size();
  }

  boolean hasRepeats(boolean directed) {
    return IntStream.range(0, starts.length)
            .mapToLong(
                i ->
                    directed || starts[i] < ends[i]
                        ? (long) starts[i] * nodes() + ends[i]
                        : (long) ends[i] * nodes() + starts[i])
            .distinct()
            .count()
        < starts.length;
  }

  boolean isConnected() {
    int[] leaders = IntStream.range(0, nodes()).toArray();
    for (int i = 0; i < starts.length; i++) {
      leaders[leader(leaders, starts[i])] = leader(leaders, ends[i]);
    }
    return IntStream.range(0, nodes()).filter(node -> leaders[node] == node).count() == 1;
  }

  private static int leader(int[] leaders, int from) {
    int node = from;
    while (leaders[node] != node) {
      leaders[node] = leaders[leaders[node]];
      node = leaders[node];
    }
    return node;
  }

  /** Takes away nodes that no edge leads to. A cycle is what remains. */
  boolean hasCycle() {
    int[] incoming = new int[nodes()];
    IntStream.of(ends).forEach(end -> incoming[end]++);
    Map<Integer, List<Integer>> leaving =
        IntStream.range(0, starts.length).boxed().collect(Collectors.groupingBy(i -> starts[i]));
    List<Integer> free =
        new ArrayList<>(
            IntStream.range(0, nodes()).filter(node -> incoming[node] == 0).boxed().toList());
    for (int i = 0; i < free.size(); i++) {
      for (int edge : leaving.getOrDefault(free.get(i), List.of())) {
        if (--incoming[ends[edge]] == 0) free.add(ends[edge]);
      }
    }
    return free.size() < nodes();
  }
}
