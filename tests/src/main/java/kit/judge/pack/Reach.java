package kit.judge.pack;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.NestingKind;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Finds the library's classes and members that the solution needs. In doubt, one is needed. */
final class Reach {
  private final Analysis analysis;
  private final Set<Element> kept = new HashSet<>();
  private final Deque<Element> pending = new ArrayDeque<>();

  /** Every class of the packed file, the solution's and the nameless ones too. */
  private final List<TypeElement> classes = new ArrayList<>();

  Reach(Analysis analysis) {
    this.analysis = analysis;
    TreePath solution = new TreePath(analysis.solution().tree());
    analysis.solution().tree().getTypeDecls().forEach(type -> scan(new TreePath(solution, type)));
    for (int known = -1; known < kept.size(); ) {
      known = kept.size();
      while (!pending.isEmpty()) visit(pending.remove());
      List.copyOf(classes).forEach(this::keepOverrides);
      if (known == kept.size()) List.copyOf(classes).forEach(this::keepAConstructor);
    }
  }

  boolean keeps(Element element) {
    return kept.contains(element);
  }

  private void keep(Element element) {
    if (element != null && analysis.isLibrary(element) && kept.add(element)) pending.add(element);
  }

  private void visit(Element element) {
    Element owner = element.getEnclosingElement();
    keep(owner);
    // What lies within a method has been scanned with it.
    if (!(owner instanceof PackageElement || owner instanceof TypeElement type && isMember(type))
        || element.getKind() == ElementKind.TYPE_PARAMETER) return;
    TreePath path = analysis.trees.getPath(element);
    if (path == null) return;
    if (path.getLeaf() instanceof ClassTree tree && element instanceof TypeElement type) {
      if (isMember(type)) visitClass(type, tree, path);
    } else {
      scan(path);
      if (path.getLeaf() instanceof VariableTree) keepDeclaredTogether(path);
    }
  }

  /** Whether it has a name outside any method, so that its members can be left out one by one. */
  private static boolean isMember(TypeElement type) {
    return type.getNestingKind() == NestingKind.TOP_LEVEL
        || type.getNestingKind() == NestingKind.MEMBER
            && isMember((TypeElement) type.getEnclosingElement());
  }

  private void visitClass(TypeElement type, ClassTree tree, TreePath path) {
    addClass(type);
    Assembly.header(tree).forEach(part -> scan(new TreePath(path, part)));
    type.getPermittedSubclasses().forEach(child -> keep(analysis.types.asElement(child)));
    if (type.getAnnotation(FunctionalInterface.class) != null
        || type.getKind() == ElementKind.ANNOTATION_TYPE) keepAbstract(type.asType());
    for (Tree member : tree.getMembers()) {
      if (member instanceof BlockTree) scan(new TreePath(path, member));
    }
  }

  private void addClass(TypeElement type) {
    classes.add(type);
    new Implicit(analysis).members(type).forEach(this::keep);
  }

  /** As in int a, b; which is kept or left out whole. */
  private void keepDeclaredTogether(TreePath field) {
    if (!(field.getParentPath().getLeaf() instanceof ClassTree owner)) return;
    Function<Tree, Long> start =
        tree ->
            analysis.trees.getSourcePositions().getStartPosition(field.getCompilationUnit(), tree);
    for (Tree other : owner.getMembers()) {
      if (other instanceof VariableTree
          && start.apply(other).equals(start.apply(field.getLeaf()))) {
        keep(analysis.trees.getElement(new TreePath(field.getParentPath(), other)));
      }
    }
  }

  private void keepAbstract(TypeMirror type) {
    if (type != null) {
      methods(type)
          .filter(method -> method.getModifiers().contains(Modifier.ABSTRACT))
          .forEach(this::keep);
    }
  }

  private Stream<ExecutableElement> methods(TypeMirror type) {
    return analysis.lineage(type).stream()
        .flatMap(each -> ElementFilter.methodsIn(each.getEnclosedElements()).stream());
  }

  /** A call of a method may land in any that overrides it, and the JDK may call any of its own. */
  private void keepOverrides(TypeElement type) {
    Map<String, List<ExecutableElement>> byName =
        methods(type.asType())
            .collect(Collectors.groupingBy(method -> method.getSimpleName().toString()));
    for (List<ExecutableElement> namesakes : byName.values()) {
      for (ExecutableElement child : namesakes) {
        for (ExecutableElement parent : namesakes) {
          if (isThere(child) == isThere(parent)
              || !analysis.elements.overrides(child, parent, type)) continue;
          if (isThere(parent) || child.getAnnotation(Override.class) != null) {
            keep(isThere(parent) ? child : parent);
          }
        }
      }
    }
  }

  private boolean isThere(Element member) {
    return kept.contains(member)
        || !analysis.isLibrary(member)
        || !isMember((TypeElement) member.getEnclosingElement());
  }

  /** The one that javac would add in their place could neither set a final field nor call super. */
  private void keepAConstructor(TypeElement type) {
    List<ExecutableElement> constructors = ElementFilter.constructorsIn(type.getEnclosedElements());
    boolean plain =
        type.getSuperclass().toString().equals(Object.class.getName())
            && ElementFilter.fieldsIn(type.getEnclosedElements()).stream()
                .noneMatch(
                    field -> keeps(field) && !field.getModifiers().contains(Modifier.STATIC));
    if (!plain && constructors.stream().noneMatch(this::isThere)) {
      constructors.stream().findFirst().ifPresent(this::keep);
    }
  }

  /** Keeps whatever this code names. */
  private void scan(TreePath code) {
    new TreePathScanner<Void, Void>() {
      @Override
      public Void scan(Tree tree, Void unused) {
        if (tree != null) note(new TreePath(getCurrentPath(), tree));
        return super.scan(tree, unused);
      }
    }.scan(code, null);
    note(code);
  }

  private void note(TreePath path) {
    Tree tree = path.getLeaf();
    if (tree instanceof LambdaExpressionTree || tree instanceof MemberReferenceTree) {
      keepAbstract(analysis.trees.getTypeMirror(path));
    }
    if (tree instanceof ClassTree && analysis.trees.getElement(path) instanceof TypeElement type) {
      addClass(type);
    }
    if (tree instanceof IdentifierTree
        || tree instanceof MemberSelectTree
        || tree instanceof MemberReferenceTree
        || tree instanceof NewClassTree) keep(analysis.trees.getElement(path));
    // Reflection starts from a class, and may reach any member of it.
    if (tree instanceof MemberSelectTree select
        && select.getIdentifier().contentEquals("class")
        && analysis.trees.getElement(new TreePath(path, select.getExpression()))
            instanceof TypeElement type) {
      type.getEnclosedElements().forEach(this::keep);
    }
  }
}
