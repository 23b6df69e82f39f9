package kit.input.choice;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.Random;
import kit.exec.compile.Classes;
import kit.exec.run.child.Counters;
import kit.exec.run.child.Objection;
import kit.exec.run.child.Server;

/** The main class of the JVM in which a user's generate method runs. */
public final class GeneratorJvm {
  private final Classes classes;
  private final String owner;
  private final boolean reloads;
  private Method method;

  private GeneratorJvm(Classes classes, String owner) {
    this.classes = classes;
    this.owner = owner;
    reloads = Counters.needLoader(classes);
  }

  /** Takes the folder of classes, and the class with the method. */
  public static void main(String[] args) throws IOException {
    Server.serve(new GeneratorJvm(Classes.read(Path.of(args[0])), args[1])::handle);
  }

  /**
   * A request is a size and choices. A result is their log and the text, or nothing if they give
   * none.
   */
  private void handle(byte[] request, OutputStream result) throws Throwable {
    DataInputStream in = new DataInputStream(new ByteArrayInputStream(request));
    int size = in.readInt();
    Choices choices = Choices.read(in);
    Counters.run++;
    if (method == null || reloads) method = find(classes.loader().loadClass(owner)).orElseThrow();
    try {
      String text = (String) Server.timed(() -> method.invoke(null, choices, size));
      if (text == null) throw Objection.wrong("no text");
      DataOutputStream out = new DataOutputStream(new BufferedOutputStream(result));
      choices.writeLog(out);
      out.write(text.getBytes(UTF_8));
      out.flush();
    } catch (InvocationTargetException e) {
      if (!(e.getCause() instanceof Choices.Unfit || e.getCause() instanceof StackOverflowError)) {
        throw e;
      }
    }
  }

  static Optional<Method> find(Class<?> type) {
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
}
