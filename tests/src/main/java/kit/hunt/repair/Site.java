package kit.hunt.repair;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.TypeMirror;
import kit.hunt.repair.Change.Form;

/** A node of the program's tree, at which changes are offered. */
record Site(TreePath path, ChangeFinder finder) {
  Tree tree() {
    return path.getLeaf();
  }

  Site parent() {
    return new Site(path.getParentPath(), finder);
  }

  Site child(Tree tree) {
    return new Site(new TreePath(path, tree), finder);
  }

  int start() {
    return (int)
        finder.trees.getSourcePositions().getStartPosition(path.getCompilationUnit(), tree());
  }

  /** Below 0 for what javac has added. */
  int end() {
    return (int)
        finder.trees.getSourcePositions().getEndPosition(path.getCompilationUnit(), tree());
  }

  String text() {
    return finder.text.substring(start(), end());
  }

  /** The text between this and a later site. */
  String upTo(Site later) {
    return finder.text.substring(end(), later.start());
  }

  /** Null if it declares nothing, and names nothing. */
  Element element() {
    return finder.trees.getElement(path);
  }

  /** As Java writes it, or empty if it has none. */
  String type() {
    TypeMirror type = finder.trees.getTypeMirror(path);
    return type == null
        ? ""
        : type.getKind().isPrimitive()
            ? type.getKind().name().toLowerCase(Locale.ROOT)
            : type.toString();
  }

  boolean isWhole() {
    return List.of("int", "long").contains(type());
  }

  boolean isNumber() {
    return isWhole() || type().equals("double");
  }

  /** Whether it stores a value: by =, += or ++ and their like. */
  boolean stores() {
    return tree() instanceof AssignmentTree
        || tree() instanceof CompoundAssignmentTree
        || tree() instanceof UnaryTree
            && switch (tree().getKind()) {
              case PREFIX_INCREMENT, PREFIX_DECREMENT, POSTFIX_INCREMENT, POSTFIX_DECREMENT -> true;
              default -> false;
            };
  }

  /** Whether a value is stored in it. */
  boolean isTarget() {
    Tree parent = parent().tree();
    return parent().stores()
        && !(parent instanceof AssignmentTree plain && plain.getExpression() == tree())
        && !(parent instanceof CompoundAssignmentTree compound
            && compound.getExpression() == tree());
  }

  /** Whether it is an expression whose value is used. */
  boolean isValue() {
    return tree() instanceof ExpressionTree
        && !isTarget()
        && !(parent().tree() instanceof ExpressionStatementTree);
  }

  /** The whole formula that it is a part of, as far as no bracket or comparison parts them. */
  Site formula() {
    return parent().tree() instanceof BinaryTree
            && parent().type().equals("boolean") == type().equals("boolean")
        ? parent().formula()
        : this;
  }

  /** Offers other text for all of it. */
  void offer(String text) {
    offer(start(), end(), text);
  }

  /** Offers other text for a part of it. */
  void offer(int start, int end, String text) {
    offer(start, end, text, false);
  }

  void offer(int start, int end, String text, boolean cure) {
    if (tree() instanceof ExpressionTree && !isValue()) {
      parent().offer(start, end, text, cure);
    } else if (!(tree() instanceof VariableTree)) {
      finder.add(new Change(start, end, text, new Change.Span(start(), end(), form()), cure));
    }
  }

  /**
   * Offers text of another type. A switch would turn that back, so it takes in all that uses the
   * value.
   */
  void offerRetyped(String text) {
    Site whole = this;
    while (whole.parent().tree() instanceof ExpressionTree
        && !(whole.parent().tree() instanceof LambdaExpressionTree)) {
      whole = whole.parent();
    }
    whole.offer(start(), end(), text);
  }

  /** Its text, in brackets unless it binds as tightly as a name does. */
  String operand() {
    return tree() instanceof BinaryTree || tree() instanceof ConditionalExpressionTree || stores()
        ? "(" + text() + ")"
        : text();
  }

  /** The variables that can be named here, the nearest first. */
  Stream<Site> variablesInScope() {
    return finder.variables.stream()
        .filter(other -> other.isInScopeAt(this))
        .sorted(Comparator.comparing(other -> Math.abs(other.start() - start())));
  }

  private boolean isInScopeAt(Site use) {
    Site owner = parent();
    if (use.start() < owner.start() || use.end() > owner.end()) return false;
    if (!(owner.tree() instanceof ClassTree)) {
      return end() <= use.start()
          && !(owner.tree() instanceof EnhancedForLoopTree loop
              && use.start() < owner.child(loop.getStatement()).start());
    }
    Site member = use;
    while (member.parent().tree() != owner.tree()) member = member.parent();
    boolean inStatic =
        member.element() == null || member.element().getModifiers().contains(Modifier.STATIC);
    return (!inStatic || element().getModifiers().contains(Modifier.STATIC))
        && (member.tree() instanceof MethodTree || end() <= use.start());
  }

  String name() {
    return element().getSimpleName().toString();
  }

  private Form form() {
    if (tree() instanceof ExpressionTree) return Form.EXPRESSION;

    return parent().tree() instanceof ForLoopTree loop && loop.getStatement() != tree()
        ? Form.STEP
        : Form.STATEMENT;
  }
}
