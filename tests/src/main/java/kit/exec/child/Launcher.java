package kit.exec.child;

import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;

/** The main class of every JVM that the kit starts: it starts the gauge, and then the real main. */
public final class Launcher {
  /**
   * In place of a class: wait until the file named next is unlocked, and take the class from it.
   */
  public static final String AHEAD = "?";

  private Launcher() {}

  /** Takes the main class, and then its arguments. */
  public static void main(String[] args) throws Throwable {
    Gauge.begin();
    boolean ahead = args[0].equals(AHEAD);
    String name = ahead ? Ahead.awaitOrder(args[1]) : args[0];
    if (name.isEmpty()) return; // the kit has ended
    try {
      call(Class.forName(name), Arrays.copyOfRange(args, ahead ? 2 : 1, args.length));
    } catch (InvocationTargetException e) {
      throw withoutOurFrames(e.getCause());
    } catch (ExceptionInInitializerError e) {
      throw withoutOurFrames(e);
    }
  }

  /** As the newest Java does. The kit has seen to it that the judge's release has such a main. */
  public static void call(Class<?> type, String[] arguments) throws ReflectiveOperationException {
    Method main = mainOf(type);
    main.setAccessible(true);
    Object object = null;
    if (!Modifier.isStatic(main.getModifiers())) {
      Constructor<?> constructor = type.getDeclaredConstructor();
      constructor.setAccessible(true);
      object = constructor.newInstance();
    }
    main.invoke(object, main.getParameterCount() == 0 ? null : new Object[] {arguments});
  }

  /** The method that starts a class by JEP 512, declared or inherited; or null. */
  public static Method mainOf(Class<?> type) {
    Method main = find(type, String[].class);
    return main != null ? main : find(type);
  }

  private static Method find(Class<?> type, Class<?>... parameters) {
    for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
      for (Method method : owner.getDeclaredMethods()) {
        if (isMain(method, parameters)) {
          return method.getReturnType() == void.class && !Modifier.isPrivate(method.getModifiers())
              ? method
              : null;
        }
      }
    }
    for (Method ofInterface : type.getMethods()) {
      if (isMain(ofInterface, parameters) && ofInterface.getReturnType() == void.class) {
        return ofInterface;
      }
    }
    return null;
  }

  private static boolean isMain(Method method, Class<?>[] parameters) {
    return method.getName().equals("main") && Arrays.equals(method.getParameterTypes(), parameters);
  }

  private static Throwable withoutOurFrames(Throwable thrown) {
    for (Throwable each = thrown; each != null; each = each.getCause()) {
      StackTraceElement[] frames = each.getStackTrace();
      int kept = frames.length;
      while (kept > 0 && !isUsers(frames[kept - 1])) kept--;
      if (kept > 0 || each.getCause() != null) each.setStackTrace(Arrays.copyOf(frames, kept));
    }
    return thrown;
  }

  /** Whether it is neither the JDK's nor the kit's. */
  public static boolean isUsers(StackTraceElement frame) {
    return frame.getModuleName() == null && !frame.getClassName().matches("(kit|picocli)\\..*");
  }
}
