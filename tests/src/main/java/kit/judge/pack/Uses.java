package kit.judge.pack;

import static kit.judge.pack.Analysis.isTop;

import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeParameterTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import java.util.Collection;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.NestingKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import kit.judge.pack.Analysis.Unit;

/** Finds the names, in what is left of a file, that a package or an import gave their meaning. */
final class Uses extends TreePathScanner<Void, Void> {
  /**
   * One of them.
   *
   * @param bare whether it has no package before it
   * @param hiding the names that its file has within classes, any of which could hide a class there
   */
  record Use(Unit unit, int start, int end, Element element, boolean bare, Set<String> hiding) {}

  private final Unit unit;
  private final EditedSource draft;
  private final Analysis analysis;
  private final Set<String> hiding = new HashSet<>();

  /** By where they start, as javac has some trees twice. */
  private final Map<Integer, Use> uses = new TreeMap<>();

  private Uses(Unit unit, EditedSource draft, Analysis analysis) {
    this.unit = unit;
    this.draft = draft;
    this.analysis = analysis;
  }

  static Collection<Use> in(Unit unit, EditedSource draft, Analysis analysis) {
    Uses finder = new Uses(unit, draft, analysis);
    unit.tree()
        .getTypeDecls()
        .forEach(type -> finder.scan(new TreePath(new TreePath(unit.tree()), type), null));
    return finder.uses.values();
  }

  private boolean isWritten(Tree tree) {
    return analysis.end(unit, tree) > analysis.start(unit, tree)
        && !draft.isRemoved(analysis.end(unit, tree) - 1);
  }

  private void add(int start, int end, Element element, boolean bare) {
    if (unit.text().substring(start, end).endsWith(element.getSimpleName().toString())) {
      uses.putIfAbsent(start, new Use(unit, start, end, element, bare, hiding));
    }
  }

  @Override
  public Void visitClass(ClassTree tree, Void unused) {
    Element type = analysis.trees.getElement(getCurrentPath());
    if (type == null || draft.isRemoved(analysis.end(unit, tree) - 1)) return null;

    for (TypeElement parent : analysis.lineage(type.asType())) {
      ElementFilter.typesIn(parent.getEnclosedElements())
          .forEach(member -> hiding.add(member.getSimpleName().toString()));
    }
    if (!isTop(type)) hiding.add(tree.getSimpleName().toString());
    return super.visitClass(tree, unused);
  }

  @Override
  public Void visitMethod(MethodTree tree, Void unused) {
    return isWritten(tree) ? super.visitMethod(tree, unused) : null;
  }

  @Override
  public Void visitVariable(VariableTree tree, Void unused) {
    hiding.add(tree.getName().toString());
    return super.visitVariable(tree, unused);
  }

  @Override
  public Void visitTypeParameter(TypeParameterTree tree, Void unused) {
    hiding.add(tree.getName().toString());
    return super.visitTypeParameter(tree, unused);
  }

  @Override
  public Void visitMemberSelect(MemberSelectTree tree, Void unused) {
    if (analysis.trees.getElement(getCurrentPath()) instanceof TypeElement type
        && isTop(type)
        && tree.getIdentifier().equals(type.getSimpleName())) {
      if (analysis.isLocal(type) && isWritten(tree)) {
        add(analysis.start(unit, tree), analysis.end(unit, tree), type, false);
      }
      return null;
    }
    return super.visitMemberSelect(tree, unused);
  }

  @Override
  public Void visitIdentifier(IdentifierTree tree, Void unused) {
    Element element = analysis.trees.getElement(getCurrentPath());
    if (element != null
        && isWritten(tree)
        && (element instanceof TypeElement && isTop(element) || isImportedMember(element))) {
      add(analysis.start(unit, tree), analysis.end(unit, tree), element, true);
    }
    return null;
  }

  /** Whether it is a member of no class around it, and so came by an import. */
  private boolean isImportedMember(Element element) {
    if (!(element.getEnclosingElement() instanceof TypeElement owner)
        || element.getKind() == ElementKind.TYPE_PARAMETER) return false;
    boolean isType =
        element instanceof TypeElement type && type.getNestingKind() == NestingKind.MEMBER;
    if (!isType && !element.getModifiers().contains(Modifier.STATIC)) return false;
    boolean enumLabel = element.getKind() == ElementKind.ENUM_CONSTANT && isCaseLabel();
    return !enumLabel && !followsQualifiedNew() && !isOfAClassAround(element, owner);
  }

  /** An enum's constant is known there by the type of the switch. */
  private boolean isCaseLabel() {
    TreePath parent = getCurrentPath().getParentPath();
    return parent.getLeaf() instanceof CaseTree rule
        ? rule.getBody() != getCurrentPath().getLeaf()
        : parent.getLeaf().getKind().name().equals("CONSTANT_CASE_LABEL");
  }

  /** As Inner does in outer.new Inner(), where it is known by the type of outer. */
  private boolean followsQualifiedNew() {
    return getCurrentPath().getParentPath().getLeaf() instanceof NewClassTree made
        && made.getEnclosingExpression() != null
        && made.getIdentifier() == getCurrentPath().getLeaf();
  }

  private boolean isOfAClassAround(Element element, TypeElement owner) {
    for (TreePath around = getCurrentPath();
        around.getParentPath() != null;
        around = around.getParentPath()) {
      TreePath outer = around.getParentPath();
      if (!(outer.getLeaf() instanceof ClassTree type)
          || Assembly.header(type).contains(around.getLeaf())) continue;
      Element scope = analysis.trees.getElement(outer);
      // The static methods of an interface are not inherited.
      boolean inherits = !(element instanceof ExecutableElement && owner.getKind().isInterface());
      if (owner.equals(scope)
          || inherits && scope != null && analysis.lineage(scope.asType()).contains(owner)) {
        return true;
      }
    }
    return false;
  }
}
