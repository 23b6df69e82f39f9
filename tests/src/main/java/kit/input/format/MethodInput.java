package kit.input.format;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kit.base.BadInput;
import kit.base.Data;
import kit.input.constraint.Description;
import kit.input.constraint.Reading;
import kit.input.model.Axis;
import kit.input.model.Layout;
import kit.input.model.Node;
import kit.input.model.Node.Call;
import kit.input.model.Node.OneOf;
import kit.input.model.Node.Repeat;
import kit.input.model.Node.Value;
import kit.input.model.Parsed;
import kit.input.model.Values;
import kit.input.model.Variable;
import kit.problem.Statement;
import kit.problem.leetcode.convention.Signature;

/** Reads the cases of a LeetCode file from its types and its statement. */
public final class MethodInput {
  private static final int DECIMALS = 2;
  private static final Pattern CALL = Pattern.compile(" *call \\w+\\((.*)\\)");

  private MethodInput() {}

  public static Reading read(
      Signature signature, Optional<Statement> statement, List<Data> examples) {
    Optional<InputParts> parts = statement.map(InputParts::ofLeetCode);
    Layout layout =
        new Layout(nodes(signature, parts.map(MethodInput::names).orElse(List.of())), false);
    List<Values> values = new ArrayList<>();
    List<String> misfits = new ArrayList<>();
    for (Data example : examples) {
      try {
        values.add(Parsed.of(example, layout).values());
      } catch (BadInput misfit) {
        misfits.add(misfit.getMessage());
      }
    }
    Reading reading =
        new Reading(
            layout,
            parts
                .map(InputParts::description)
                .orElse(new Description(signature.file(), "", List.of(), false)),
            values);
    misfits.stream()
        .findFirst()
        .ifPresent(objection -> reading.doubt(objection + ", so a finding may be illegal."));
    return reading;
  }

  /** Those that a typed format gives the parameters. */
  private static List<String> names(InputParts parts) {
    return parts.blocks().stream()
        .flatMap(List::stream)
        .map(CALL::matcher)
        .filter(Matcher::matches)
        .findFirst()
        .map(call -> List.of(call.group(1).split(", ?")))
        .orElse(List.of());
  }

  private static List<Node> nodes(Signature signature, List<String> typed) {
    List<String> all =
        signature.methods().stream()
            .flatMap(method -> method.parameters().stream())
            .map(Signature.Parameter::name)
            .toList();
    Signature.Callee first = signature.methods().get(0);
    // A name that several methods have is told apart by theirs, as in push.x.
    Function<Signature.Callee, IntFunction<String>> naming =
        method ->
            index -> {
              String name = method.parameters().get(index).name();
              if (!signature.design()) return typed.size() == all.size() ? typed.get(index) : name;
              return Collections.frequency(all, name) > 1 ? method.name() + "." + name : name;
            };
    Node start = call(first, naming.apply(first), List.of());
    if (!signature.design()) return List.of(start);
    Axis calls = new Axis(Axis.Style.CALLS, List.of(), "", 0, 0);
    List<Node> methods =
        signature.methods().stream()
            .skip(1)
            .map(method -> call(method, naming.apply(method), List.of(calls)))
            .toList();
    return List.of(
        start,
        new Repeat(
            calls, new OneOf(new Variable("", Variable.Type.FORM, 0, List.of(calls)), methods)));
  }

  private static Node call(Signature.Callee method, IntFunction<String> names, List<Axis> around) {
    return new Call(
        method.name(),
        IntStream.range(0, method.parameters().size())
            .mapToObj(i -> node(names.apply(i), method.parameters().get(i).layers(), around))
            .toList());
  }

  private static Node node(String name, List<Signature.Layer> layers, List<Axis> around) {
    Signature.Layer layer = layers.get(0);
    if (layers.size() == 1) {
      Variable.Type type =
          switch (layer) {
            case INT -> Variable.Type.INT;
            case LONG -> Variable.Type.LONG;
            case DOUBLE -> Variable.Type.FRACTION;
            case BOOLEAN -> Variable.Type.BOOLEAN;
            case CHAR -> Variable.Type.CHARACTER;
            default -> Variable.Type.NODE;
          };
      return new Value(
          new Variable(name, type, layer == Signature.Layer.DOUBLE ? DECIMALS : 0, around));
    }
    Axis.Style style =
        switch (layer) {
          case TEXT -> Axis.Style.QUOTED;
          case LINKED_LIST -> Axis.Style.LINKED;
          case BINARY_TREE -> Axis.Style.BINARY_TREE;
          case ANY_TREE -> Axis.Style.ANY_TREE;
          default -> Axis.Style.BRACKETS;
        };
    Axis axis = new Axis(style, around, "", 0, 0);
    return new Repeat(
        axis,
        node(
            name,
            layers.subList(1, layers.size()),
            Stream.concat(around.stream(), Stream.of(axis)).toList()));
  }
}
