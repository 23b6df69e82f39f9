package kit.stress.format;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import kit.base.BadInput;
import kit.base.Text;
import kit.stress.format.Part.Repeat;
import kit.stress.format.Part.Word;

/** Reads the lines of a format, and folds what their dots leave out into repeats. */
final class Folding {
  private static final Pattern TOKEN = Pattern.compile("\\G ?(?:(\\.\\.\\.)|" + Tex.VARIABLE + ")");

  /** In place of a word or a line. */
  private static final List<Part> DOTS = List.of();

  private final String file;

  /** The names that have two indices with no comma between them, as in a_{11}. */
  private final Set<String> grids = new HashSet<>();

  Folding(String file) {
    this.file = file;
  }

  /** The lines are as {@link Tex} leaves them. */
  List<Part> read(List<String> lines) {
    List<List<Part>> units = new ArrayList<>();
    for (String line : lines) {
      boolean dots = line.matches("[.: ]+");
      if (dots && !units.isEmpty() && units.get(units.size() - 1).isEmpty()) continue;
      units.add(dots ? DOTS : line(tidy(line)));
    }
    return fold(units, false, String.join(" / ", lines));
  }

  /** A format has no arithmetic but in an index, and a comma with a blank after it is not input. */
  private static String tidy(String line) {
    return line.replaceAll("_\\{(\\w)}([-+]\\d)", "_{$1$2}").replace(", ", " ");
  }

  private List<Part> line(String line) {
    List<List<Part>> units = new ArrayList<>();
    Matcher token = TOKEN.matcher(line);
    int end = 0;
    for (; token.find(); end = token.end()) {
      units.add(token.group(1) != null ? DOTS : List.of(word(token.group(2), token.group(3))));
    }
    if (end < line.length()) throw error(line, "names, as in 'n k' or 'a_1 ... a_n'");
    boolean glued =
        line.matches(".*(}[A-Za-z]|}\\.\\.\\.[A-Za-z]).*") && !line.matches(".*(\\w+)_\\S+ \\1_.*");
    List<Part> parts = new ArrayList<>(fold(units, glued, line));
    parts.add(new Part.End(line));
    return parts;
  }

  private Word word(String name, String index) {
    if (index == null) return new Word(name, List.of());
    if (index.matches("11|00")) grids.add(name);
    return new Word(name, indices(index, grids.contains(name)));
  }

  static List<String> indices(String index, boolean two) {
    if (index.contains(",")) return List.of(index.replaceFirst("^\\((.*)\\)$", "$1").split(","));
    return two && index.length() > 1
        ? List.of(index.substring(0, 1), index.substring(1))
        : List.of(index);
  }

  /**
   * The units are words, or lines. Those around dots that have the same names become one repeat.
   */
  private List<Part> fold(List<List<Part>> units, boolean glued, String where) {
    List<Part> folded = new ArrayList<>();
    int done = 0;
    for (int dots = 0; dots < units.size(); dots++) {
      if (!units.get(dots).isEmpty()) continue;
      List<List<String>> before = units.subList(done, dots).stream().map(Folding::names).toList();
      Set<List<String>> repeated = new HashSet<>();
      int end = dots + 1;
      for (;
          end < units.size() && isIndexed(units.get(end)) && before.contains(names(units.get(end)));
          end++) {
        repeated.add(names(units.get(end)));
      }
      int start = dots;
      while (start > done
          && repeated.contains(names(units.get(start - 1)))
          && isIndexed(units.get(start - 1))) {
        start--;
      }
      if (repeated.isEmpty() || dots - start < repeated.size()) {
        throw error(where, "the same names on both sides of the dots, as in 'a_1 ... a_n'");
      }
      units.subList(done, start).forEach(folded::addAll);
      folded.add(
          repeat(
              joined(units.subList(start, start + repeated.size())),
              joined(units.subList(end - repeated.size(), end)),
              glued,
              where));
      done = end;
    }
    units.subList(done, units.size()).forEach(folded::addAll);
    return folded;
  }

  private Repeat repeat(List<Part> first, List<Part> last, boolean glued, String where) {
    if (!spans(first).equals(spans(last))) throw error(where, "rows that are alike");
    List<String> from = words(first).findFirst().orElseThrow().indices();
    List<String> to = words(last).findFirst().orElseThrow().indices();
    for (int i = 0; i < from.size() && from.size() == to.size(); i++) {
      if (!from.get(i).equals(to.get(i))) return new Repeat(first, from.get(i), to.get(i), glued);
    }
    throw error(where, "an index that changes across the dots");
  }

  /** From where to where each repeat within goes, whatever row it is in. */
  private static List<String> spans(List<Part> parts) {
    return parts.stream()
        .filter(Repeat.class::isInstance)
        .map(part -> ((Repeat) part).length().replaceAll("_\\w+", ""))
        .toList();
  }

  private static List<Part> joined(List<List<Part>> units) {
    return units.stream().flatMap(List::stream).toList();
  }

  private static Stream<Word> words(List<Part> unit) {
    return unit.stream().flatMap(Part::words);
  }

  private static List<String> names(List<Part> unit) {
    return words(unit).map(Word::name).distinct().toList();
  }

  private static boolean isIndexed(List<Part> unit) {
    return !unit.isEmpty() && words(unit).noneMatch(word -> word.indices().isEmpty());
  }

  private BadInput error(String line, String expected) {
    return new BadInput(
        file, "found '" + Text.show(line) + "' in the format, expected " + expected);
  }
}
