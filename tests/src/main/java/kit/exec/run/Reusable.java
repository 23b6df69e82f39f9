package kit.exec.run;

import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import kit.exec.Jvm;
import kit.exec.compile.Bytecode;
import kit.exec.compile.Classes;
import kit.exec.compile.Code;
import kit.exec.run.child.Counters;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Classes that are rewritten for a reused JVM: they count their steps, and reset their static
 * fields if they can.
 *
 * @param jvm the one to run them in
 */
public record Reusable(Classes classes, Jvm jvm) {
  /** The JDK's own loops are not counted, so a call of it stands for so many steps. */
  private static final int LIBRARY_STEPS = 8;

  private static final int SCANNER_STEPS = 200;
  private static final Set<Integer> ARRAYS =
      Set.of(Opcodes.NEWARRAY, Opcodes.ANEWARRAY, Opcodes.MULTIANEWARRAY);

  /** The redirects are applied to each method too. */
  public static Reusable of(Classes classes, Jvm jvm, Consumer<Code> redirects) {
    List<ClassNode> types = Bytecode.read(classes);
    Bytecode.fit(types, redirects.andThen(Reusable::countSteps));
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

  private static void countSteps(Code code) {
    for (AbstractInsnNode step : code.steps) {
      if (code.jumpsBack(step)) {
        code.before(step, step());
      } else if (step instanceof MethodInsnNode call
          && call.owner.matches("java/(util|math|io)/.*")) {
        int steps = call.owner.equals("java/util/Scanner") ? SCANNER_STEPS : LIBRARY_STEPS;
        code.before(step, Code.push(steps), Code.call(Counters.class, "step", "(I)V"));
      } else if (ARRAYS.contains(step.getOpcode())) {
        code.after(step, Opcodes.DUP, Code.call(Counters.class, "made", "(Ljava/lang/Object;)V"));
      }
    }
    code.atStart(step());
  }

  private static AbstractInsnNode step() {
    return Code.call(Counters.class, "step", "()V");
  }
}
