package kit.exec.compile;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodNode;

/** The one pass over compiled code. No verdict comes from classes whose code it has changed. */
public final class Bytecode {
  private Bytecode() {}

  public static Classes rewritten(Classes classes, Consumer<Code> probes) {
    List<ClassNode> types = read(classes);
    fit(types, probes);
    return written(types, classes);
  }

  /** Hands each method that has code to the probes. */
  public static void fit(List<ClassNode> types, Consumer<Code> probes) {
    for (ClassNode type : types) {
      for (MethodNode method : type.methods) {
        if (method.instructions.size() > 0) probes.accept(new Code(type, method));
      }
    }
  }

  /** The types were read from these classes. */
  public static Classes written(List<ClassNode> types, Classes classes) {
    ClassLoader loader = classes.loader();
    Map<String, byte[]> files = new TreeMap<>();
    for (ClassNode type : types) {
      ClassWriter writer =
          new ClassWriter(ClassWriter.COMPUTE_FRAMES) {
            @Override
            protected ClassLoader getClassLoader() {
              return loader;
            }
          };
      type.accept(writer);
      files.put(type.name.replace('/', '.'), writer.toByteArray());
    }
    return new Classes(files);
  }

  /** With the same code, but the files and lines that a packed source has them from. */
  public static Classes relocated(Classes classes, Source packed) {
    Map<String, byte[]> files = new TreeMap<>();
    classes
        .files()
        .forEach(
            (name, file) -> {
              ClassNode type = new ClassNode();
              new ClassReader(file).accept(type, 0);
              boolean own = packed.name().equals(type.sourceFile);
              for (MethodNode method : own ? type.methods : List.<MethodNode>of()) {
                for (AbstractInsnNode step : method.instructions) {
                  if (!(step instanceof LineNumberNode number)) continue;
                  Source.Line origin = packed.origin(number.line);
                  type.sourceFile = origin.file().name();
                  number.line = origin.number();
                }
              }
              ClassWriter writer = new ClassWriter(0);
              type.accept(writer);
              files.put(name, writer.toByteArray());
            });
    return new Classes(files);
  }

  public static List<ClassNode> read(Classes classes) {
    List<ClassNode> types = new ArrayList<>();
    for (byte[] file : classes.files().values()) {
      types.add(new ClassNode());
      new ClassReader(file).accept(types.get(types.size() - 1), ClassReader.SKIP_FRAMES);
    }
    return types;
  }

  public static String name(Class<?> type) {
    return type.getName().replace('.', '/');
  }

  /** Those that their code loads. */
  public static Set<Object> constants(Classes classes) {
    Set<Object> constants = new HashSet<>();
    fit(
        read(classes),
        code ->
            code.steps.stream()
                .filter(LdcInsnNode.class::isInstance)
                .forEach(load -> constants.add(((LdcInsnNode) load).cst)));
    return constants;
  }
}
