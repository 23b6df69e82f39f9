package kit.input.choice;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import kit.base.BadInput;
import kit.base.Data;
import kit.exec.Ending;
import kit.exec.Run;
import kit.exec.Workspace;
import kit.exec.compile.Classes;
import kit.exec.compile.CompileError;
import kit.exec.compile.Compiler;
import kit.exec.compile.Outline;
import kit.exec.compile.Source;
import kit.exec.run.UserMethod;

/** A user's static String generate(Random random, int size). */
public final class GenerateMethod implements Recipe {

  private final Path file;
  private final UserMethod method;
  private int lastSize;

  private GenerateMethod(Path file, UserMethod method) {
    this.file = file;
    this.method = method;
  }

  /** Nothing if the file is a program instead. */
  public static Optional<GenerateMethod> of(Path file, Workspace workspace) {
    if (!file.toString().endsWith(".java")) return Optional.empty();
    Outline outline = Source.read(file).outline();
    if (outline.hasMain() && !outline.declaresMethod("generate")) return Optional.empty();
    Classes classes;
    try {
      classes =
          Compiler.compile(List.of(outline.source()), Compiler.LOCAL, "-XDstringConcat=inline");
    } catch (CompileError e) {
      throw e.asBadInput(file);
    }
    Optional<Method> found =
        UserMethod.find(classes, "generate", String.class).stream()
            .filter(GenerateMethod::fits)
            .findFirst();
    if (found.isEmpty() && !outline.hasMain()) {
      throw new BadInput(
          file, "found no static String generate(java.util.Random random, int size), and no main");
    }
    return found.map(
        method ->
            new GenerateMethod(
                file, new UserMethod(classes, method, ChoicesCaller.class, true, workspace)));
  }

  private static boolean fits(Method method) {
    Class<?>[] types = method.getParameterTypes();
    return Modifier.isStatic(method.getModifiers())
        && types.length == 2
        && types[0].isAssignableFrom(Random.class)
        && types[1] == int.class;
  }

  @Override
  public String make(Choices choices, int size) {
    lastSize = size;
    try {
      ByteArrayOutputStream request = new ByteArrayOutputStream();
      DataOutputStream out = new DataOutputStream(request);
      out.writeInt(size);
      choices.write(out);
      Run run = method.call(Data.of(request.toByteArray()));
      if (!run.finished()) throw failure(run);
      if (run.output().size() == 0) throw new Choices.Unfit();
      DataInputStream in = new DataInputStream(run.output().open());
      choices.readLog(in);
      String text = new String(in.readAllBytes(), UTF_8);
      return text.endsWith("\n") ? text : text + "\n";
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private BadInput failure(Run run) {
    if (run.ending().timedOut()) return noInputError();
    String what =
        switch (run.ending()) {
          case WRONG -> "returns null";
          case CRASHED -> "throws";
          default -> "makes more than the limit of memory or output";
        };
    String where =
        run.ending() == Ending.CRASHED
            ? ": " + run.notes().stream().limit(2).map(String::strip).collect(joining(" "))
            : "";
    return new BadInput(file, "the generator " + what + " at size " + lastSize + where);
  }

  @Override
  public BadInput noInputError() {
    return new BadInput(file, "the generator comes to no end at size " + lastSize);
  }
}
