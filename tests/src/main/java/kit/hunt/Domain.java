package kit.hunt;

import java.util.Iterator;
import java.util.List;
import java.util.Random;

/** What the kit knows of a bundled problem's inputs. A case is written as explain takes it. */
public interface Domain {
  /** The name of the problem's folder under judge-inputs/. */
  String problem();

  /** The cases of an input that are within the judge's limits. */
  List<String> cases(String input);

  /** The input that holds these cases. */
  String input(List<String> cases);

  /** Cases to hunt with, all within the judge's limits: the given ones first. May be endless. */
  Iterator<String> candidates(List<String> known, Random random);

  /** How many cases one input may hold without being slow for that alone. */
  int together();

  /** The cases within the limits that one removal makes of this one. */
  List<String> smaller(String legalCase);

  /** The answer by the most naive method: fit for a golden file. */
  String oracle(String legalCase);

  /** The same answer, by a method that is quick enough to search with. */
  default String answer(String legalCase) {
    return oracle(legalCase);
  }
}
