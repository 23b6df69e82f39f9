package kit.exec.run;

import java.lang.reflect.Method;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import kit.base.Data;
import kit.exec.Command;
import kit.exec.Jvm;
import kit.exec.Limits;
import kit.exec.Run;
import kit.exec.Workspace;
import kit.exec.compile.Classes;
import kit.exec.compile.Tool;
import kit.exec.run.child.MethodHost;

/**
 * A method that a user has written to help the kit: generate, check or valid. It has a JVM of its
 * own.
 */
public final class UserMethod {
  private static final Limits LIMITS = Tool.limits(Duration.ofSeconds(10));

  private final Reused jvm;

  /** Anew is whether each call gets the static fields as new. */
  public UserMethod(
      Classes classes,
      Method method,
      Class<? extends MethodHost.Caller> caller,
      boolean anew,
      Workspace workspace) {
    Reusable code = Reusable.of(classes, Jvm.USUAL, Redirects::processCalls);
    Path folder = workspace.fill(code.classes()::write);
    Command host =
        code.jvm()
            .command(LIMITS.memoryMb(), folder, MethodHost.class.getName())
            .with(
                List.of(
                    folder, method.getDeclaringClass().getName(), method, caller.getName(), anew));
    jvm = new Reused(host, workspace);
  }

  /** The methods with this name and result. */
  public static List<Method> find(Classes classes, String name, Class<?> result) {
    return classes.load().stream()
        .flatMap(type -> Stream.of(type.getDeclaredMethods()))
        .filter(
            method ->
                method.getName().equals(name)
                    && method.getReturnType() == result
                    && !method.isSynthetic())
        .toList();
  }

  public Run call(Data request) {
    return call(List.of(request)).get(0);
  }

  /** A run for each request. */
  public synchronized List<Run> call(List<Data> requests) {
    List<Run> runs = new ArrayList<>();
    while (runs.size() < requests.size()) {
      runs.addAll(
          jvm.run(requests.subList(runs.size(), requests.size()), LIMITS, LIMITS.time(), null));
    }
    return runs;
  }
}
