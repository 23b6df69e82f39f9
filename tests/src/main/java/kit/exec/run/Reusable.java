package kit.exec.run;

import java.util.List;
import java.util.function.Consumer;
import kit.exec.Jvm;
import kit.exec.compile.Bytecode;
import kit.exec.compile.Classes;
import kit.exec.compile.Code;
import kit.exec.run.child.Counters;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;

/**
 * Classes that are rewritten for a reused JVM: they count their steps, and reset their static
 * fields if they can.
 *
 * @param jvm the one to run them in
 */
public record Reusable(Classes classes, Jvm jvm) {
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
    code.steps.stream().filter(code::jumpsBack).forEach(jump -> code.before(jump, step()));
    code.atStart(step());
  }

  private static AbstractInsnNode step() {
    return Code.call(Counters.class, "step", "()V");
  }
}
