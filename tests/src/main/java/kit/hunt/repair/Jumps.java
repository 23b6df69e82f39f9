package kit.hunt.repair;

import com.sun.source.tree.BreakTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ContinueTree;
import com.sun.source.tree.IfTree;

/** A break for a continue and the other way round, and a while for an if. */
final class Jumps implements ChangeKind {
  @Override
  public void propose(Site site) {
    if (site.tree() instanceof ContinueTree) keyword(site, "continue", "break");
    if (site.tree() instanceof BreakTree && !(site.parent().tree() instanceof CaseTree)) {
      keyword(site, "break", "continue");
    }
    if (site.tree() instanceof IfTree choice && choice.getElseStatement() == null) {
      keyword(site, "if", "while");
    }
  }

  private static void keyword(Site site, String old, String other) {
    site.offer(site.start(), site.start() + old.length(), other);
  }
}
