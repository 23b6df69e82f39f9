package kit.judge.pack;

import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import java.util.Collections;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import kit.judge.pack.Analysis.Unit;

/**
 * Renames the members that other packages could not freely see, where others of their name now get
 * in their way.
 */
final class Renames extends TreePathScanner<Void, Void> {
  private final Unit unit;
  private final EditedSource draft;
  private final Analysis analysis;
  private final Set<String> troubled;

  private Renames(Unit unit, EditedSource draft, Analysis analysis, Set<String> troubled) {
    this.unit = unit;
    this.draft = draft;
    this.analysis = analysis;
    this.troubled = troubled;
  }

  static void apply(Unit unit, EditedSource draft, Analysis analysis, Set<String> troubled) {
    if (!troubled.isEmpty()) {
      new Renames(unit, draft, analysis, troubled).scan(new TreePath(unit.tree()), null);
    }
  }

  /**
   * A member's name in the packed file. Those of one package keep a name in common, and so do their
   * overrides.
   */
  static String of(Element member, Analysis analysis, Set<String> troubled) {
    String name = member.getSimpleName().toString();
    if (!troubled.contains(name)
        || !(member.getEnclosingElement() instanceof TypeElement)
        || member instanceof TypeElement) {
      return name;
    }
    Element first = member instanceof ExecutableElement method ? root(method, analysis) : member;
    if (!analysis.isLibrary(first)
        || !Collections.disjoint(first.getModifiers(), Set.of(Modifier.PUBLIC, Modifier.PRIVATE))) {
      return name;
    }
    String where =
        analysis.elements.getPackageOf(first).getQualifiedName().toString().replace('.', '_');
    return analysis.unusedName(name + "_" + where, Set.of());
  }

  /** The furthest method that it overrides, if only by way of others; or itself. */
  private static ExecutableElement root(ExecutableElement method, Analysis analysis) {
    TypeElement owner = (TypeElement) method.getEnclosingElement();
    return analysis.lineage(owner.asType()).stream()
        .flatMap(type -> ElementFilter.methodsIn(type.getEnclosedElements()).stream())
        .filter(parent -> analysis.elements.overrides(method, parent, owner))
        .findFirst()
        .map(parent -> root(parent, analysis))
        .orElse(method);
  }

  @Override
  public Void scan(Tree tree, Void unused) {
    if (tree == null || getCurrentPath() == null) return super.scan(tree, unused);
    boolean use =
        tree instanceof IdentifierTree
            || tree instanceof MemberSelectTree
            || tree instanceof MemberReferenceTree;
    Element element =
        use || tree instanceof MethodTree || tree instanceof VariableTree
            ? analysis.trees.getElement(new TreePath(getCurrentPath(), tree))
            : null;
    if (element != null && analysis.end(unit, tree) > 0) {
      String name = element.getSimpleName().toString();
      String other = of(element, analysis, troubled);
      int end = other.equals(name) ? -1 : use ? analysis.end(unit, tree) : endOfName(tree, name);
      if (end > 0 && !draft.isEdited(end)) draft.replace(end - name.length(), end, other);
    }
    return super.scan(tree, unused);
  }

  /**
   * The name in a declaration has no tree of its own. It is the last such word before the body or
   * the value.
   */
  private int endOfName(Tree declaration, String name) {
    Stream<? extends Tree> after =
        declaration instanceof MethodTree method
            ? Stream.concat(method.getParameters().stream(), Stream.ofNullable(method.getBody()))
            : Stream.ofNullable(((VariableTree) declaration).getInitializer());
    int limit =
        after
            .findFirst()
            .map(part -> analysis.start(unit, part))
            .orElse(analysis.end(unit, declaration));
    return Pattern.compile("//[^\n]*|(?s:/\\*.*?\\*/)|[\\p{L}\\w$]+")
        .matcher(unit.text())
        .region(analysis.start(unit, declaration), limit)
        .results()
        .filter(word -> word.group().equals(name))
        .mapToInt(MatchResult::end)
        .max()
        .orElse(-1);
  }
}
