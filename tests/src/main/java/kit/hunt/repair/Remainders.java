package kit.hunt.repair;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.Tree;
import java.util.stream.Stream;

/**
 * One more remainder by a modulus that the program uses: of a product or a sum, or to keep one from
 * being negative.
 */
final class Remainders implements ChangeKind {
  @Override
  public void propose(Site site) {
    if (!(site.tree() instanceof BinaryTree binary) || !site.isWhole()) return;
    Site right = site.child(binary.getRightOperand());
    if (binary.getKind() == Tree.Kind.REMAINDER) {
      site.formula()
          .offer(
              site.start(),
              site.end(),
              "(%1$s + %2$s) %% %2$s".formatted(site.text(), right.text()));
      return;
    }
    boolean product = binary.getKind() == Tree.Kind.MULTIPLY;
    if (!site.type().equals("long")
        || !product && (binary.getKind() != Tree.Kind.PLUS || site.formula() != site)) return;
    moduli(site)
        .forEach(
            modulus ->
                site.formula()
                    .offer(
                        site.start(),
                        site.end(),
                        (product ? site.text() : "(" + site.text() + ")") + " % " + modulus));
  }

  private static Stream<String> moduli(Site site) {
    return site.finder().sites.stream()
        .filter(
            other ->
                other.tree() instanceof IdentifierTree
                    || other.tree() instanceof LiteralTree literal
                        && literal.getValue() instanceof Number number
                        && number.longValue() > 1000)
        .filter(Remainders::isDivisor)
        .map(Site::text)
        .distinct()
        .limit(2);
  }

  private static boolean isDivisor(Site site) {
    Tree.Kind use = site.parent().tree().getKind();
    return (use == Tree.Kind.REMAINDER || use == Tree.Kind.REMAINDER_ASSIGNMENT)
        && site.end() == site.parent().end();
  }
}
