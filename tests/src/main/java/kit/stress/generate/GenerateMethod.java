package kit.stress.generate;

import static java.util.stream.Collectors.joining;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.FutureTask;
import kit.base.BadInput;
import kit.build.Bytecode;
import kit.build.Classes;
import kit.build.CompileError;
import kit.build.Compiler;
import kit.build.Outline;
import kit.build.Source;
import kit.exec.Parallel;
import kit.run.Redirects;
import kit.run.child.Server;

/** A user's static String generate(Random random, int size). It runs in the kit's own JVM. */
public final class GenerateMethod implements Recipe {
  private static final Duration PATIENCE = Duration.ofSeconds(10);
  private static final long STACK_BYTES = 64 << 20;
  private final Path file;
  private final Classes classes;
  private final String owner;
  private final Method stateless;

  /** When the call under way began, or 0. */
  private volatile long since;

  private volatile int lastSize;

  private GenerateMethod(Path file, Classes classes, Method method) {
    this.file = file;
    this.classes = classes;
    owner = method.getDeclaringClass().getName();
    stateless = classes.haveState() ? null : method;
  }

  /** Nothing if the file is a program instead. */
  public static Optional<GenerateMethod> of(Path file) {
    if (!file.toString().endsWith(".java")) return Optional.empty();
    Outline outline = new Outline(Source.read(file));
    if (outline.hasMain() && !outline.declaresMethod("generate")) return Optional.empty();
    Classes classes;
    try {
      classes =
          Compiler.compile(List.of(outline.source()), Compiler.LOCAL, "-XDstringConcat=inline");
      classes = Bytecode.rewritten(classes, Redirects::exits);
    } catch (CompileError e) {
      throw e.asBadInput(file);
    }
    Optional<Method> method =
        classes.load().stream().flatMap(type -> find(type).stream()).findFirst();
    if (method.isEmpty() && !outline.hasMain()) {
      throw new BadInput(
          file, "found no static String generate(java.util.Random random, int size), and no main");
    }
    return method.isEmpty()
        ? Optional.empty()
        : Optional.of(new GenerateMethod(file, classes, method.get()));
  }

  private static Optional<Method> find(Class<?> type) {
    Optional<Method> found =
        Arrays.stream(type.getDeclaredMethods())
            .filter(
                method ->
                    method.getName().equals("generate")
                        && Modifier.isStatic(method.getModifiers())
                        && method.getReturnType() == String.class)
            .filter(
                method ->
                    method.getParameterCount() == 2
                        && method.getParameterTypes()[0].isAssignableFrom(Random.class)
                        && method.getParameterTypes()[1] == int.class)
            .findAny();
    found.ifPresent(method -> method.setAccessible(true));
    return found;
  }

  @Override
  public String make(Choices choices, int size) {
    lastSize = size;
    since = System.nanoTime();
    try {
      Method method =
          stateless != null ? stateless : find(classes.loader().loadClass(owner)).orElseThrow();
      String text = (String) method.invoke(null, choices, size);
      if (text == null) throw new BadInput(file, "the generator returns null at size " + size);
      return text.endsWith("\n") ? text : text + "\n";
    } catch (ReflectiveOperationException | ExceptionInInitializerError e) {
      if (e.getCause() instanceof Choices.Unfit || e.getCause() instanceof StackOverflowError) {
        throw new Choices.Unfit();
      }
      throw new BadInput(
          file,
          "the generator throws at size "
              + size
              + ": "
              + Server.trace(e).stream().limit(2).map(String::strip).collect(joining(" ")));
    } finally {
      since = 0;
    }
  }

  @Override
  public BadInput barren() {
    return new BadInput(file, "the generator comes to no end at size " + lastSize);
  }

  /** Does a job that calls the generator, in a thread that is given up if a call never returns. */
  public boolean guard(Callable<Boolean> job) {
    FutureTask<Boolean> task = new FutureTask<>(job);
    Thread thread = new Thread(null, task, "hunt", STACK_BYTES);
    thread.setDaemon(true);
    thread.start();
    try {
      for (thread.join(100); thread.isAlive(); thread.join(100)) {
        long began = since;
        if (began != 0 && System.nanoTime() - began > PATIENCE.toNanos()) throw barren();
      }
    } catch (InterruptedException e) {
      throw new CancellationException();
    }
    return Parallel.join(task);
  }
}
