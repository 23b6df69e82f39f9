package kit.leetcode.statement;

import java.lang.reflect.Type;
import java.util.Optional;
import java.util.regex.Pattern;
import kit.check.AnyOrder;
import kit.leetcode.shape.Values;
import kit.problem.Statement;

/** What a statement's prose says about judging. Without a statement, it says nothing. */
public record Wording(Optional<Statement> statement) {
  private static final String ANY_ORDER =
      "\\b(return|returned|answers?|output|result)\\b((?!\\bif\\b|\\bafter\\b|\\bby\\b|\\bthat"
          + " can\\b)[^.]|\\.\\w){0,200}? in any order|\\b(return|returned) [^.]{0,300} in any"
          + " order ?[.(]|order of (the )?(output|result|answer|elements|\\w+ in the"
          + " (answer|output))[^.]{0,40} (does not|doesn't|do not) matter|order of the elements may"
          + " be changed";

  /** Lists of these are sets, so their own order is as free as that of the list around them. */
  private static final String OF_SETS =
      "\\b(return|find)\\b[^.]{0,80}\\b(subsets|combinations|triplets|quadruplets|critical"
          + " connections)\\b|\\bgroup (the|all|them)\\b|\\beach group\\b";

  private static final String SEVERAL =
      "\\beither \\S+ or \\S+ (is|would|could)\\b|\\b(rearrange|reorder) [^.]{0,60} (such|so) that|"
          + "\\b(return|output|print|find|give) any\\b(?! order)|\\bany (one )?of"
          + " (them|those|these)\\b|\\bany"
          + " (valid|such|possible|correct|other)\\b|\\b(multiple|several|many|more than one)"
          + " (possible |valid |correct |such )?(answer|solution|result|way)|\\balso (be )?(an?"
          + " |considered )?(accepted|valid|correct|acceptable|possible)|\\b(another|other|one)"
          + " (accepted|valid|possible|correct)|\\b(will|would|can) be accepted|\\b(are|is) (all"
          + " |both )?(accepted|acceptable)";

  private boolean says(String regex) {
    return statement.isPresent() && statement.get().says(regex);
  }

  public AnyOrder anyOrder(Type answer, boolean design) {
    boolean list = design || Values.elementType(answer) != null;
    if (!list || !says(ANY_ORDER)) return AnyOrder.NOWHERE;
    Type item = Values.elementType(answer);
    boolean sets =
        item != null
            && Values.elementType(item) != null
            && says(OF_SETS)
            && !says("\\bpermutations\\b");
    return sets ? AnyOrder.EVERYWHERE : AnyOrder.OUTER;
  }

  public boolean allowsSeveralAnswers() {
    return says(SEVERAL);
  }

  public boolean wantsRandomAnswers() {
    return says(
        "\\b(return|returns|pick|picks|generates?|chooses?) (an? )?(uniform(ly)? )?random\\b(?!"
            + " pointer)|\\brandomly (pick|generate|output|shuffle)|equal(ly)? (likely|probability)"
            + " to be (returned|chosen|picked)");
  }

  public boolean hasRing() {
    return says("circular (singly )?linked list|circular list");
  }

  public boolean wantsDeepCopy() {
    return says("deep copy");
  }

  public boolean mentions(String word) {
    return statement.isPresent()
        && Pattern.compile("\\b" + word + "\\b").matcher(statement.get().text()).find();
  }
}
