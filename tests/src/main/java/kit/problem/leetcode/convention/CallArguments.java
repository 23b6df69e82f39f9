package kit.problem.leetcode.convention;

import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kit.exec.run.child.Objection;
import kit.problem.leetcode.literal.Literal;
import kit.problem.leetcode.literal.Misfit;
import kit.problem.leetcode.shape.JavaValues;
import kit.problem.leetcode.shape.Members;
import kit.problem.leetcode.shape.Originals;
import kit.problem.leetcode.shape.Scalars;

/**
 * The arguments of a call, built from a case that may hold more than they do.
 *
 * @param subject what a void method is judged on
 * @param report turns the result into the answer, where that is not the result's literal; or null
 */
public record CallArguments(Object[] arguments, Object subject, Function<Object, String> report) {
  public static final String NO_CYCLE = "no cycle";
  public static final String CYCLE_AT = "tail connects to node index ";
  public static final String NO_MEETING = "No intersection";
  public static final String MEETING_AT = "Intersected at ";

  private static final int MEETING_VALUES = 5;

  /** How many values the next case has: its form tells if it is not one for each parameter. */
  static int arity(Type[] types, List<Literal> values) {
    int count = types.length;
    if (values.isEmpty() || !JavaValues.isNode(types[0])) return count;
    if (!values.get(0).isList()) {
      return count == 2 && types[0] == types[1] && !values.get(0).isNull() ? MEETING_VALUES : count;
    }
    int scalars =
        (int)
            values.stream().skip(1).takeWhile(value -> !value.isList() && !value.isNull()).count();
    if (scalars >= count) return count + 1;
    return count == 3 && scalars == 1 && Stream.of(types).allMatch(types[0]::equals) ? 2 : count;
  }

  static CallArguments of(Method method, Case input, JavaValues values) {
    Type[] types = method.getGenericParameterTypes();
    List<Literal> literals = input.values();
    if (literals.size() == types.length) return plain(method, input, values);
    if (literals.size() != arity(types, literals)) {
      String found =
          input.names().get(0).isEmpty()
              ? literals.size() + " values"
              : "the values " + input.names();
      throw new Misfit(
          "found "
              + found
              + " for the "
              + types.length
              + " parameters of "
              + method.getName()
              + ", and no convention that joins them");
    }
    Members members = new Members(JavaValues.erase(types[0]));
    if (literals.size() == MEETING_VALUES && !literals.get(0).isList()) {
      return meeting(members, literals, values);
    }
    if (literals.size() < types.length) return withClone(method, literals, values);
    Object whole = values.decode(literals.get(0), types[0]);
    String name = input.names().get(1);
    boolean cycle =
        name.isEmpty()
            ? members.type().getSimpleName().equals("ListNode")
                && method.getReturnType() != void.class
            : name.equals("pos");
    if (cycle && types.length == 1) {
      return cycle(members, whole, literals.get(1), method.getReturnType() == members.type());
    }
    // The solution gets some nodes of a list or a tree, but not its head.
    return new CallArguments(
        Api.arguments(method, literals.subList(1, literals.size()), values), whole, null);
  }

  /** In the case's order, as on LeetCode; by their names if they fit only so. */
  private static CallArguments plain(Method method, Case input, JavaValues values) {
    Object[] arguments;
    try {
      arguments = Api.arguments(method, input.values(), values);
    } catch (Misfit e) {
      if (input.names().contains("")) throw e;
      arguments = Api.arguments(method, byName(method, input), new JavaValues());
    }
    return new CallArguments(arguments, arguments[0], null);
  }

  /** The case in the order of the method's parameters, if it has just their names. */
  public static Case reordered(Method method, Case input) {
    List<String> names = names(method);
    boolean same = names.size() == input.names().size() && input.names().containsAll(names);
    return same ? new Case(names, byName(method, input), input.number(), input.line()) : input;
  }

  private static List<String> names(Method method) {
    return Arrays.stream(method.getParameters()).map(Parameter::getName).toList();
  }

  private static List<Literal> byName(Method method, Case input) {
    List<String> parameters = names(method);
    Iterator<String> others =
        input.names().stream().filter(name -> !parameters.contains(name)).iterator();
    return parameters.stream()
        .map(name -> input.names().contains(name) || !others.hasNext() ? name : others.next())
        .map(name -> input.values().get(Math.max(0, input.names().indexOf(name))))
        .toList();
  }

  /** The tail links to the node at this index, or to none for -1. */
  private static CallArguments cycle(
      Members members, Object head, Literal position, boolean answersNode) {
    List<Object> nodes = members.reachable(head);
    int index = (int) Scalars.decode(position, int.class);
    if (index < -1 || index >= nodes.size()) throw position.mismatch("-1 or the index of a node");
    if (index >= 0) members.set(nodes.get(nodes.size() - 1), "next", nodes.get(index));
    Function<Object, String> report =
        node -> {
          if (node == null) return NO_CYCLE;
          int found =
              IntStream.range(0, nodes.size())
                  .filter(i -> nodes.get(i) == node)
                  .findAny()
                  .orElseThrow(() -> Objection.wrong("the result is no node of the list"));
          return CYCLE_AT + found;
        };
    return new CallArguments(new Object[] {head}, head, answersNode ? report : null);
  }

  /** The value at which two lists meet or 0, both lists, and how many nodes of each come before. */
  private static CallArguments meeting(Members members, List<Literal> literals, JavaValues values) {
    Object[] heads = {
      values.decode(literals.get(1), members.type()), values.decode(literals.get(2), members.type())
    };
    List<Object> first = members.reachable(heads[0]);
    List<Object> second = members.reachable(heads[1]);
    int skipFirst = (int) Scalars.decode(literals.get(3), int.class);
    int skipSecond = (int) Scalars.decode(literals.get(4), int.class);
    boolean meet = !literals.get(0).is("0");
    if (meet
        && (skipFirst < 0
            || skipSecond < 0
            || skipFirst >= first.size()
            || first.size() - skipFirst != second.size() - skipSecond)) {
      throw new Misfit(
          "found lists that cannot meet after " + skipFirst + " and " + skipSecond + " nodes");
    }
    Object shared = meet ? first.get(skipFirst) : null;
    if (meet && skipSecond == 0) {
      heads[1] = shared;
    } else if (meet) {
      members.set(second.get(skipSecond - 1), "next", shared);
    }
    Function<Object, String> report =
        node -> {
          if (node == null) return NO_MEETING;
          if (node != shared) {
            throw Objection.wrong(
                "it returns a node "
                    + members.get(node, "val")
                    + " that is not where the lists meet");
          }
          return MEETING_AT + "'" + members.get(node, "val") + "'";
        };
    return new CallArguments(heads, heads[0], report);
  }

  /** A tree, a copy of it, and a node of the first. The answer is a node of the copy. */
  private static CallArguments withClone(Method method, List<Literal> literals, JavaValues values) {
    Object[] arguments =
        Api.arguments(method, List.of(literals.get(0), literals.get(0), literals.get(1)), values);
    Originals originals = new Originals(arguments[0]);
    Function<Object, String> report =
        node -> {
          originals.requireOthers(node);
          StringBuilder text = new StringBuilder();
          values.encode(node, method.getGenericReturnType(), text::append);
          return text.toString();
        };
    return new CallArguments(arguments, arguments[0], report);
  }
}
