package kit.judge.why;

import static java.util.stream.Collectors.joining;
import static org.objectweb.asm.Opcodes.AASTORE;
import static org.objectweb.asm.Opcodes.ANEWARRAY;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.IRETURN;
import static org.objectweb.asm.Opcodes.NEW;
import static org.objectweb.asm.Opcodes.RETURN;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import kit.exec.compile.Bytecode;
import kit.exec.compile.Source;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** A method of the user's that is being fitted with probes. */
final class Code {
  /** A probe's place, and a word that it keeps for the report. */
  record Site(Place place, String detail) {}

  final ClassNode type;
  final MethodNode method;

  /** As they were before any probe. */
  final List<AbstractInsnNode> steps = new ArrayList<>();

  private final Set<String> watched;
  private final List<Site> sites;
  private final Map<AbstractInsnNode, Place> places = new HashMap<>();
  private final Set<LabelNode> lineStarts = new HashSet<>();
  private final Map<AbstractInsnNode, Integer> order = new HashMap<>();
  private final Map<Place, List<AbstractInsnNode>> lines = new HashMap<>();

  /** Watched are the classes that get probes, by their internal names. */
  Code(ClassNode type, MethodNode method, Source source, Set<String> watched, List<Site> sites) {
    this.type = type;
    this.method = method;
    this.watched = watched;
    this.sites = sites;
    Place place = new Place(source, 0);
    for (AbstractInsnNode step : method.instructions) {
      order.put(step, order.size());
      if (step instanceof LineNumberNode number) {
        place = new Place(source, number.line);
        lineStarts.add(number.start);
      }
      if (step.getOpcode() < 0 && !(step instanceof LineNumberNode)) continue;
      steps.add(step);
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
    return step instanceof JumpInsnNode jump
        && order.get(jump.label) < order.get(step)
        && !lineStarts.contains(jump.label);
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
    int at = order.get(step);
    return Objects.requireNonNullElse(method.localVariables, List.<LocalVariableNode>of()).stream()
        .filter(
            each ->
                order.get(each.start) <= at && at < order.get(each.end) && !each.name.contains("$"))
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
        return order.get(step);
      }
    }
    return Integer.MAX_VALUE;
  }

  /** A variable of the probes' own, wide enough for any type. */
  int newVariable() {
    method.maxLocals += 2;
    return method.maxLocals - 2;
  }

  static boolean returns(AbstractInsnNode step) {
    return step.getOpcode() >= IRETURN && step.getOpcode() <= RETURN;
  }

  /** Here and below, each part is a step, an opcode, or a list of parts. */
  void before(AbstractInsnNode step, Object... parts) {
    method.instructions.insertBefore(step, assemble(List.of(parts)));
  }

  void after(AbstractInsnNode step, Object... parts) {
    method.instructions.insert(step, assemble(List.of(parts)));
  }

  void replace(AbstractInsnNode step, Object... parts) {
    before(step, parts);
    method.instructions.remove(step);
  }

  void atStart(Object... parts) {
    method.instructions.insert(assemble(List.of(parts)));
  }

  private static InsnList assemble(List<?> parts) {
    InsnList list = new InsnList();
    for (Object part : parts) {
      if (part instanceof List<?> more) list.add(assemble(more));
      else {
        list.add(part instanceof Integer opcode ? new InsnNode(opcode) : (AbstractInsnNode) part);
      }
    }
    return list;
  }

  static AbstractInsnNode push(Object constant) {
    return new LdcInsnNode(constant);
  }

  static AbstractInsnNode call(Class<?> probe, String name, String descriptor) {
    return new MethodInsnNode(INVOKESTATIC, Bytecode.name(probe), name, descriptor);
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
