package kit.input.model;

import java.util.List;
import kit.input.choice.Choices;

/** What holds of a list as a whole. Each kind can check a list, and can make one. */
public non-sealed interface Structure extends Rule {
  /** The values of each row that it speaks of. Their last free subscript counts the rows. */
  List<Term> columns();

  boolean holds(Rows rows);

  /** Sets values before the rest of the list is made. */
  default void make(Rows rows, Maker maker) {}

  /** Changes the list once it is made. */
  default void arrange(Rows rows, Maker maker) {}

  /** What follows from it, given the other relations. */
  default List<Relation> implied(List<Relation> relations) {
    return List.of();
  }

  /** A length that suits it, near one that was drawn. */
  default int length(int drawn, Range allowed, Choices choices) {
    return drawn;
  }

  default Term list() {
    return columns().get(0).upTo(columns().get(0).lastFree());
  }
}
