package kit.problem;

import java.util.Optional;
import kit.problem.Settings.Key;
import kit.problem.compare.Comparison;

/** How a problem's judge compiles and enters a file, and how it decides on an output. */
public final class Rules {
  private final Format format;
  private final Pages pages;

  /** What flags, keys and a package say, and that with what the page says. */
  private final Settings own;

  private final Settings settings;

  Rules(Format format, Pages pages, Settings own, Settings settings) {
    this.format = format;
    this.pages = pages;
    this.own = own;
    this.settings = settings;
  }

  public Optional<Judge> judge() {
    return settings.judge();
  }

  /** The judge's Java release, if it is known. */
  public Optional<Integer> javaRelease() {
    return settings
        .given(Key.JAVA_RELEASE)
        .map(Integer::valueOf)
        .or(() -> judge().map(judge -> judge.release));
  }

  public Entry entry() {
    String className =
        settings.given(Key.CLASS).or(() -> judge().map(judge -> judge.className)).orElse("");
    if (settings.given(Key.METHOD).isPresent() || judge().equals(Optional.of(Judge.LEETCODE))) {
      return new Entry.Call(settings.get(Key.CLASS), settings.get(Key.METHOD));
    }
    boolean open =
        className.isEmpty() && interactor().isEmpty() && judge().isEmpty() && !format.isPackage();
    return open ? new Entry.Open() : new Entry.Stdin(className);
  }

  /** How the fixture's answer is compared, unless a checker decides. */
  public Comparison comparison(Fixture fixture) {
    Comparison usual =
        comparison(
            format
                .comparison(fixture)
                .or(() -> judge().map(judge -> judge.comparison))
                .orElse(Comparison.EXACT));
    return pages.eased(usual, fixture);
  }

  /** The usual comparison, as far as the settings leave it so. */
  public Comparison comparison(Comparison usual) {
    return settings.override(usual);
  }

  /** To say how to compare is to do without a package's validator. */
  public Optional<Helper> checker() {
    return settings
        .given(Key.CHECKER)
        .map(Helper::testlib)
        .or(() -> own.compares() ? Optional.empty() : format.checker());
  }

  public Optional<Helper> interactor() {
    return settings.given(Key.INTERACTOR).map(Helper::testlib).or(format::interactor);
  }

  /** Whether the page allows several answers, and no key says otherwise. */
  public boolean allowsSeveralAnswers() {
    return pages.facts().severalAnswers()
        && !saysHowToCompare()
        && !format.isPackage()
        && own.given(Key.ANY_ORDER).isEmpty();
  }

  /** Whether the key compare is set, which says that only the one answer is right. */
  public boolean saysHowToCompare() {
    return settings.given(Key.COMPARE).isPresent();
  }
}
