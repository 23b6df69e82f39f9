package kit.exec.run;

import static org.objectweb.asm.Opcodes.ACC_ENUM;
import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ACC_INTERFACE;
import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ACC_SYNTHETIC;
import static org.objectweb.asm.Opcodes.ACONST_NULL;
import static org.objectweb.asm.Opcodes.DCONST_0;
import static org.objectweb.asm.Opcodes.FCONST_0;
import static org.objectweb.asm.Opcodes.GETSTATIC;
import static org.objectweb.asm.Opcodes.ICONST_0;
import static org.objectweb.asm.Opcodes.IF_ICMPEQ;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.LCONST_0;
import static org.objectweb.asm.Opcodes.NOP;
import static org.objectweb.asm.Opcodes.PUTSTATIC;
import static org.objectweb.asm.Opcodes.RETURN;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kit.exec.compile.Bytecode;
import kit.exec.compile.Code;
import kit.exec.run.child.Counters;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Has each class clear its static fields and run its initialisers again, on its first use for each
 * input. That is many times as fast as to load it anew, and keeps what the JIT has compiled.
 */
final class Statics {
  private static final String ENSURE = "kit$ensure";
  private static final String RESET = "kit$reset";
  private static final String RUN = "kit$run";

  private final Map<String, ClassNode> types = new HashMap<>();

  Statics(List<ClassNode> all) {
    all.forEach(type -> types.put(type.name, type));
  }

  /** An interface's fields must stay final, and the JDK keeps an enum's constants. */
  boolean canReset() {
    return types.values().stream()
        .allMatch(
            type ->
                is(type.access, ACC_ENUM)
                    ? type.fields.stream().allMatch(Statics::isFixed) && isBuiltAlone(type)
                    : !is(type.access, ACC_INTERFACE) || initialiser(type).isEmpty());
  }

  private static boolean isFixed(FieldNode field) {
    return is(field.access, ACC_ENUM | ACC_SYNTHETIC)
        || is(field.access, ACC_FINAL)
            && (field.desc.length() == 1 || field.desc.equals("Ljava/lang/String;"));
  }

  private static boolean is(int access, int flags) {
    return (access & flags) != 0;
  }

  private static Optional<MethodNode> initialiser(ClassNode type) {
    return type.methods.stream().filter(method -> method.name.equals("<clinit>")).findAny();
  }

  private static List<FieldNode> variables(ClassNode type) {
    return type.fields.stream()
        .filter(field -> is(field.access, ACC_STATIC) && field.value == null)
        .toList();
  }

  /** Null stands for a class of the JDK. A synthetic class only holds the table of a switch. */
  private boolean hasState(ClassNode type) {
    return type != null
        && !is(type.access, ACC_ENUM | ACC_INTERFACE | ACC_SYNTHETIC)
        && (!variables(type).isEmpty()
            || initialiser(type).isPresent()
            || hasState(types.get(type.superName)));
  }

  void rewrite() {
    Set<String> stateful =
        types.values().stream()
            .filter(this::hasState)
            .map(type -> type.name)
            .collect(Collectors.toSet());
    Bytecode.fit(List.copyOf(types.values()), code -> ensureBeforeUses(code, stateful));
    for (ClassNode type : types.values()) {
      if (stateful.contains(type.name)) addReset(type, stateful.contains(type.superName));
    }
  }

  /** The uses are those on which the JVM initialises a class. */
  private void ensureBeforeUses(Code code, Set<String> stateful) {
    String own = code.type.name;
    for (AbstractInsnNode step : code.steps) {
      if (step instanceof FieldInsnNode field
          && (step.getOpcode() == GETSTATIC || step.getOpcode() == PUTSTATIC)) {
        String owner = declaring(field.owner, field.name);
        if (stateful.contains(owner) && !owner.equals(own)) code.before(step, call(owner, ENSURE));
      }
    }
    boolean entry = is(code.method.access, ACC_STATIC) || code.method.name.equals("<init>");
    if (stateful.contains(own) && entry) code.atStart(call(own, ENSURE));
  }

  private String declaring(String owner, String field) {
    ClassNode type = types.get(owner);
    return type == null || type.fields.stream().anyMatch(each -> each.name.equals(field))
        ? owner
        : declaring(type.superName, field);
  }

  private static void addReset(ClassNode type, boolean parentToo) {
    List<Object> zeros = new ArrayList<>();
    for (FieldNode field : variables(type)) {
      field.access &= ~ACC_FINAL;
      zeros.add(
          List.of(
              zero(Type.getType(field.desc)),
              new FieldInsnNode(PUTSTATIC, type.name, field.name, field.desc)));
    }
    MethodNode reset = initialiser(type).orElseGet(() -> newMethod(type, RESET));
    reset.name = RESET;
    new Code(type, reset)
        .atStart(
            currentRun(),
            new FieldInsnNode(PUTSTATIC, type.name, RUN, "I"),
            parentToo ? call(type.superName, ENSURE) : NOP,
            zeros);
    type.fields.add(new FieldNode(ACC_STATIC | ACC_SYNTHETIC, RUN, "I", null, null));

    LabelNode done = new LabelNode();
    new Code(type, newMethod(type, ENSURE))
        .atStart(
            currentRun(),
            new FieldInsnNode(GETSTATIC, type.name, RUN, "I"),
            new JumpInsnNode(IF_ICMPEQ, done),
            call(type.name, RESET),
            done);
  }

  private static MethodNode newMethod(ClassNode type, String name) {
    MethodNode method =
        new MethodNode(ACC_PUBLIC | ACC_STATIC | ACC_SYNTHETIC, name, "()V", null, null);
    method.instructions.add(new InsnNode(RETURN));
    type.methods.add(method);
    return method;
  }

  private static int zero(Type type) {
    return switch (type.getSort()) {
      case Type.LONG -> LCONST_0;
      case Type.FLOAT -> FCONST_0;
      case Type.DOUBLE -> DCONST_0;
      case Type.ARRAY, Type.OBJECT -> ACONST_NULL;
      default -> ICONST_0;
    };
  }

  private static AbstractInsnNode currentRun() {
    return new FieldInsnNode(GETSTATIC, Bytecode.name(Counters.class), "run", "I");
  }

  private static AbstractInsnNode call(String owner, String name) {
    return new MethodInsnNode(INVOKESTATIC, owner, name, "()V");
  }

  /** Whether an enum's constants are made of nothing but its own code's constants. */
  private static boolean isBuiltAlone(ClassNode type) {
    Set<String> own = Set.of(type.name, type.superName);
    return type.methods.stream()
        .filter(method -> method.name.matches("<(cl)?init>"))
        .flatMap(method -> Stream.of(method.instructions.toArray()))
        .allMatch(
            step ->
                step instanceof FieldInsnNode field
                    ? own.contains(field.owner)
                    : !(step instanceof MethodInsnNode call)
                        || call.name.equals("<init>") && own.contains(call.owner)
                        || call.name.equals("$values"));
  }
}
