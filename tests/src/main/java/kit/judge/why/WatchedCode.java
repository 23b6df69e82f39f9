package kit.judge.why;

import static java.util.stream.Collectors.joining;
import static org.objectweb.asm.Opcodes.AASTORE;
import static org.objectweb.asm.Opcodes.ANEWARRAY;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.NEW;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import kit.exec.compile.Code;
import kit.exec.compile.Source;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** A method of a watched run, whose probes know their lines and the variables in scope. */
final class WatchedCode extends Code {
  /** A probe's place, and a word that it keeps for the report. */
  record Site(Place place, String detail) {}

  private final Set<String> watched;
  private final List<Site> sites;
  private final Map<AbstractInsnNode, Place> places = new HashMap<>();
  private final Set<LabelNode> lineStarts = new HashSet<>();

  private final Map<Place, List<AbstractInsnNode>> lines = new HashMap<>();

  /** Watched are the classes that get probes, by their internal names. */
  WatchedCode(Code code, Source source, Set<String> watched, List<Site> sites) {
    super(code.type, code.method);
    this.watched = watched;
    this.sites = sites;
    Place place = new Place(source, 0);
    for (AbstractInsnNode step : steps) {
      if (step instanceof LineNumberNode number) {
        place = new Place(source, number.line);
        lineStarts.add(number.start);
      }
      places.put(step, place);
      lines.computeIfAbsent(place, unused -> new ArrayList<>()).add(step);
    }
  }

  Place place(AbstractInsnNode step) {
    return places.get(step);
  }

  /** All steps of this one's line. */
  List<AbstractInsnNode> line(AbstractInsnNode step) {
    return lines.get(place(step));
  }

  /** Whether it jumps back into its own line, where no line starts. */
  boolean loopsWithinLine(AbstractInsnNode step) {
    return jumpsBack(step) && !lineStarts.contains(((JumpInsnNode) step).label);
  }

  boolean isWatched(String owner) {
    return watched.contains(owner);
  }

  /** Pushes the number of a new site. */
  AbstractInsnNode site(AbstractInsnNode step, String detail) {
    sites.add(new Site(place(step), detail));
    return new LdcInsnNode(sites.size() - 1);
  }

  /** The variables that have a value at the step. A constructor's object may not be ready. */
  List<LocalVariableNode> variables(AbstractInsnNode step) {
    int at = order(step);
    return Objects.requireNonNullElse(method.localVariables, List.<LocalVariableNode>of()).stream()
        .filter(each -> order(each.start) <= at && at < order(each.end) && !each.name.contains("$"))
        .filter(each -> each.index > 0 || !method.name.equals("<init>") || at > ready())
        .sorted(Comparator.comparing(each -> each.index))
        .toList();
  }

  /** Where a constructor has called the first other one for which it has made no object. */
  private int ready() {
    int made = 0;
    for (AbstractInsnNode step : steps) {
      if (step.getOpcode() == NEW) made++;
      if (step instanceof MethodInsnNode call && call.name.equals("<init>") && made-- == 0) {
        return order(step);
      }
    }
    return Integer.MAX_VALUE;
  }

  /** A value by its name: the step that pushes it, and its type. */
  record Value(String name, AbstractInsnNode load, Type type) {
    static Value of(LocalVariableNode variable) {
      Type type = Type.getType(variable.desc);
      return new Value(variable.name, new VarInsnNode(type.getOpcode(ILOAD), variable.index), type);
    }
  }

  /** Pushes their names as one string, and then an array of them. */
  static List<Object> named(List<Value> values) {
    List<Object> parts = new ArrayList<>();
    parts.add(push(values.stream().map(Value::name).collect(joining(" "))));
    parts.add(List.of(push(values.size()), new TypeInsnNode(ANEWARRAY, "java/lang/Object")));
    for (int i = 0; i < values.size(); i++) {
      parts.add(
          List.of(
              DUP,
              push(i),
              values.get(i).load().clone(Map.of()),
              box(values.get(i).type()),
              AASTORE));
    }
    return parts;
  }

  static List<Object> box(Type type) {
    if (type.getSort() >= Type.ARRAY) return List.of();
    List<Class<?>> boxes =
        List.of(
            Void.class,
            Boolean.class,
            Character.class,
            Byte.class,
            Short.class,
            Integer.class,
            Float.class,
            Long.class,
            Double.class);
    Class<?> box = boxes.get(type.getSort());
    return List.of(call(box, "valueOf", Type.getMethodDescriptor(Type.getType(box), type)));
  }
}
