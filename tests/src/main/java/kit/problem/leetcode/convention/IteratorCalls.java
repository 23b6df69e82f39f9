package kit.problem.leetcode.convention;

import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.Callable;
import kit.exec.run.child.Server;
import kit.problem.leetcode.literal.Literal;
import kit.problem.leetcode.shape.JavaValues;

/** An iterator: it is made from the case, and the answer is all that it gives. */
public record IteratorCalls(Class<?> type) implements Api {
  @Override
  public int arity(List<Literal> values) {
    return 1;
  }

  @Override
  public List<Type> signature() {
    return List.of(Object.class);
  }

  @Override
  public Job bind(Case input) {
    Callable<Object> creation = DesignCalls.creation(type, input.values());
    return answer -> {
      List<Object> items = new ArrayList<>();
      Server.timed(
          () -> {
            for (Iterator<?> rest = (Iterator<?>) creation.call(); rest.hasNext(); ) {
              items.add(rest.next());
            }
            return null;
          });
      new JavaValues().encode(items, Object.class, answer);
    };
  }
}
