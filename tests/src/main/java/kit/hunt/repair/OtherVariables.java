package kit.hunt.repair;

import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;
import javax.lang.model.util.ElementFilter;

/**
 * A variable for another of its type that is in scope, or a field for another of the same object.
 * Also a variable for a constant, and an array's item for its index.
 */
final class OtherVariables implements ChangeKind {
  /** Those that are declared nearest are tried. */
  private static final int MOST = 12;

  @Override
  public void propose(Site site) {
    if (site.tree() instanceof LiteralTree && site.isWhole()) forConstant(site);
    if (site.tree() instanceof IdentifierTree && site.isValue() && site.type().equals("int")) {
      asIndex(site);
    }
    forVariable(site);
  }

  private static void forVariable(Site site) {
    boolean named =
        site.tree() instanceof IdentifierTree || site.tree() instanceof MemberSelectTree;
    if (!named
        || !(site.element() instanceof VariableElement own)
        || own.getSimpleName().contentEquals("this")
        || own.getSimpleName().contentEquals("super")) return;
    if (site.isTarget() && site.finder().isSetLate(own)) return;
    Stream<? extends Element> others =
        site.tree() instanceof IdentifierTree
            ? site.variablesInScope()
                .filter(other -> other.type().equals(site.type()))
                .map(Site::element)
            : ElementFilter.fieldsIn(own.getEnclosingElement().getEnclosedElements()).stream()
                .filter(
                    other ->
                        other.asType().toString().equals(own.asType().toString())
                            && other.getModifiers().equals(own.getModifiers()));
    others
        .filter(other -> !site.isTarget() || !other.getModifiers().contains(Modifier.FINAL))
        .limit(MOST)
        .forEach(
            other ->
                site.offer(
                    site.end() - own.getSimpleName().length(),
                    site.end(),
                    other.getSimpleName().toString()));
  }

  private static void forConstant(Site literal) {
    literal
        .variablesInScope()
        .filter(
            other ->
                other.type().equals("int")
                    || other.type().equals(literal.type())
                    || other.isWhole() && literal.parent().type().matches("long|boolean"))
        .limit(MOST / 2)
        .forEach(other -> literal.offerRetyped(other.name()));
  }

  private static void asIndex(Site index) {
    index
        .variablesInScope()
        .filter(other -> other.type().equals("int[]"))
        .limit(MOST / 4)
        .forEach(array -> index.offer(array.name() + "[" + index.text() + "]"));
  }
}
