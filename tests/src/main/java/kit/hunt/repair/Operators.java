package kit.hunt.repair;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CompoundAssignmentTree;
import java.util.List;

/** An operator for another of its family, as <= for <. */
final class Operators implements ChangeKind {
  private static final List<List<String>> FAMILIES =
      List.of(
          List.of("<", "<=", ">", ">=", "==", "!="),
          List.of("&&", "||"),
          List.of("+", "-", "*", "/", "%"),
          List.of("&", "|", "^"),
          List.of("<<", ">>"),
          List.of("=", "+=", "-=", "*=", "/=", "%="),
          List.of("=", "&=", "|=", "^="));

  @Override
  public void propose(Site site) {
    if (site.tree() instanceof BinaryTree binary) {
      between(site, site.child(binary.getLeftOperand()), site.child(binary.getRightOperand()));
    } else if (site.tree() instanceof CompoundAssignmentTree compound) {
      between(site, site.child(compound.getVariable()), site.child(compound.getExpression()));
    } else if (site.tree() instanceof AssignmentTree plain) {
      Site target = site.child(plain.getVariable());
      if (!site.finder().isSetLate(target.element())) {
        between(site, target, site.child(plain.getExpression()));
      }
    } else if (site.stores()) {
      site.offer(
          site.text().contains("++")
              ? site.text().replace("++", "--")
              : site.text().replace("--", "++"));
    }
  }

  private static void between(Site site, Site left, Site right) {
    String old = left.upTo(right).strip();
    int start = left.end() + left.upTo(right).indexOf(old);
    for (List<String> family : FAMILIES) {
      for (String other : family.contains(old) ? family : List.<String>of()) {
        if (fits(old, other, left, right)) site.formula().offer(start, start + old.length(), other);
      }
    }
    if (old.matches("[=!]=")
        && isObject(left)
        && isObject(right)
        && !(left.tree() instanceof BinaryTree)) {
      site.offer(
          site.start(),
          site.end(),
          (old.equals("!=") ? "!" : "") + left.text() + ".equals(" + right.text() + ")",
          true);
    }
  }

  private static boolean fits(String old, String other, Site left, Site right) {
    boolean numbers = isNumeric(left) && isNumeric(right);
    return switch (other) {
      case "==", "!=", "&&", "||", "&", "|", "^", "<<", ">>" -> true;
      case "=" -> left.type().equals(right.type()) || left.isNumber() && right.type().equals("int");
      case "&=", "|=", "^=" -> left.type().equals("boolean") || !old.equals("=");
      default -> numbers && (!other.matches("[-+*/%]=") || !isObject(left));
    };
  }

  private static boolean isNumeric(Site site) {
    return site.isNumber()
        || List.of("char", "java.lang.Integer", "java.lang.Long").contains(site.type());
  }

  private static boolean isObject(Site site) {
    return site.type().contains(".");
  }
}
