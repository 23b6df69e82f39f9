package kit.judge;

import java.util.List;
import java.util.function.Consumer;
import kit.check.Finding;
import kit.problem.Fixture;

/** A compiled file, ready to be judged. Several threads may judge it at once. */
public interface Submission {
  /** Runs the fixtures, and hands over their results in the same order. */
  void judge(List<Fixture> fixtures, Consumer<Result> results);

  default Finding judge(Fixture fixture) {
    Result[] only = new Result[1];
    judge(List.of(fixture), result -> only[0] = result);
    return only[0].finding();
  }
}
