package kit.input.model;

import java.math.BigDecimal;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import kit.base.BadInput;
import kit.base.Data;
import kit.input.model.Node.Call;
import kit.input.model.Node.OneOf;
import kit.input.model.Node.Repeat;
import kit.input.model.Node.Value;
import kit.problem.leetcode.literal.Literal;
import kit.problem.leetcode.literal.LiteralReader;
import kit.problem.leetcode.literal.Misfit;

/** Reads a case as LeetCode writes it. Of several, it reads the first. */
record CallReader(Parsed parsed) {
  void read(Data input, Layout layout) {
    List<Literal> literals =
        new LiteralReader(input).arguments().stream().map(LiteralReader.Named::value).toList();
    Call first = (Call) layout.nodes().get(0);
    try {
      if (layout.nodes().size() == 1) {
        read(first, literals, Values.TOP);
      } else if (literals.size() < 2) {
        throw new Misfit("found no list of calls");
      } else {
        read(
            first,
            (Repeat) layout.nodes().get(1),
            literals.get(0).items(),
            literals.get(1).items());
      }
    } catch (Misfit | NumberFormatException | IndexOutOfBoundsException e) {
      throw new BadInput(input.name(), "does not fit the parameters (" + e.getMessage() + ")");
    }
  }

  private void read(Call constructor, Repeat calls, List<Literal> names, List<Literal> arguments) {
    read(constructor, arguments.get(0).items(), Values.TOP);
    OneOf methods = (OneOf) calls.parts().get(0);
    List<String> known = methods.parts().stream().map(method -> ((Call) method).name()).toList();
    parsed.values().set(calls.axis().length(), Values.TOP, BigDecimal.valueOf(names.size() - 1));
    for (int i = 1; i < names.size(); i++) {
      int method = known.indexOf(names.get(i).string());
      int[] at = {i - 1};
      parsed.values().set(methods.form(), at, BigDecimal.valueOf(method));
      read((Call) methods.parts().get(method), arguments.get(i).items(), at);
    }
  }

  private void read(Call call, List<Literal> arguments, int[] at) {
    for (int i = 0; i < call.parts().size(); i++) read(call.parts().get(i), arguments.get(i), at);
  }

  private void read(Node node, Literal literal, int[] at) {
    if (node instanceof Value value) {
      Variable variable = value.variable();
      parsed
          .values()
          .set(
              variable,
              at,
              switch (variable.type()) {
                case CHARACTER -> BigDecimal.valueOf(literal.string().charAt(0));
                case BOOLEAN -> BigDecimal.valueOf(literal.is("true") ? 1 : 0);
                default -> new BigDecimal(literal.toString());
              });
      return;
    }
    Axis axis = ((Repeat) node).axis();
    Node item = node.parts().get(0);
    if (axis.style().isText()) {
      parsed.values().setText(((Value) item).variable(), at, literal.string());
      return;
    }
    List<Literal> items =
        axis.style() == Axis.Style.BINARY_TREE ? inOrder(literal.items()) : literal.items();
    if (axis.style() == Axis.Style.ANY_TREE) items.removeIf(Literal::isNull);
    parsed.values().set(axis.length(), at, BigDecimal.valueOf(items.size()));
    for (int i = 0; i < items.size(); i++) read(item, items.get(i), Values.below(at, i));
  }

  /** The values from left to right, of a tree that is written level by level. */
  private static List<Literal> inOrder(List<Literal> levels) {
    int[] left = new int[levels.size()];
    for (int i = 0, next = 1; i < left.length; i++) {
      if (levels.get(i).isNull()) continue;
      left[i] = next;
      next += 2;
    }
    List<Literal> values = new ArrayList<>();
    Deque<Integer> path = new ArrayDeque<>();
    for (int node = 0; ; node = left[path.pop()] + 1) {
      for (; node < left.length && left[node] > node; node = left[node]) path.push(node);
      if (path.isEmpty()) return values;
      values.add(levels.get(path.peek()));
    }
  }
}
