package kit.hunt.repair;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import java.util.List;
import java.util.Set;

/** Two arguments, indices, operands or branches in each other's place. */
final class Swaps implements ChangeKind {
  private static final Set<Tree.Kind> ORDERED =
      Set.of(Tree.Kind.MINUS, Tree.Kind.DIVIDE, Tree.Kind.REMAINDER, Tree.Kind.LEFT_SHIFT);

  @Override
  public void propose(Site site) {
    List<? extends Tree> parts = parts(site.tree());
    for (int i = 0; i + 1 < parts.size(); i++) {
      Site first = site.child(parts.get(i));
      Site second = site.child(parts.get(i + 1));
      if (first.end() > 0 && first.type().equals(second.type())) {
        site.formula()
            .offer(first.start(), second.end(), second.text() + first.upTo(second) + first.text());
      }
    }
  }

  private static List<? extends Tree> parts(Tree tree) {
    if (tree instanceof MethodInvocationTree call) return call.getArguments();
    if (tree instanceof NewClassTree made) return made.getArguments();
    if (tree instanceof NewArrayTree array) return array.getDimensions();
    if (tree instanceof ConditionalExpressionTree choice) {
      return List.of(choice.getTrueExpression(), choice.getFalseExpression());
    }
    if (tree instanceof ArrayAccessTree cell
        && cell.getExpression() instanceof ArrayAccessTree row) {
      return List.of(row.getIndex(), cell.getIndex());
    }
    return tree instanceof BinaryTree binary && ORDERED.contains(tree.getKind())
        ? List.of(binary.getLeftOperand(), binary.getRightOperand())
        : List.of();
  }
}
