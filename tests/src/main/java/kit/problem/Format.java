package kit.problem;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import kit.base.BadInput;
import kit.problem.compare.Comparison;

/** One way in which a problem lies on disk. The defaults are those of a plain folder. */
interface Format {
  /**
   * In any order. An interactive problem may lack answers. Any other half of a pair is handed over.
   */
  List<Fixture> fixtures(boolean interactive, Predicate<String> wanted, Consumer<BadInput> half);

  default boolean isPackage() {
    return this instanceof ProblemPackage;
  }

  /** The limits that its files state. */
  default Settings stated() {
    return Settings.NONE;
  }

  /** Those that apply where nothing is stated. */
  default Settings usual() {
    return Settings.NONE;
  }

  /** Nothing leaves it to the judge. */
  default Optional<Comparison> comparison(Fixture fixture) {
    return Optional.empty();
  }

  default Optional<Helper> checker() {
    return Optional.empty();
  }

  default Optional<Helper> interactor() {
    return Optional.empty();
  }

  /** Whether stderr counts against the output limit. */
  default boolean countsStderr() {
    return false;
  }

  default Charset encoding() {
    return UTF_8;
  }

  /** What the report should say about it. */
  default List<String> notes() {
    return List.of();
  }
}
