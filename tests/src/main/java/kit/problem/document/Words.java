package kit.problem.document;

import static java.util.stream.Collectors.joining;

import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import kit.exec.compile.Source;

/** The one table of the words that statements use, in all languages: kit/document/words.txt. */
final class Words {
  /** A power of ten below 1. One of its groups has the exponent, or the last has the number. */
  static final String SMALL = "(?:10 ?\\^? ?[{(]? ?- ?(\\d{1,2})|1e-(\\d{1,2})|(0[.,]0*1)\\b)";

  private static final Map<String, String> TABLE = load();

  private Words() {}

  private static Map<String, String> load() {
    String text = Source.resourceText("document/words.txt").orElseThrow().replaceAll("\n +", "");
    return text.lines()
        .filter(row -> !row.isEmpty() && !row.startsWith("#"))
        .map(row -> row.split(" +", 3))
        .collect(
            Collectors.groupingBy(
                row -> row[0],
                Collectors.mapping(
                    row -> row[2].replace("{small}", SMALL), joining("|", "(?iu:", ")"))));
  }

  /** The expression for a key, in all languages. */
  static String of(Enum<?> key) {
    return Objects.requireNonNull(
        TABLE.get(key.name().toLowerCase(Locale.ROOT).replace('_', '-')), key.name());
  }
}
