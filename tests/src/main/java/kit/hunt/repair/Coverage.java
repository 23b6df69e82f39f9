package kit.hunt.repair;

import static org.objectweb.asm.Opcodes.INVOKESTATIC;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import kit.base.Data;
import kit.base.Text;
import kit.exec.Workspace;
import kit.exec.compile.Bytecode;
import kit.exec.compile.Classes;
import kit.exec.run.SearchOptions;
import kit.exec.run.child.Lines;
import kit.judge.Submission;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Tells which lines of the user's own file some inputs run. */
final class Coverage {
  private Coverage() {}

  static Set<Integer> of(Submission attempt, List<Data> inputs, Workspace workspace) {
    Classes classes =
        Bytecode.rewritten(
            attempt.setup().classes(),
            (type, method) -> {
              for (AbstractInsnNode step : method.instructions.toArray()) {
                if (!(step instanceof LineNumberNode number)
                    || !attempt.name().equals(type.sourceFile)) continue;
                method.instructions.insert(
                    step,
                    new MethodInsnNode(INVOKESTATIC, Bytecode.name(Lines.class), "reach", "(I)V"));
                method.instructions.insert(step, new LdcInsnNode(number.line));
              }
            });
    try (Workspace scratch = workspace.part()) {
      Path log = scratch.write("");
      Submission watched =
          attempt
              .within(scratch)
              .with(
                  new Submission.Setup(
                      classes,
                      attempt.setup().jvm().with("-D" + Lines.FILE + "=" + log),
                      attempt.setup().limits()));
      watched.search(inputs, attempt.problem().limits().time(), SearchOptions.USUAL);
      return Text.read(log).lines().map(Integer::valueOf).collect(Collectors.toSet());
    }
  }
}
