package kit.problem;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import kit.base.BadInput;
import kit.base.Data;
import kit.base.Folders;
import kit.problem.Scan.Item;

/**
 * The ways to name the two files of a case. The groups of a pattern, joined, are the case's name.
 */
enum Naming {
  /** AtCoder, library-checker and HackerRank. */
  FOLDERS(
      "(.*/|)in(?:puts?)?/(?:input[-_]?(?=\\d))?([^/]+?)(?:\\.txt|\\.in)",
      "(.*/|)out(?:puts?)?/(?:output[-_]?(?=\\d))?([^/]+?)(?:\\.txt|\\.out|\\.ans)"),
  /** cf-tool, and by hand. */
  NUMBERED(
      "(.*/|)in(?:put)?[-_]?(\\d+)\\.txt",
      "(.*/|)out(?:put)?[-_]?(\\d+)\\.txt",
      "(.*/|)ans(?:wer)?[-_]?(\\d+)\\.txt"),
  SINGLE("(.*/|)in(put)\\.txt", "(.*/|)out(put)\\.txt"),
  POLYGON("(.*/|)(\\d+)", "(.*/|)(\\d+)\\.a"),
  USUAL("(.*)()\\.in", "(.*)()\\.out", "(.*)()\\.ans");

  /** The files of one case. One of them may be null. */
  record Pair(Naming naming, String name, Item input, Item answer) {
    boolean isWhole() {
      return input != null && answer != null;
    }

    /** An interactive problem may lack answers. Any other half of a pair is handed over. */
    Stream<Fixture> fixture(boolean interactive, Consumer<BadInput> half) {
      boolean usual = naming == USUAL;
      if (input == null) {
        half.accept(
            new BadInput(
                answer.file(), usual ? "found no .in beside it" : "found no input for it"));
      } else if (answer == null && !interactive) {
        half.accept(
            Fixture.unanswered(input.file(), usual ? ".out or .ans beside it" : "answer for it"));
      } else {
        Optional<Data> expected = Optional.ofNullable(answer).map(Item::file).map(Data::of);
        String shown =
            Folders.name(input.file()).equalsIgnoreCase("input.txt")
                ? name.replaceFirst("(?i)put$", "input")
                : name;
        return Stream.of(new Fixture(shown, Data.of(input.file()), expected, List.of()));
      }
      return Stream.empty();
    }
  }

  /** That of the input, then those of the answer, of which a later one wins. */
  private final List<Pattern> patterns;

  Naming(String... patterns) {
    this.patterns = Stream.of(patterns).map(each -> Pattern.compile("(?is)" + each)).toList();
  }

  static boolean anyFits(String path) {
    return Stream.of(values()).anyMatch(naming -> naming.fits(path));
  }

  boolean fits(String path) {
    return patterns.stream().anyMatch(pattern -> pattern.matcher(path).matches());
  }

  /** By their names, but those without an input last. */
  List<Pair> pairs(List<Item> items) {
    Map<String, Item> answers = named(items, patterns.subList(1, patterns.size()));
    List<Pair> pairs = new ArrayList<>();
    named(items, patterns.subList(0, 1))
        .forEach((name, input) -> pairs.add(new Pair(this, name, input, answers.remove(name))));
    answers.forEach((name, answer) -> pairs.add(new Pair(this, name, null, answer)));
    return pairs;
  }

  private static Map<String, Item> named(List<Item> items, List<Pattern> patterns) {
    Map<String, Item> named = new TreeMap<>();
    for (Pattern pattern : patterns) {
      for (Item item : items) {
        Matcher name = pattern.matcher(item.path());
        if (name.matches()) named.put(name.group(1) + name.group(2), item);
      }
    }
    return named;
  }
}
