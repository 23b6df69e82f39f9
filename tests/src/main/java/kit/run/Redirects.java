package kit.run;

import static org.objectweb.asm.Opcodes.H_INVOKESTATIC;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;

import java.util.Arrays;
import java.util.Map;
import kit.build.Bytecode;
import kit.run.child.StandIns;
import org.objectweb.asm.Handle;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Has a user's code call the {@link StandIns}, however its source names what they stand in for. */
public final class Redirects {
  private static final String OWNER = Bytecode.name(StandIns.class);
  private static final String RUNTIME_EXIT = "(Ljava/lang/Runtime;I)V";

  /** The descriptor of the stand-in for each way to end a process. */
  private static final Map<String, String> EXITS =
      Map.of(
          "java/lang/System.exit", "(I)V",
          "java/lang/Runtime.exit", RUNTIME_EXIT,
          "java/lang/Runtime.halt", RUNTIME_EXIT);

  private Redirects() {}

  /** Only the ways to end the process. */
  public static void exits(ClassNode type, MethodNode method) {
    for (AbstractInsnNode step : method.instructions.toArray()) {
      if (step instanceof MethodInsnNode call && EXITS.containsKey(call.owner + "." + call.name)) {
        method.instructions.set(step, standIn("exit", EXITS.get(call.owner + "." + call.name)));
      } else if (step instanceof InvokeDynamicInsnNode reference) {
        Arrays.setAll(reference.bsmArgs, i -> exit(reference.bsmArgs[i]));
      }
    }
  }

  private static Object exit(Object constant) {
    String standIn =
        constant instanceof Handle to ? EXITS.get(to.getOwner() + "." + to.getName()) : null;
    return standIn == null ? constant : new Handle(H_INVOKESTATIC, OWNER, "exit", standIn, false);
  }

  public static void all(ClassNode type, MethodNode method) {
    exits(type, method);
    Bytecode.onCatch(method, StandIns.class);
    for (AbstractInsnNode step : method.instructions.toArray()) {
      if (step instanceof FieldInsnNode field
          && field.owner.equals("java/io/FileDescriptor")
          && !field.name.equals("err")) {
        method.instructions.set(step, standIn(field.name, "()" + field.desc));
      } else if (step instanceof LdcInsnNode text && text.cst.equals("/dev/stdin")) {
        method.instructions.set(step, standIn("inPath", "()Ljava/lang/String;"));
      } else if (step instanceof MethodInsnNode call
          && (call.owner + call.name).equals("java/lang/Thread<init>")
          && call.desc.endsWith("J)V")) {
        method.instructions.insertBefore(step, standIn("stack", "(J)J"));
      }
    }
  }

  private static AbstractInsnNode standIn(String name, String descriptor) {
    return new MethodInsnNode(INVOKESTATIC, OWNER, name, descriptor);
  }
}
