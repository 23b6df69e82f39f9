package kit.hunt.repair;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import java.util.List;

/** A whole number, plus or minus 1. */
final class OffByOne implements ChangeKind {
  @Override
  public void propose(Site site) {
    if (!takesStep(site)) return;
    Tree parent = site.parent().tree();
    boolean bound =
        parent instanceof UnaryTree
            || parent instanceof TypeCastTree
            || parent instanceof BinaryTree && !site.parent().type().equals("boolean");
    for (String step : List.of(" + 1", " - 1")) {
      site.offer(bound ? "(" + site.text() + step + ")" : site.text() + step);
    }
  }

  private static boolean isSum(Site site) {
    return site.isWhole()
        && (site.tree().getKind() == Tree.Kind.PLUS || site.tree().getKind() == Tree.Kind.MINUS);
  }

  private static boolean isProduct(Site site) {
    return List.of(Tree.Kind.MULTIPLY, Tree.Kind.DIVIDE, Tree.Kind.REMAINDER)
        .contains(site.tree().getKind());
  }

  private static boolean takesStep(Site site) {
    Tree tree = site.tree();
    if (!site.isValue()
        || !site.isWhole()
        || site.stores()
        || tree instanceof LiteralTree
        || tree instanceof ConditionalExpressionTree) return false;
    // Within a sum, it is enough to change the whole.
    return !isSyntax(site)
        && !isSum(site.parent())
        && (!(tree instanceof BinaryTree) || isSum(site) || isProduct(site));
  }

  /** Whether it is a pair of brackets that its statement needs, as a switch does. */
  private static boolean isSyntax(Site site) {
    Tree parent = site.parent().tree();
    return site.tree() instanceof ParenthesizedTree
        && parent instanceof StatementTree
        && !(parent instanceof VariableTree || parent instanceof ReturnTree);
  }
}
