package kit.input.choice;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import kit.base.BadInput;
import kit.base.Data;
import kit.exec.Command;
import kit.exec.Ending;
import kit.exec.Jvm;
import kit.exec.Limits;
import kit.exec.Run;
import kit.exec.Workspace;
import kit.exec.compile.Classes;
import kit.exec.compile.CompileError;
import kit.exec.compile.Compiler;
import kit.exec.compile.Outline;
import kit.exec.compile.Source;
import kit.exec.compile.Tool;
import kit.exec.run.Redirects;
import kit.exec.run.Reusable;
import kit.exec.run.Reused;

/**
 * A user's static String generate(Random random, int size), which runs in a {@link GeneratorJvm}.
 */
public final class GenerateMethod implements Recipe {
  private static final Limits LIMITS = Tool.limits(Duration.ofSeconds(10));

  private final Path file;
  private final Reused jvm;
  private int lastSize;

  private GenerateMethod(Path file, Reused jvm) {
    this.file = file;
    this.jvm = jvm;
  }

  /** Nothing if the file is a program instead. */
  public static Optional<GenerateMethod> of(Path file, Workspace workspace) {
    if (!file.toString().endsWith(".java")) return Optional.empty();
    Outline outline = new Outline(Source.read(file));
    if (outline.hasMain() && !outline.declaresMethod("generate")) return Optional.empty();
    Classes classes;
    try {
      classes =
          Compiler.compile(List.of(outline.source()), Compiler.LOCAL, "-XDstringConcat=inline");
    } catch (CompileError e) {
      throw e.asBadInput(file);
    }
    Optional<Class<?>> owner =
        classes.load().stream().filter(type -> GeneratorJvm.find(type).isPresent()).findFirst();
    if (owner.isEmpty() && !outline.hasMain()) {
      throw new BadInput(
          file, "found no static String generate(java.util.Random random, int size), and no main");
    }
    if (owner.isEmpty()) return Optional.empty();
    Reusable code = Reusable.of(classes, Jvm.USUAL, Redirects::exits);
    Path folder = workspace.fill(code.classes()::write);
    Command command =
        code.jvm()
            .command(
                LIMITS.memoryMb(),
                folder,
                GeneratorJvm.class.getName(),
                folder.toString(),
                owner.get().getName());
    return Optional.of(new GenerateMethod(file, new Reused(command, workspace)));
  }

  @Override
  public String make(Choices choices, int size) {
    lastSize = size;
    try {
      ByteArrayOutputStream request = new ByteArrayOutputStream();
      DataOutputStream out = new DataOutputStream(request);
      out.writeInt(size);
      choices.write(out);
      Run run = jvm.run(Data.of(request.toByteArray()), LIMITS, LIMITS.time(), null);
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
