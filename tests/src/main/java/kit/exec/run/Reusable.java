package kit.exec.run;

import static org.objectweb.asm.Opcodes.INVOKESTATIC;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import kit.exec.Jvm;
import kit.exec.compile.Bytecode;
import kit.exec.compile.Classes;
import kit.exec.run.child.Counters;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Classes that are rewritten for a reused JVM: they count their steps, and reset their static
 * fields if they can.
 *
 * @param jvm the one to run them in
 */
public record Reusable(Classes classes, Jvm jvm) {
  /** The redirects are applied to each method too. */
  public static Reusable of(Classes classes, Jvm jvm, BiConsumer<ClassNode, MethodNode> redirects) {
    List<ClassNode> types = Bytecode.read(classes);
    Bytecode.change(types, redirects.andThen((type, method) -> countSteps(method)));
    Statics statics = new Statics(types);
    boolean resetting = statics.canReset();
    if (resetting) statics.rewrite();
    try {
      return new Reusable(
          Bytecode.written(types, classes),
          jvm.with("-D" + Counters.RESETTING + "=" + resetting, "-XX:-DontCompileHugeMethods"));
    } catch (MethodTooLargeException e) {
      return new Reusable(Bytecode.rewritten(classes, redirects), jvm);
    }
  }

  private static void countSteps(MethodNode method) {
    Set<LabelNode> passed = new HashSet<>();
    for (AbstractInsnNode step : method.instructions.toArray()) {
      if (step instanceof LabelNode label) passed.add(label);
      if (step instanceof JumpInsnNode jump && passed.contains(jump.label)) {
        method.instructions.insertBefore(step, step());
      }
    }
    method.instructions.insert(step());
  }

  private static AbstractInsnNode step() {
    return new MethodInsnNode(INVOKESTATIC, Bytecode.name(Counters.class), "step", "()V");
  }
}
