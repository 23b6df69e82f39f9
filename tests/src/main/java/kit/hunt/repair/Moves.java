package kit.hunt.repair;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.tree.WhileLoopTree;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/**
 * A statement moved into or out of a loop, at either end. A variable that is declared before a loop
 * may be reset in it.
 */
final class Moves implements ChangeKind {
  @Override
  public void propose(Site loop) {
    if (!(body(loop.tree()) instanceof BlockTree inner)
        || inner.getStatements().isEmpty()
        || !(loop.parent().tree() instanceof BlockTree outer)) return;
    Site block = loop.parent();
    Site body = loop.child(inner);
    Site first = body.child(inner.getStatements().get(0));
    Site last = body.child(inner.getStatements().get(inner.getStatements().size() - 1));
    String text = loop.finder().text;
    if (isMovable(last)) {
      loop.offer(
          last.start(), loop.end(), "}" + text.substring(last.end(), loop.end() - 1) + last.text());
    }
    if (isMovable(first)) {
      loop.offer(
          loop.start(),
          first.end(),
          first.text()
              + text.substring(body.start() + 1, first.start())
              + text.substring(loop.start(), body.start() + 1));
    }
    int place = outer.getStatements().indexOf(loop.tree());
    if (place + 1 < outer.getStatements().size()) {
      Site next = block.child(outer.getStatements().get(place + 1));
      if (isMovable(next)) {
        block.offer(loop.end() - 1, next.end(), next.text() + loop.upTo(next) + "}");
      }
    }
    outer.getStatements().subList(0, place).stream()
        .map(block::child)
        .flatMap(Moves::reset)
        .forEach(reset -> body.offer(first.start(), first.start(), reset + " "));
  }

  private static Tree body(Tree tree) {
    if (tree instanceof ForLoopTree loop) return loop.getStatement();
    if (tree instanceof EnhancedForLoopTree loop) return loop.getStatement();
    return tree instanceof WhileLoopTree loop ? loop.getStatement() : null;
  }

  private static boolean isMovable(Site statement) {
    return statement.tree() instanceof ExpressionStatementTree
        || statement.tree() instanceof IfTree;
  }

  /** The statement that sets a variable up again as this one does, if that reads no input. */
  private static Stream<String> reset(Site statement) {
    if (!(statement.tree() instanceof VariableTree variable)
        || variable.getInitializer() == null
        || variable.getModifiers().getFlags().contains(Modifier.FINAL)) return Stream.empty();
    Site value = statement.child(variable.getInitializer());
    boolean plain =
        value.tree() instanceof LiteralTree
            || value.tree() instanceof NewArrayTree
            || value.tree() instanceof NewClassTree made && made.getArguments().isEmpty();
    return plain ? Stream.of(variable.getName() + " = " + value.text() + ";") : Stream.empty();
  }
}
