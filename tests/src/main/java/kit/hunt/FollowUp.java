package kit.hunt;

import java.util.List;
import kit.problem.Fixture;

/** What follows a hunt's report, and goes on from what the hunt has set up. */
public interface FollowUp {
  /** The case is one that the attempt gets WA or RE on. */
  List<String> afterFailure(FinishedHunt hunt, Fixture failure);

  /** After a hunt that has had no reference, and has found nothing. */
  List<String> afterNoFailure(FinishedHunt hunt);
}
