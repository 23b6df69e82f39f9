package kit.problem.leetcode.child;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Method;
import java.util.Set;
import kit.base.Data;
import kit.exec.run.child.MethodHost;
import kit.problem.leetcode.convention.Case;
import kit.problem.leetcode.convention.MethodCall;

/**
 * Calls a method with the values of a case, as LeetCode would, and prints its result as a literal.
 */
public final class LiteralCaller implements MethodHost.Caller {
  /** The request for a case. */
  public static Data request(Case arguments) {
    return Data.of(arguments.request(Driver.NEXT));
  }

  @Override
  public void call(Method method, byte[] request, OutputStream result) throws Exception {
    new MethodCall(method.getDeclaringClass(), method, Set.of())
        .bind(Case.of(new String(request, UTF_8)))
        .run(new PrintStream(result, false, UTF_8)::print);
  }
}
