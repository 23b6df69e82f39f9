package kit.exec.run.child;

import java.io.IOException;
import java.io.OutputStream;
import java.lang.reflect.Method;
import java.nio.file.Path;
import kit.exec.compile.Classes;

/** The main class of a JVM that calls one method of a user's helper, once for each request. */
public final class MethodHost {
  /** Turns a request into the method's arguments, calls it, and prints what comes of that. */
  public interface Caller {
    void call(Method method, byte[] request, OutputStream result) throws Throwable;
  }

  private MethodHost() {}

  /**
   * Takes the folder of classes, the method's class, the method as it prints, the caller's class,
   * and whether each call gets the static fields as new.
   */
  public static void main(String[] args) throws IOException, ReflectiveOperationException {
    Loaders loaders = new Loaders(Classes.read(Path.of(args[0])));
    Caller caller = (Caller) Class.forName(args[3]).getDeclaredConstructor().newInstance();
    boolean anew = Boolean.parseBoolean(args[4]);
    Server.serve(
        (request, result) -> {
          Class<?> owner = (anew ? loaders.asNew() : loaders.same()).loadClass(args[1]);
          caller.call(find(owner, args[2]), request, result);
        });
  }

  /** The method that prints so. */
  public static Method find(Class<?> owner, String printed) {
    for (Method method : owner.getDeclaredMethods()) {
      if (!method.toString().equals(printed)) continue;
      method.setAccessible(true);
      return method;
    }
    throw new NoSuchMethodError(printed);
  }
}
