package kit.judge.pack;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.PrimitiveTypeTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;

/** Tells the initialisers that plainly can neither fail nor act. In doubt, one can. */
final class Initialisers {
  /** The most items in an array that counts as small. */
  private static final int SMALL = 1 << 20;

  private final Trees trees;

  Initialisers(Trees trees) {
    this.trees = trees;
  }

  boolean mayAct(VariableElement field) {
    TreePath declaration = trees.getPath(field);
    return field.getConstantValue() == null
        && declaration != null
        && declaration.getLeaf() instanceof VariableTree written
        && written.getInitializer() != null
        && !isIdle(declaration, written.getInitializer());
  }

  /** Whether it is made of constants, lambdas and small arrays, by operators that cannot throw. */
  private boolean isIdle(TreePath field, Tree tree) {
    if (tree instanceof ParenthesizedTree group) return isIdle(field, group.getExpression());
    if (tree instanceof UnaryTree unary) return isIdle(field, unary.getExpression());
    if (tree instanceof TypeCastTree cast) {
      return cast.getType() instanceof PrimitiveTypeTree && isIdle(field, cast.getExpression());
    }
    if (tree instanceof BinaryTree binary) return isIdleOperation(field, binary);
    if (tree instanceof NewArrayTree array) return isSmallArray(field, array);
    return tree instanceof LiteralTree
        || tree instanceof LambdaExpressionTree
        || constant(field, tree) != null;
  }

  private boolean isIdleOperation(TreePath field, BinaryTree tree) {
    boolean divides = tree.getKind() == Tree.Kind.DIVIDE || tree.getKind() == Tree.Kind.REMAINDER;
    return isIdle(field, tree.getLeftOperand())
        && (divides
            ? smallNumber(field, tree.getRightOperand()) > 0
            : isIdle(field, tree.getRightOperand()));
  }

  private boolean isSmallArray(TreePath field, NewArrayTree array) {
    if (array.getInitializers() != null) {
      return array.getInitializers().stream().allMatch(item -> isIdle(field, item));
    }
    return array.getDimensions().stream()
            .mapToDouble(length -> smallNumber(field, length))
            .reduce(1, (items, length) -> ifSmall(items * length))
        >= 0;
  }

  /** Its value, if that and all of its parts are constant, whole and from 0 to SMALL; else NaN. */
  private double smallNumber(TreePath field, Tree tree) {
    if (tree instanceof ParenthesizedTree group) return smallNumber(field, group.getExpression());
    if (tree instanceof TypeCastTree cast && cast.getType().toString().equals("int")) {
      return smallNumber(field, cast.getExpression());
    }
    if (tree instanceof BinaryTree binary) {
      double left = smallNumber(field, binary.getLeftOperand());
      double right = smallNumber(field, binary.getRightOperand());
      return ifSmall(
          switch (tree.getKind()) {
            case PLUS -> left + right;
            case MINUS -> left - right;
            case MULTIPLY -> left * right;
            case LEFT_SHIFT -> left * Math.pow(2, right);
            default -> Double.NaN;
          });
    }
    return constant(field, tree) instanceof Number number
        ? ifSmall(number.doubleValue())
        : Double.NaN;
  }

  private static double ifSmall(double value) {
    return value >= 0 && value <= SMALL && value == Math.rint(value) ? value : Double.NaN;
  }

  /** The value of a literal, or of a constant that is named alone or by its class; else null. */
  private Object constant(TreePath field, Tree tree) {
    if (tree instanceof LiteralTree literal) return literal.getValue();
    boolean named =
        tree instanceof IdentifierTree
            || tree instanceof MemberSelectTree select
                && trees.getElement(new TreePath(field, select.getExpression()))
                    instanceof TypeElement;
    return named && trees.getElement(new TreePath(field, tree)) instanceof VariableElement variable
        ? variable.getConstantValue()
        : null;
  }
}
