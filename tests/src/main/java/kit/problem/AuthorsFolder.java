package kit.problem;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import kit.base.BadInput;
import kit.base.Text;
import kit.problem.Settings.Key;
import kit.problem.compare.Comparison;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;

/**
 * A folder as its authors keep it, for Polygon or library-checker: pairs, and a file about them.
 */
record AuthorsFolder(Path folder, Path index, String text) implements Format {
  static Optional<Format> in(Path folder) {
    return Stream.of("problem.xml", "info.toml")
        .map(folder::resolve)
        .filter(Files::isRegularFile)
        .findFirst()
        .map(index -> new AuthorsFolder(folder, index, Text.read(index)));
  }

  private Optional<Element> element(String selector) {
    return Optional.ofNullable(Jsoup.parse(text, Parser.xmlParser()).selectFirst(selector));
  }

  private Optional<String> number(String tag) {
    return element(tag).map(Element::text).filter(value -> value.matches("\\d{1,18}"));
  }

  private Optional<String> find(String regex) {
    return Pattern.compile(regex).matcher(text).results().findFirst().map(match -> match.group(1));
  }

  @Override
  public List<Fixture> fixtures(
      boolean interactive, Predicate<String> wanted, Consumer<BadInput> half) {
    return new Pairs(folder).fixtures(interactive, wanted, half);
  }

  @Override
  public Settings stated() {
    Optional<String> seconds =
        number("time-limit")
            .map(millis -> "" + Long.parseLong(millis) / 1e3)
            .or(() -> find("(?m)^timelimit *= *([\\d.]+)"));
    Optional<String> mb = number("memory-limit").map(bytes -> "" + (Long.parseLong(bytes) >> 20));
    return Settings.NONE
        .with(Key.TIME_LIMIT, seconds.orElse(null), index.toString())
        .with(Key.MEMORY_LIMIT, mb.orElse(null), index.toString());
  }

  @Override
  public Optional<Comparison> comparison(Fixture fixture) {
    return Optional.of(Comparison.TOKENS);
  }

  @Override
  public Optional<Helper> checker() {
    return helper("checker");
  }

  @Override
  public Optional<Helper> interactor() {
    return helper("interactor");
  }

  private Optional<Helper> helper(String role) {
    Path file =
        folder.resolve(
            element(role + " > source").map(source -> source.attr("path")).orElse(role + ".cpp"));
    return Optional.of(file).filter(Files::exists).map(found -> Helper.testlib(found.toString()));
  }
}
