package kit.problem.leetcode.shape;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import kit.exec.run.child.Objection;

/** The nodes of an argument as they were before the call, to tell a deep copy from a cheat. */
public final class Originals {
  private final Object root;
  private final Set<Object> nodes = Collections.newSetFromMap(new IdentityHashMap<>());
  private final String literal;

  /** Of null, it finds no fault with any result. */
  public Originals(Object root) {
    this.root = root;
    if (root != null) nodes.addAll(new Members(root.getClass()).reachable(root));
    literal = literal();
  }

  private String literal() {
    StringBuilder text = new StringBuilder();
    if (root != null) new JavaValues().encode(root, root.getClass(), text::append);
    return text.toString();
  }

  public void requireOthers(Object result) {
    if (root != null
        && result != null
        && new Members(result.getClass()).reachable(result).stream().anyMatch(nodes::contains)) {
      throw Objection.wrong("the result has nodes of the input, and should have copies of them");
    }
  }

  public void requireCopied(Object result) {
    requireOthers(result);
    if (!literal().equals(literal)) {
      throw Objection.wrong("the input was changed, and should only be copied");
    }
  }
}
