package kit.hunt.repair;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.BreakTree;
import com.sun.source.tree.ContinueTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import java.util.List;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;

/**
 * Less of it: without a statement, an operand, a call or a sign. A condition may also gain its not.
 */
final class Drops implements ChangeKind {
  @Override
  public void propose(Site site) {
    Tree tree = site.tree();
    if (tree instanceof BinaryTree binary) {
      Site left = site.child(binary.getLeftOperand());
      Site right = site.child(binary.getRightOperand());
      if (left.type().equals(site.type())) site.offer(left.end(), right.end(), "");
      if (right.type().equals(site.type())) site.offer(left.start(), right.start(), "");
    } else if (tree instanceof UnaryTree unary && !site.stores()) {
      site.offer(site.child(unary.getExpression()).text());
    } else if (tree instanceof MethodInvocationTree call && site.isValue()) {
      call.getArguments().stream()
          .map(site::child)
          .filter(
              argument ->
                  argument.type().equals(site.type())
                      && !(argument.tree() instanceof BinaryTree && site.formula() != site))
          .forEach(argument -> site.offer(argument.text()));
    } else if (site.parent().tree() instanceof BlockTree && isDispensable(site)) {
      site.offer("");
    }
    if (tree instanceof MethodInvocationTree call) keepOneArgument(site, call.getArguments());
    if (takesNot(site)) site.offer("!" + site.text());
  }

  private static boolean takesNot(Site site) {
    Tree tree = site.tree();
    boolean plain =
        tree instanceof MethodInvocationTree
            || tree instanceof IdentifierTree
            || tree instanceof ArrayAccessTree;
    return plain
        && site.isValue()
        && site.type().equals("boolean")
        && !(site.parent().tree() instanceof UnaryTree);
  }

  /** Whether the rest would still compile, as far as is quickly seen. */
  private static boolean isDispensable(Site site) {
    if (site.tree() instanceof ExpressionStatementTree statement) {
      Site done = site.child(statement.getExpression());
      return done.tree() instanceof AssignmentTree store
          ? !site.finder().isSetLate(done.child(store.getVariable()).element())
          : done.element() == null || done.element().getKind() != ElementKind.CONSTRUCTOR;
    }
    boolean jump =
        site.tree() instanceof BreakTree
            || site.tree() instanceof ContinueTree
            || site.tree() instanceof ReturnTree;
    Site guarded = jump ? site.parent().parent() : site;
    return guarded.tree() instanceof IfTree choice && choice.getElseStatement() == null;
  }

  /** For a call that prints more than it should. */
  private static void keepOneArgument(Site call, List<? extends Tree> arguments) {
    if (arguments.size() < 2
        || !(call.element() instanceof ExecutableElement called)
        || !called.isVarArgs()) return;
    arguments.forEach(
        kept ->
            call.offer(
                call.child(arguments.get(0)).start(), call.end() - 1, call.child(kept).text()));
  }
}
