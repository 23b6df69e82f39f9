package kit.judge.why;

import static org.objectweb.asm.Opcodes.AALOAD;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ANEWARRAY;
import static org.objectweb.asm.Opcodes.ARRAYLENGTH;
import static org.objectweb.asm.Opcodes.ATHROW;
import static org.objectweb.asm.Opcodes.CHECKCAST;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.DUP2;
import static org.objectweb.asm.Opcodes.GETFIELD;
import static org.objectweb.asm.Opcodes.GETSTATIC;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.IALOAD;
import static org.objectweb.asm.Opcodes.IASTORE;
import static org.objectweb.asm.Opcodes.IDIV;
import static org.objectweb.asm.Opcodes.IREM;
import static org.objectweb.asm.Opcodes.LDIV;
import static org.objectweb.asm.Opcodes.LREM;
import static org.objectweb.asm.Opcodes.MULTIANEWARRAY;
import static org.objectweb.asm.Opcodes.NEWARRAY;
import static org.objectweb.asm.Opcodes.PUTFIELD;
import static org.objectweb.asm.Opcodes.SALOAD;
import static org.objectweb.asm.Opcodes.SASTORE;

import java.util.ArrayList;
import java.util.List;
import kit.exec.compile.Code;
import kit.judge.why.child.Failure;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Probes for the values that one line names, at the moment at which it throws. */
record Variables(Place place) {
  void fit(WatchedCode code) {
    for (AbstractInsnNode step : code.steps) {
      if (!code.place(step).equals(place) || !mayThrow(code, step)) continue;
      if (step.getOpcode() == AALOAD) {
        code.before(step, DUP2, Code.call(Failure.class, "indexes", "(Ljava/lang/Object;I)V"));
      }
      // The handler lies just after the step, so that the user's own handlers cover it too.
      LabelNode start = new LabelNode();
      LabelNode end = new LabelNode();
      LabelNode handler = new LabelNode();
      LabelNode onward = new LabelNode();
      code.before(step, start);
      code.after(
          step,
          end,
          new JumpInsnNode(GOTO, onward),
          handler,
          DUP,
          WatchedCode.named(named(code, step)),
          Code.call(
              Failure.class,
              "values",
              "(Ljava/lang/Throwable;Ljava/lang/String;[Ljava/lang/Object;)V"),
          ATHROW,
          onward);
      code.method.tryCatchBlocks.add(0, new TryCatchBlockNode(start, end, handler, null));
    }
  }

  private static boolean mayThrow(WatchedCode code, AbstractInsnNode step) {
    int opcode = step.getOpcode();
    if (step instanceof MethodInsnNode call) {
      return !(call.name.equals("<init>") && code.method.name.equals("<init>"));
    }
    return opcode >= IALOAD && opcode <= SALOAD
        || opcode >= IASTORE && opcode <= SASTORE
        || List.of(
                IDIV,
                LDIV,
                IREM,
                LREM,
                GETFIELD,
                PUTFIELD,
                NEWARRAY,
                ANEWARRAY,
                MULTIANEWARRAY,
                ARRAYLENGTH,
                ATHROW,
                CHECKCAST)
            .contains(opcode);
  }

  /** The variables and static fields that the line reads, each with the fields read from it. */
  private static List<WatchedCode.Value> named(WatchedCode code, AbstractInsnNode thrower) {
    List<WatchedCode.Value> named = new ArrayList<>();
    boolean chain = false;
    for (AbstractInsnNode step : code.line(thrower)) {
      int count = named.size();
      int slot =
          step instanceof IincInsnNode increment
              ? increment.var
              : step instanceof VarInsnNode load && load.getOpcode() <= ALOAD ? load.var : -1;
      code.variables(thrower).stream()
          .filter(each -> each.index == slot)
          .map(WatchedCode.Value::of)
          .forEach(named::add);
      if (step instanceof FieldInsnNode field
          && code.isWatched(field.owner)
          && step.getOpcode() == GETSTATIC
          && !field.name.contains("$")) {
        named.add(new WatchedCode.Value(field.name, field, Type.getType(field.desc)));
      } else if (step instanceof FieldInsnNode field && step.getOpcode() == GETFIELD && chain) {
        WatchedCode.Value owner = named.get(count - 1);
        named.add(
            new WatchedCode.Value(owner.name() + "." + field.name, owner.load(), owner.type()));
      }
      chain = named.size() > count || chain && step.getOpcode() == DUP;
    }
    return named;
  }
}
