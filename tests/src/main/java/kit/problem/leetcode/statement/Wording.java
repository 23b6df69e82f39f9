package kit.problem.leetcode.statement;

import java.lang.reflect.Type;
import java.util.List;
import java.util.Optional;
import kit.problem.Statement;
import kit.problem.compare.AnyOrder;
import kit.problem.document.Claim;
import kit.problem.leetcode.shape.JavaValues;

/** What one of LeetCode's statements says about judging. Without a statement, it says nothing. */
public record Wording(Optional<Statement> statement) {
  public boolean says(Claim claim) {
    return statement.isPresent() && statement.get().says(claim);
  }

  public AnyOrder anyOrder(Type answer, boolean design) {
    Type item = JavaValues.elementType(answer);
    if (!design && item == null || !says(Claim.ANY_ORDER)) return AnyOrder.NOWHERE;
    boolean sets =
        item != null
            && JavaValues.elementType(item) != null
            && says(Claim.SETS)
            && !says(Claim.PERMUTATIONS);
    return sets ? AnyOrder.EVERYWHERE : AnyOrder.OUTER;
  }

  public boolean mentions(String word) {
    return statement.isPresent() && List.of(statement.get().text().split("\\W+")).contains(word);
  }
}
