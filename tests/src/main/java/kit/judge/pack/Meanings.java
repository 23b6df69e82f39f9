package kit.judge.pack;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Name;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import kit.judge.pack.Analysis.Unit;

/**
 * What each name in some files resolves to, and which methods override. A place is an offset in the
 * user's own file, so those of a packed file can be held against those of its parts.
 */
final class Meanings {
  /** An offset in one of the files that are packed. */
  record Origin(int unit, int offset) {}

  /** The declaration that a name stands for. */
  private record Meaning(String name, Object declaration) {}

  private final Analysis analysis;
  private final BiFunction<Unit, Integer, Origin> origins;
  private final Map<List<Object>, Meaning> uses = new LinkedHashMap<>();
  private final Map<List<Object>, String> overrides = new LinkedHashMap<>();
  private final Set<Object> methods = new HashSet<>();
  private final Map<Element, Object> identities = new HashMap<>();

  /** The origins give null for text that packing has added. */
  Meanings(Analysis analysis, Collection<Unit> units, BiFunction<Unit, Integer, Origin> origins) {
    this.analysis = analysis;
    this.origins = origins;
    units.forEach(
        unit ->
            new TreePathScanner<Void, Void>() {
              @Override
              public Void scan(Tree tree, Void unused) {
                if (tree != null && getCurrentPath() != null) {
                  note(unit, new TreePath(getCurrentPath(), tree));
                }
                return tree instanceof ImportTree ? null : super.scan(tree, unused);
              }
            }.scan(new TreePath(unit.tree()), null));
  }

  private void note(Unit unit, TreePath path) {
    Tree tree = path.getLeaf();
    boolean name =
        tree instanceof IdentifierTree
            || tree instanceof MemberSelectTree
            || tree instanceof MemberReferenceTree
            || tree instanceof NewClassTree;
    Element element = name || tree instanceof ClassTree ? analysis.trees.getElement(path) : null;
    if (tree instanceof ClassTree && element instanceof TypeElement type) noteOverrides(type);
    Origin end = name ? end(unit, tree) : null;
    if (end == null || element == null || element instanceof PackageElement) return;
    Element named =
        element.getKind() == ElementKind.CONSTRUCTOR ? element.getEnclosingElement() : element;
    uses.putIfAbsent(
        List.of(end, tree instanceof NewClassTree),
        new Meaning(named.getSimpleName().toString(), identity(element)));
  }

  private Origin end(Unit unit, Tree tree) {
    return analysis.end(unit, tree) > 0 ? origins.apply(unit, analysis.end(unit, tree) - 1) : null;
  }

  /**
   * A static method that hides another counts too, and so does what javac would refuse for that.
   */
  private void noteOverrides(TypeElement type) {
    Map<Name, List<ExecutableElement>> byName =
        analysis.lineage(type.asType()).stream()
            .flatMap(each -> ElementFilter.methodsIn(each.getEnclosedElements()).stream())
            .collect(Collectors.groupingBy(Element::getSimpleName));
    for (List<ExecutableElement> namesakes : byName.values()) {
      for (ExecutableElement child : namesakes) {
        if (analysis.isLocal(child)) methods.add(identity(child));
        for (ExecutableElement parent : namesakes) {
          if (analysis.isLocal(child)
              && analysis.isLocal(parent)
              && (overrides(child, parent, type, namesakes)
                  || analysis.elements.hides(child, parent))) {
            overrides.put(
                List.of(identity(child), identity(parent)), child.getSimpleName().toString());
          }
        }
      }
    }
  }

  /** Also by way of another method, which javac does not count. */
  private boolean overrides(
      ExecutableElement child,
      ExecutableElement parent,
      TypeElement type,
      List<ExecutableElement> namesakes) {
    return analysis.elements.overrides(child, parent, type)
        || namesakes.stream()
            .anyMatch(
                middle ->
                    analysis.elements.overrides(
                            child, middle, (TypeElement) child.getEnclosingElement())
                        && overrides(
                            middle, parent, (TypeElement) middle.getEnclosingElement(), namesakes));
  }

  /** What is the same for a declaration before and after packing, whatever it is then called. */
  private Object identity(Element element) {
    if (!identities.containsKey(element)) identities.put(element, identify(element));
    return identities.get(element);
  }

  private Object identify(Element element) {
    Element owner = element.getEnclosingElement();
    boolean member =
        owner instanceof TypeElement && element.getKind() != ElementKind.TYPE_PARAMETER;
    if (!member && !(element instanceof TypeElement)) {
      return element.getKind() + " " + element.getSimpleName();
    }
    if (!analysis.isLocal(element)) {
      return element instanceof TypeElement ? element.toString() : owner + "#" + element;
    }
    TreePath path = analysis.trees.getPath(element);
    Origin end =
        analysis.units.stream()
            .filter(unit -> path != null && unit.tree() == path.getCompilationUnit())
            .findFirst()
            .map(unit -> end(unit, path.getLeaf()))
            .orElse(null);
    if (end != null
        && (analysis.isLibrary(element)
            || path.getCompilationUnit() == analysis.solution().tree())) {
      return List.of(end, element.getKind());
    }
    // What javac has added, or the judge supplies, has no place.
    String name =
        element instanceof ExecutableElement method
            ? method.getSimpleName() + "/" + method.getParameters().size()
            : element.getSimpleName().toString();
    return member ? List.of(identity(owner), name) : name;
  }

  /** The names that mean something else here, in the packed file, than they did. */
  Set<String> changedFrom(Meanings before) {
    Set<String> changed = new TreeSet<>();
    uses.forEach(
        (place, meaning) -> {
          Meaning old = before.uses.getOrDefault(place, meaning);
          if (!old.declaration().equals(meaning.declaration())) changed.add(old.name());
        });
    overrides.forEach(
        (pair, name) -> {
          if (!before.overrides.containsKey(pair)) changed.add(name);
        });
    before.overrides.forEach(
        (pair, name) -> {
          if (!overrides.containsKey(pair) && methods.containsAll(pair)) changed.add(name);
        });
    return changed;
  }
}
