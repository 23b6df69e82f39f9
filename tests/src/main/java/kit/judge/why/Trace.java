package kit.judge.why;

import static org.objectweb.asm.Opcodes.ACC_SYNTHETIC;
import static org.objectweb.asm.Opcodes.ACONST_NULL;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ASTORE;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.DUP2;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.INVOKEVIRTUAL;
import static org.objectweb.asm.Opcodes.PUTFIELD;
import static org.objectweb.asm.Opcodes.RETURN;
import static org.objectweb.asm.Opcodes.SWAP;

import java.util.ArrayList;
import java.util.List;
import kit.exec.compile.Bytecode;
import kit.exec.compile.Code;
import kit.judge.why.child.Log;
import kit.judge.why.child.Tracer;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Follows a run line by line. */
final class Trace {
  private static final String TRACER = Bytecode.name(Tracer.class);
  private static final String NAMED = "Ljava/lang/String;[Ljava/lang/Object;)";
  private static final int MAX_INDENT = 20;

  private Trace() {}

  static void fit(WatchedCode code) {
    if (tellsNothing(code)) return;
    int tracer = code.newVariable();
    for (AbstractInsnNode step : code.steps) {
      if (step instanceof LineNumberNode) {
        code.after(
            step,
            new VarInsnNode(ALOAD, tracer),
            code.site(step, ""),
            variables(code, step),
            call("line", "(I" + NAMED + "V"));
      } else if (step.getOpcode() == GOTO || Code.returns(step)) {
        code.before(
            step,
            new VarInsnNode(ALOAD, tracer),
            variables(code, step),
            call(code.loopsWithinLine(step) ? "again" : "look", "(" + NAMED + "V"));
      }
      if (Code.returns(step)) leave(code, step, tracer);
    }
    enter(code, tracer);
  }

  /** What the compiler has written, and constructors that only call their parent's. */
  private static boolean tellsNothing(WatchedCode code) {
    boolean idle =
        isConstructor(code)
            && code.steps.stream().filter(LineNumberNode.class::isInstance).count() < 2
            && code.steps.stream().noneMatch(step -> step.getOpcode() == PUTFIELD);
    return idle
        || code.method.name.equals("<clinit>")
        || !isLambda(code) && (code.method.access & ACC_SYNTHETIC) != 0;
  }

  private static void enter(WatchedCode code, int tracer) {
    AbstractInsnNode first = code.steps.get(0);
    code.atStart(
        Code.push(Type.getObjectType(code.type.name)),
        Code.push(shownName(code)),
        code.site(first, ""),
        variables(code, first),
        Code.call(
            Tracer.class,
            "enter",
            "(Ljava/lang/Class;Ljava/lang/String;I" + NAMED + "L" + TRACER + ";"),
        new VarInsnNode(ASTORE, tracer));
  }

  private static void leave(WatchedCode code, AbstractInsnNode step, int tracer) {
    Type result = Type.getReturnType(code.method.desc);
    Object copy =
        result.getSize() == 0
            ? ACONST_NULL
            : List.of(result.getSize() == 1 ? DUP : DUP2, WatchedCode.box(result));
    code.before(
        step,
        copy,
        new VarInsnNode(ALOAD, tracer),
        SWAP,
        Code.push(Math.min(1, result.getSize())),
        call("leave", "(Ljava/lang/Object;Z)V"));
  }

  private static String shownName(WatchedCode code) {
    if (isConstructor(code)) return "new " + code.type.name.replaceAll(".*[/$]", "");
    return isLambda(code) ? "a lambda" : code.method.name;
  }

  private static boolean isConstructor(WatchedCode code) {
    return code.method.name.equals("<init>");
  }

  private static boolean isLambda(WatchedCode code) {
    return code.method.name.startsWith("lambda$");
  }

  private static List<Object> variables(WatchedCode code, AbstractInsnNode step) {
    return WatchedCode.named(code.variables(step).stream().map(WatchedCode.Value::of).toList());
  }

  private static AbstractInsnNode call(String name, String descriptor) {
    return new MethodInsnNode(INVOKEVIRTUAL, TRACER, name, descriptor);
  }

  static List<String> report(Watcher.Fitted fitted, List<Watcher.Sighting> all) {
    int width =
        all.stream()
            .mapToInt(each -> fitted.site(each).place().toString().length())
            .max()
            .orElse(0);
    List<String> lines = new ArrayList<>();
    Log.Event before = Log.Event.CALL;
    for (Watcher.Sighting each : all) {
      if (each.event() == Log.Event.CUT) {
        lines.add("The trace stops after %,d steps.".formatted(Tracer.MAX_STEPS));
        break;
      }
      Place place = fitted.site(each).place();
      String text = each.fields().get(1);
      int depth = Math.min(MAX_INDENT, Integer.parseInt(each.fields().get(0)));
      String start = ("%-" + (width + 2) + "s").formatted(place + ":") + "  ".repeat(depth);
      switch (each.event()) {
        case CALL -> lines.add(start + text);
        case RETURN -> lines.add(start + ("returns " + text).strip());
        case LINE -> lines.add(start + "  " + place.text());
        default -> {
          // After a call, the line that made it is shown again.
          if (before == Log.Event.RETURN || before == Log.Event.CALL) {
            lines.add(start + "  " + place.text());
          }
          lines.add(
              lines.remove(lines.size() - 1)
                  + (before == Log.Event.CHANGE ? ", " : "   => ")
                  + text);
        }
      }
      before = each.event();
    }
    return lines;
  }
}
