package kit.problem.leetcode.statement;

import java.lang.reflect.Type;
import java.util.Optional;
import java.util.regex.Pattern;
import kit.problem.Statement;
import kit.problem.compare.AnyOrder;
import kit.problem.leetcode.shape.JavaValues;

/** What a statement's prose says about judging. Without a statement, it says nothing. */
public record Wording(Optional<Statement> statement) {
  /** Words that start a clause about what is done, and no longer about what is returned. */
  private static final String DOING =
      "\\b(if|after|by|when|while|once|using|which|that(?! consists|"
          + " contains)|where|can|may|could|is|are|you|through|via|steps|operations|swaps|moves|taken|done|made|chosen|applied|performed|(?!string|substring|containing|consisting|corresponding|resulting|missing|remaining|representing)\\w+ing)\\b";

  private static final String ANY_ORDER =
      "\\b(return|output|print)\\b((?!"
          + DOING
          + ")[^.;]|\\.\\w){0,200}? in any order|\\b(returned("
          + " \\w+)?|printed|listed|answers?|outputs?|results?)( (can|may|could) be( given|"
          + " written)?)? in any order|order of (the )?(output|result|answer|\\w+ in the"
          + " (answer|output))[^.]{0,40} (does not|doesn't|do not) matter|order of the elements"
          + " (may be changed|does not matter)";

  /** Lists of these are sets, so their own order is as free as that of the list around them. */
  private static final String OF_SETS =
      "\\b(return|find)\\b[^.]{0,80}\\b(subsets|combinations|triplets|quadruplets|critical"
          + " connections)\\b|\\bgroup (the|all|them)\\b|\\beach group\\b";

  /** What speaks of other answers, and not of other ways to the one answer. */
  private static final String SEVERAL =
      "\\b(return|output|print|find|give) any\\b(?! order)|\\bany (one )?of them( will|\\.)|\\bany"
          + " (valid|correct|such) (answer|solution|result)|\\b(also|all|both) (be )?(an?"
          + " |considered )?(accepted|acceptable|(valid|correct)"
          + " (answer|output|solution|permutation))|\\b(another|other) (accepted|(valid|correct)"
          + " (answer|output|solution))|\\bone possible answer|\\b(rearrange|reorder) [^.]{0,60}"
          + " (such|so) that|\\beither \\S+ or \\S+ (is|would|could)\\b";

  private boolean says(String regex) {
    return statement.isPresent() && statement.get().says(regex);
  }

  public AnyOrder anyOrder(Type answer, boolean design) {
    boolean list = design || JavaValues.elementType(answer) != null;
    if (!list || !says(ANY_ORDER)) return AnyOrder.NOWHERE;
    Type item = JavaValues.elementType(answer);
    boolean sets =
        item != null
            && JavaValues.elementType(item) != null
            && says(OF_SETS)
            && !says("\\bpermutations\\b");
    return sets ? AnyOrder.EVERYWHERE : AnyOrder.OUTER;
  }

  public boolean allowsSeveralAnswers() {
    return says(SEVERAL);
  }

  /** Whether it says in which order the answer is. */
  public boolean fixesOrder() {
    return says(
        "\\breturn[^.]{0,200}\\b(sorted|lexicographic\\w*|(ascending|descending|\\w*creasing|same|original)"
            + " order|in (the )?order)\\b|\\b(sort|traversal|permutation of)\\b");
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
