package kit.problem.leetcode.convention;

import java.lang.reflect.Method;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kit.exec.run.child.MethodHost;
import kit.problem.leetcode.shape.Members;

/**
 * Names an {@link Api} so that the driver can find it again, in any class loader.
 *
 * @param method as its toString has it; empty if the kind needs none
 */
public record Target(Kind kind, String className, String method, Set<Quirk> quirks) {
  public enum Kind {
    METHOD,
    DESIGN,
    ROUND_TRIP,
    DRAIN
  }

  /** What only the statement or the answers can tell. */
  public enum Quirk {
    /** A list that is given is a ring. */
    CIRCULAR,
    /** The method returns a count, and the answer is that many items of its first argument. */
    PREFIX,
    /** The result may share no node with the argument. */
    DEEP_COPY
  }

  public static Target of(List<String> words) {
    Set<Quirk> quirks = words.stream().skip(3).map(Quirk::valueOf).collect(Collectors.toSet());
    return new Target(Kind.valueOf(words.get(0)), words.get(1), words.get(2), quirks);
  }

  public List<String> words() {
    return Stream.concat(Stream.of(kind, className, method), quirks.stream())
        .map(Object::toString)
        .toList();
  }

  public Api api(ClassLoader loader) {
    Class<?> type = Members.reflect(() -> loader.loadClass(className));
    Method named = method.isEmpty() ? null : MethodHost.find(type, method);
    return switch (kind) {
      case METHOD ->
          InheritedApi.hosts(type).isEmpty()
              ? new MethodCall(type, named, quirks)
              : new InheritedApi(type, named);
      case DESIGN -> new DesignCalls(type);
      case ROUND_TRIP -> RoundTrip.of(type).orElseThrow();
      case DRAIN -> new IteratorCalls(type);
    };
  }
}
