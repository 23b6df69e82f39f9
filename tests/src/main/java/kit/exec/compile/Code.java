package kit.exec.compile;

import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.IRETURN;
import static org.objectweb.asm.Opcodes.RETURN;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * The code of one method, while probes are put into it. All rewriting of code goes through here.
 */
public class Code {
  public final ClassNode type;
  public final MethodNode method;

  /** Its instructions and the starts of its lines, as they were before these probes. */
  public final List<AbstractInsnNode> steps = new ArrayList<>();

  private final Map<AbstractInsnNode, Integer> order = new HashMap<>();

  public Code(ClassNode type, MethodNode method) {
    this.type = type;
    this.method = method;
    for (AbstractInsnNode step : method.instructions) {
      order.put(step, order.size());
      if (step.getOpcode() >= 0 || step instanceof LineNumberNode) steps.add(step);
    }
  }

  /** The place of a step or a label in the method. */
  protected int order(AbstractInsnNode step) {
    return order.get(step);
  }

  /** Whether the step may start another turn of a loop. */
  public boolean jumpsBack(AbstractInsnNode step) {
    return step instanceof JumpInsnNode jump && order(jump.label) < order(step);
  }

  public static boolean returns(AbstractInsnNode step) {
    return step.getOpcode() >= IRETURN && step.getOpcode() <= RETURN;
  }

  /** A variable of the probes' own, wide enough for any type. */
  public int newVariable() {
    method.maxLocals += 2;
    return method.maxLocals - 2;
  }

  /** Here and below, each part is a step, an opcode, or a list of parts. */
  public void before(AbstractInsnNode step, Object... parts) {
    method.instructions.insertBefore(step, assemble(List.of(parts)));
  }

  public void after(AbstractInsnNode step, Object... parts) {
    method.instructions.insert(step, assemble(List.of(parts)));
  }

  public void replace(AbstractInsnNode step, Object... parts) {
    before(step, parts);
    method.instructions.remove(step);
  }

  public void atStart(Object... parts) {
    method.instructions.insert(assemble(List.of(parts)));
  }

  /** Has each catch block first hand what it has caught to the class's static method caught. */
  public void onCatch(Class<?> probe) {
    method.tryCatchBlocks.stream()
        .map(block -> block.handler)
        .distinct()
        .forEach(handler -> after(handler, DUP, call(probe, "caught", "(Ljava/lang/Throwable;)V")));
  }

  private static InsnList assemble(List<?> parts) {
    InsnList list = new InsnList();
    for (Object part : parts) {
      if (part instanceof List<?> more) {
        list.add(assemble(more));
      } else {
        list.add(part instanceof Integer opcode ? new InsnNode(opcode) : (AbstractInsnNode) part);
      }
    }
    return list;
  }

  public static AbstractInsnNode push(Object constant) {
    return new LdcInsnNode(constant);
  }

  /** Of a static method. */
  public static AbstractInsnNode call(Class<?> probe, String name, String descriptor) {
    return new MethodInsnNode(INVOKESTATIC, Bytecode.name(probe), name, descriptor);
  }
}
