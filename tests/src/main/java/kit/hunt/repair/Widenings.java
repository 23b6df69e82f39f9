package kit.hunt.repair;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.VariableTree;
import java.util.List;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.type.TypeKind;

/**
 * A long: for an int in a declaration, by a cast before the arithmetic, or for a fraction that is
 * printed.
 */
final class Widenings implements ChangeKind {
  @Override
  public void propose(Site site) {
    if (site.tree() instanceof VariableTree
        && site.type().matches("int(\\[])*")
        && !(site.parent().tree() instanceof ForLoopTree)) {
      site.offer(
          site.text()
              .replaceAll("\\bint\\b", "long")
              .replace(".nextInt()", ".nextLong()")
              .replace("Integer.parseInt(", "Long.parseLong("));
    } else if (site.tree() instanceof TypeCastTree cast
        && site.type().equals("int")
        && takesLong(site.parent())) {
      Site type = site.child(cast.getType());
      site.offer(type.start(), type.end(), "long");
    } else if (site.isValue() && site.type().equals("double") && isPrinting(site.parent())) {
      site.parent()
          .offer(
              site.start(),
              site.end(),
              "(long) "
                  + (site.tree() instanceof BinaryTree ? "(" + site.text() + ")" : site.text()));
    } else if (site.tree() instanceof BinaryTree binary
        && site.type().equals("int")
        && !(binary.getLeftOperand() instanceof BinaryTree)) {
      castFirst(site, site.child(binary.getLeftOperand()));
    }
  }

  private static void castFirst(Site arithmetic, Site first) {
    Site whole = arithmetic;
    while (isIntArithmetic(whole.parent())) whole = whole.parent();
    if (takesLong(whole.parent())) {
      whole.offer(first.start(), first.end(), "(long) " + first.text());
    }
  }

  private static boolean isIntArithmetic(Site site) {
    return (site.tree() instanceof BinaryTree || site.tree() instanceof ParenthesizedTree)
        && site.type().equals("int");
  }

  private static boolean takesLong(Site user) {
    if (user.tree() instanceof ReturnTree) {
      Site method = user;
      while (!(method.tree() instanceof MethodTree
          || method.tree() instanceof LambdaExpressionTree)) {
        method = method.parent();
      }
      return method.element() instanceof ExecutableElement declared
          && declared.getReturnType().getKind() == TypeKind.LONG;
    }
    if (user.tree() instanceof MethodInvocationTree) {
      return isPrinting(user) || user.type().equals("long");
    }
    return user.tree() instanceof TypeCastTree
        || user.tree() instanceof BinaryTree
        || !(user.tree() instanceof ArrayAccessTree)
            && List.of("long", "double").contains(user.type());
  }

  private static boolean isPrinting(Site call) {
    return call.tree() instanceof MethodInvocationTree
        && call.element() instanceof ExecutableElement called
        && called.getSimpleName().toString().matches("print(ln)?");
  }
}
