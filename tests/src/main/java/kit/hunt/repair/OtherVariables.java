package kit.hunt.repair;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
import java.util.Comparator;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;
import javax.lang.model.util.ElementFilter;

/**
 * A variable for another of its type that is in scope, or a field for another of the same object.
 */
final class OtherVariables implements ChangeKind {
  /** Those that are declared nearest are tried. */
  private static final int MOST = 12;

  @Override
  public void propose(Site site) {
    boolean named =
        site.tree() instanceof IdentifierTree || site.tree() instanceof MemberSelectTree;
    if (!named
        || !(site.element() instanceof VariableElement own)
        || own.getSimpleName().contentEquals("this")
        || own.getSimpleName().contentEquals("super")) return;
    if (site.isTarget() && site.finder().isSetLate(own)) return;
    Stream<? extends Element> others =
        site.tree() instanceof IdentifierTree
            ? site.finder().variables.stream()
                .filter(other -> other.type().equals(site.type()) && isInScope(other, site))
                .sorted(Comparator.comparing(other -> Math.abs(other.start() - site.start())))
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

  private static boolean isInScope(Site variable, Site use) {
    Site owner = variable.parent();
    if (use.start() < owner.start() || use.end() > owner.end()) return false;
    if (!(owner.tree() instanceof ClassTree)) {
      return variable.end() <= use.start()
          && !(owner.tree() instanceof EnhancedForLoopTree loop
              && use.start() < owner.child(loop.getStatement()).start());
    }
    Site member = use;
    while (member.parent().tree() != owner.tree()) member = member.parent();
    boolean inStatic =
        member.element() == null || member.element().getModifiers().contains(Modifier.STATIC);
    return (!inStatic || variable.element().getModifiers().contains(Modifier.STATIC))
        && (member.tree() instanceof MethodTree || variable.end() <= use.start());
  }
}
