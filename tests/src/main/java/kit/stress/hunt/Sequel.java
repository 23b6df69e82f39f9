package kit.stress.hunt;

import java.util.List;
import kit.problem.Fixture;

/** What follows a hunt's report, and goes on from what the hunt has set up. */
public interface Sequel {
  /** The case is one that the attempt gets WA or RE on. */
  List<String> afterFailure(Groundwork ground, Fixture failure);

  /** After a hunt that has had no reference, and has found nothing. */
  List<String> afterCalm(Groundwork ground);
}
