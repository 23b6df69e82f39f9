package kit.problem;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import kit.check.Comparison;

/** One way in which a problem lies on disk. The defaults are those of a plain folder. */
interface Format {
  /** In any order. An interactive problem may lack answers. */
  List<Fixture> fixtures(boolean interactive, Predicate<String> wanted);

  /** The limits that its files state. */
  default Settings stated() {
    return Settings.NONE;
  }

  /** Those that apply where nothing is stated. */
  default Settings usual() {
    return Settings.NONE;
  }

  default Comparison comparison(Fixture fixture) {
    return Comparison.EXACT;
  }

  default Optional<Helper> checker() {
    return Optional.empty();
  }

  default Optional<Helper> interactor() {
    return Optional.empty();
  }

  default Entry entry() {
    return new Entry.Open();
  }

  default Charset encoding() {
    return UTF_8;
  }

  /** What the report should say about it. */
  default List<String> notes() {
    return List.of();
  }
}
