package kit.exec.run;

import static org.objectweb.asm.Opcodes.H_INVOKESTATIC;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import kit.exec.compile.Bytecode;
import kit.exec.compile.Code;
import kit.exec.run.child.StandIns;
import org.objectweb.asm.Handle;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Has a user's code call the {@link StandIns}, however its source names what they stand in for. */
public final class Redirects {
  private static final String OWNER = Bytecode.name(StandIns.class);
  private static final String WITH_STACK =
      "(Ljava/lang/ThreadGroup;Ljava/lang/Runnable;Ljava/lang/String;J)V";
  private static final String RUNTIME_EXIT = "(Ljava/lang/Runtime;I)V";

  /** A method of the stand-ins. */
  private record StandIn(String name, String descriptor) {}

  /** For each way to end a process, and for the reader that Java 25 keeps for all of one. */
  private static final Map<String, StandIn> CALLS =
      Map.of(
          "java/lang/System.exit(I)V",
          new StandIn("exit", "(I)V"),
          "java/lang/Runtime.exit(I)V",
          new StandIn("exit", RUNTIME_EXIT),
          "java/lang/Runtime.halt(I)V",
          new StandIn("halt", RUNTIME_EXIT),
          "java/lang/Runtime.addShutdownHook(Ljava/lang/Thread;)V",
          new StandIn("addShutdownHook", "(Ljava/lang/Runtime;Ljava/lang/Thread;)V"),
          "java/lang/IO.readln()Ljava/lang/String;",
          new StandIn("readln", "()Ljava/lang/String;"),
          "java/lang/IO.readln(Ljava/lang/String;)Ljava/lang/String;",
          new StandIn("readln", "(Ljava/lang/String;)Ljava/lang/String;"));

  private Redirects() {}

  /** Only the calls that end the process, or that keep something for as long as it lasts. */
  public static void processCalls(Code code) {
    for (AbstractInsnNode step : code.steps) {
      if (step instanceof MethodInsnNode call
          && CALLS.containsKey(call.owner + "." + call.name + call.desc)) {
        StandIn other = CALLS.get(call.owner + "." + call.name + call.desc);
        code.replace(step, standIn(other.name(), other.descriptor()));
      } else if (step instanceof InvokeDynamicInsnNode reference) {
        Arrays.setAll(reference.bsmArgs, i -> redirected(reference.bsmArgs[i]));
      }
    }
  }

  private static Object redirected(Object constant) {
    StandIn other =
        constant instanceof Handle to
            ? CALLS.get(to.getOwner() + "." + to.getName() + to.getDesc())
            : null;
    return other == null
        ? constant
        : new Handle(H_INVOKESTATIC, OWNER, other.name(), other.descriptor(), false);
  }

  public static void all(Code code) {
    processCalls(code);
    code.onCatch(StandIns.class);
    for (AbstractInsnNode step : code.steps) {
      if (step instanceof FieldInsnNode field
          && field.owner.equals("java/io/FileDescriptor")
          && !field.name.equals("err")) {
        code.replace(step, standIn(field.name, "()" + field.desc));
      } else if (step instanceof LdcInsnNode text && text.cst.equals("/dev/stdin")) {
        code.replace(step, standIn("inPath", "()Ljava/lang/String;"));
      }
    }
    stacks(code, "stack");
    inlineThreads(code);
  }

  /** A thread that is made only for its stack costs more to start than most runs take. */
  private static void inlineThreads(Code code) {
    Set<String> made = new HashSet<>();
    for (AbstractInsnNode step : code.steps) {
      if (!(step instanceof MethodInsnNode call)) continue;
      if (call.name.equals("<init>") && call.desc.equals(WITH_STACK)) {
        made.add(call.owner);
      } else if (made.contains(call.owner)
          && call.name.equals("start")
          && call.desc.equals("()V")) {
        code.replace(step, standIn("start", "(Ljava/lang/Thread;)V"));
      }
    }
  }

  /** Gives each thread that asks for a stack a larger one. */
  public static void roomyThreads(Code code) {
    stacks(code, "roomyStack");
  }

  private static void stacks(Code code, String standIn) {
    for (AbstractInsnNode step : code.steps) {
      if (step instanceof MethodInsnNode call
          && (call.owner + call.name).equals("java/lang/Thread<init>")
          && call.desc.endsWith("J)V")) {
        code.before(step, standIn(standIn, "(J)J"));
      }
    }
  }

  private static AbstractInsnNode standIn(String name, String descriptor) {
    return Code.call(StandIns.class, name, descriptor);
  }
}
