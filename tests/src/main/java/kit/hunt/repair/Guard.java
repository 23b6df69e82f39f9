package kit.hunt.repair;

import static java.util.stream.Collectors.joining;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import kit.exec.compile.Bytecode;
import kit.exec.compile.Classes;
import kit.exec.compile.Code;
import kit.exec.compile.Source;
import kit.exec.run.child.Counters;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * The user never wrote a changed program, so it may not touch a file, start a process or open a
 * socket. This stops it before any call that harmless.txt does not list.
 */
final class Guard {
  private static final Pattern HARMLESS =
      Pattern.compile(
          Source.resourceText("repair/harmless.txt")
              .orElseThrow()
              .lines()
              .filter(line -> !line.isBlank() && !line.startsWith("#"))
              .collect(joining("|")));

  private static final Map<String, Boolean> KNOWN = new ConcurrentHashMap<>();

  private final Map<String, ClassNode> own = new HashMap<>();

  private Guard(List<ClassNode> types) {
    types.forEach(type -> own.put(type.name, type));
  }

  static Classes guarded(Classes classes) {
    List<ClassNode> types = Bytecode.read(classes);
    Bytecode.fit(types, new Guard(types)::fit);
    return Bytecode.written(types, classes);
  }

  private void fit(Code code) {
    for (AbstractInsnNode step : code.steps) {
      Stream.concat(calls(step), inheritance(code.type, step))
          .filter(call -> !KNOWN.computeIfAbsent(call, HARMLESS.asMatchPredicate()::test))
          .findFirst()
          .ifPresent(
              call ->
                  code.before(
                      step,
                      Code.push(call.replaceFirst("\\(.*", "")),
                      Code.call(Counters.class, "forbid", "(Ljava/lang/String;)V")));
    }
  }

  /**
   * An object of a subclass has all of a class's methods, and an interface of the program's could
   * call any.
   */
  private Stream<String> inheritance(ClassNode type, AbstractInsnNode step) {
    boolean builds =
        step instanceof MethodInsnNode call
            && call.name.equals("<init>")
            && call.owner.equals(type.superName);
    return builds ? outside(type.superName, "<extends>", "()V") : Stream.empty();
  }

  /** The methods outside the program that a step calls or refers to. */
  private Stream<String> calls(AbstractInsnNode step) {
    if (step instanceof MethodInsnNode call) {
      boolean stdin =
          call.owner.matches("java/io/File(InputStream|Reader)")
              && step.getPrevious() instanceof LdcInsnNode path
              && path.cst.equals("/dev/stdin");
      return stdin ? Stream.empty() : outside(call.owner, call.name, call.desc);
    }
    if (!(step instanceof InvokeDynamicInsnNode reference)) return Stream.empty();
    return Stream.of(reference.bsmArgs)
        .filter(Handle.class::isInstance)
        .map(Handle.class::cast)
        .filter(to -> to.getTag() >= Opcodes.H_INVOKEVIRTUAL)
        .flatMap(to -> outside(to.getOwner(), to.getName(), to.getDesc()));
  }

  /** A class of the program may have the method from one of the JDK. */
  private Stream<String> outside(String owner, String name, String descriptor) {
    ClassNode type = own.get(owner);
    if (type == null) {
      String parameters =
          Stream.of(Type.getArgumentTypes(descriptor))
              .map(Type::getClassName)
              .collect(joining(","));
      return Stream.of(
          (owner.startsWith("[") ? "java.lang.Object" : owner.replace('/', '.'))
              + "."
              + name
              + "("
              + parameters
              + ")");
    }
    boolean declared =
        type.methods.stream()
            .anyMatch(method -> method.name.equals(name) && method.desc.equals(descriptor));
    return declared ? Stream.empty() : outside(type.superName, name, descriptor);
  }
}
