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
    if (!site.isValue()
        || !site.isWhole()
        || site.stores()
        || site.tree() instanceof LiteralTree
        || site.tree() instanceof ConditionalExpressionTree) {
      return;
    }
    Tree parent = site.parent().tree();
    boolean syntax =
        site.tree() instanceof ParenthesizedTree
            && parent instanceof StatementTree
            && !(parent instanceof VariableTree || parent instanceof ReturnTree);
    // Within a sum, it is enough to change the whole.
    if (syntax
        || isSum(site.parent())
        || site.tree() instanceof BinaryTree && !isSum(site) && !isProduct(site)) {
      return;
    }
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
}
