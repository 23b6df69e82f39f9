package kit.input.format;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kit.base.BadInput;
import kit.base.Text;
import kit.input.constraint.Formula;
import kit.input.constraint.Names;
import kit.input.constraint.NotUnderstood;
import kit.input.constraint.TooLarge;
import kit.input.format.Part.Loop;
import kit.input.format.Part.Name;
import kit.input.model.Axis;
import kit.input.model.Expr;
import kit.input.model.Node;
import kit.input.model.Node.Word;

/** Reads a line of a format, and folds what dots leave out into loops. */
final class Folding {
  private static final Pattern TOKEN =
      Pattern.compile(
          "\\G ?(?:(\\.\\.\\.)|([A-Za-z]+\\d*)(?:_\\{([^{}]*)})?|\"([^\"]+)\"|(-?\\d+(?:\\.\\d+)?)(?="
              + " |$))");

  /** Stands for the index of a row in the bounds of a list within. */
  static final String ROW_INDEX = "@";

  private final String file;

  /** The names that have two indices with no comma between them, as in a_{11}. */
  private final Set<String> grids = new HashSet<>();

  Folding(String file) {
    this.file = file;
  }

  /** The line is in plain signs. Null if it has only dots. */
  Part line(String written) {
    if (written.matches("[.: ]+")) return null;
    // A format has no arithmetic but in an index, and a comma with a blank after it is not input.
    String line =
        written
            .replaceAll("(\\w+)_\\{1}.*\\1_\\{\\|\\1\\|}", "$1")
            .replaceAll("_\\{(\\w)}([-+]\\d)", "_{$1$2}")
            .replaceAll(", (?=([^\"]*\"[^\"]*\")*[^\"]*$)", " ");
    List<Part> units = new ArrayList<>();
    Matcher token = TOKEN.matcher(line);
    int end = 0;
    for (; token.find(); end = token.end()) {
      if (token.group(1) != null) {
        units.add(null);
      } else if (token.group(2) != null) {
        units.add(name(token.group(2), token.group(3)));
      } else {
        Stream.of(token.group(token.group(4) != null ? 4 : 5).strip().split(" +"))
            .forEach(word -> units.add(new Part.Fixed(new Word(word))));
      }
    }
    if (end < line.length()) throw error(line, "names, as in 'n k' or 'a_1 ... a_n'");
    boolean glued =
        line.matches(".*(}[A-Za-z]|}\\.\\.\\.[A-Za-z]).*")
            && !line.matches(".*\\b(\\w+)_\\S+ \\1_.*");
    return new Part.Row(fold(units, glued ? Axis.Style.GLUED : Axis.Style.SPACED, line));
  }

  private Name name(String name, String index) {
    if (index == null) return new Name(name, List.of());
    if (index.matches("11|00")) grids.add(name);
    if (index.contains(",")) {
      return new Name(name, List.of(index.replaceFirst("^\\((.*)\\)$", "$1").split(",")));
    }
    return new Name(
        name,
        grids.contains(name) && index.length() > 1
            ? List.of(index.substring(0, 1), index.substring(1))
            : List.of(index));
  }

  /** Null stands for dots. */
  List<Part> rows(List<Part> lines) {
    return fold(lines, Axis.Style.ROWS, "...");
  }

  /** The units are words, or lines. Those around dots that have the same names become one loop. */
  private List<Part> fold(List<Part> units, Axis.Style style, String where) {
    List<Part> folded = new ArrayList<>();
    int done = 0;
    for (int dots = 0; dots < units.size(); dots++) {
      if (units.get(dots) != null || dots + 1 < units.size() && units.get(dots + 1) == null) {
        continue;
      }
      List<Part> before = units.subList(done, dots).stream().filter(Objects::nonNull).toList();
      List<Part> after = continuation(before, units.subList(dots + 1, units.size()));
      int end = dots + 1 + after.size();
      Set<List<String>> repeated = new HashSet<>();
      after.forEach(unit -> repeated.add(names(unit)));
      boolean open = repeated.isEmpty() && style != Axis.Style.ROWS;
      int start = before.size();
      while (start > 0
          && isIndexed(before.get(start - 1))
          && (open || repeated.contains(names(before.get(start - 1))))) {
        start--;
      }
      if (open) before.subList(start, before.size()).forEach(unit -> repeated.add(names(unit)));
      if (repeated.isEmpty() || before.size() - start < repeated.size()) {
        throw error(where, "the same names on both sides of the dots, as in 'a_1 ... a_n'");
      }
      folded.addAll(runs(before.subList(0, start), style));
      List<Part> first = before.subList(start, start + repeated.size());
      List<String> indices = first.get(0).names().findFirst().orElseThrow().indices();
      folded.add(
          open
              ? new Loop(
                  Axis.Style.SPACED, Node.End.LINE, "", indices.get(indices.size() - 1), "", first)
              : loop(first, units.subList(end - repeated.size(), end), style));
      done = end;
      dots = end - 1;
    }
    folded.addAll(runs(units.subList(done, units.size()), style));
    return folded;
  }

  /** The units just after the dots whose names also come before them. */
  private static List<Part> continuation(List<Part> before, List<Part> after) {
    List<List<String>> known = before.stream().map(Folding::names).toList();
    return after.stream()
        .takeWhile(unit -> isIndexed(unit) && known.contains(names(unit)))
        .toList();
  }

  /** Units that count up with no dots, as x_1 y_1 x_2 y_2 do, are a loop too. */
  private List<Part> runs(List<Part> units, Axis.Style style) {
    List<Part> folded = new ArrayList<>();
    for (int start = 0; start < units.size(); start++) {
      List<List<String>> names =
          units.subList(start, units.size()).stream()
              .takeWhile(Folding::isIndexed)
              .map(Folding::names)
              .toList();
      int width = names.isEmpty() ? 0 : names.subList(1, names.size()).indexOf(names.get(0)) + 1;
      int end = width;
      while (width > 0
          && end + width <= names.size()
          && names.subList(end, end + width).equals(names.subList(0, width))) {
        end += width;
      }
      Loop loop =
          end > width
              ? loop(
                  units.subList(start, start + width),
                  units.subList(start + end - width, start + end),
                  style)
              : null;
      boolean counts =
          loop != null
              && (loop.first() + loop.last()).matches("\\d{2,4}")
              && Integer.parseInt(loop.last()) - Integer.parseInt(loop.first()) + 1 == end / width;
      folded.add(counts ? loop : units.get(start));
      if (counts) start += end - 1;
    }
    return folded;
  }

  private Loop loop(List<Part> first, List<Part> last, Axis.Style style) {
    Name from = first.get(0).names().findFirst().orElseThrow();
    Name to = last.get(0).names().findFirst().orElseThrow();
    for (int i = 0;
        i < from.indices().size() && from.indices().size() == to.indices().size();
        i++) {
      if (from.indices().get(i).equals(to.indices().get(i))) continue;
      Loop rows =
          Loop.counted(
              style == Axis.Style.GLUED && first.size() > 1 ? Axis.Style.SPACED : style,
              from.indices().get(i),
              to.indices().get(i),
              first);
      return Loop.counted(
          rows.style(),
          rows.first(),
          rows.last(),
          IntStream.range(0, first.size())
              .mapToObj(k -> anyRow(first.get(k), last.get(k), rows))
              .toList());
    }
    throw error(from.name(), "an index that changes across the dots");
  }

  /** The line that is the first at one end of the rows, and the last at the other. */
  private Part anyRow(Part first, Part last, Loop rows) {
    if (!(first instanceof Part.Row)
        || Stream.of(first, last).flatMap(Part::all).noneMatch(Loop.class::isInstance)) {
      return first;
    }
    if (first.parts().size() != last.parts().size()) {
      throw error(names(first).get(0), "rows that are alike");
    }
    List<Part> parts = new ArrayList<>();
    for (int i = 0; i < first.parts().size(); i++) {
      Part one = first.parts().get(i);
      Part other = last.parts().get(i);
      if (!(one instanceof Loop) && !(other instanceof Loop)) {
        parts.add(one);
        continue;
      }
      Loop top = asLoop(one);
      Loop bottom = asLoop(other);
      parts.add(
          new Loop(
              (one instanceof Loop ? top : bottom).style(),
              top.end(),
              "",
              between(top.first(), bottom.first(), rows),
              between(top.last(), bottom.last(), rows),
              top.parts()));
    }
    return new Part.Row(parts);
  }

  /** At the tip of a triangle, a list has one item and no dots. */
  private Loop asLoop(Part part) {
    if (part instanceof Loop loop) return loop;
    List<String> indices =
        part.names()
            .findFirst()
            .filter(name -> !name.indices().isEmpty())
            .orElseThrow(() -> error("...", "rows that are alike"))
            .indices();
    return Loop.counted(
        Axis.Style.SPACED,
        indices.get(indices.size() - 1),
        indices.get(indices.size() - 1),
        List.of(part));
  }

  /** The formula in the row's index that is the one in the first row, and the other in the last. */
  private String between(String one, String other, Loop rows) {
    if (one.equals(other)) return one;
    String general = one.replaceAll("_\\w+", "_{" + ROW_INDEX + "}");
    if (general.equals(other.replaceAll("_\\w+(-1)?", "_{" + ROW_INDEX + "}"))) return general;
    for (int slope : new int[] {1, -1, 2, -2}) {
      String difference =
          "(%s)-(%s)-(%d)*((%s)-(%s))".formatted(other, one, slope, rows.last(), rows.first());
      if (!isZero(difference)) continue;
      boolean plain = slope == 1 && (one + rows.first()).matches("\\d{2,6}");
      if (!plain) return "(%s)+(%d)*(%s-(%s))".formatted(one, slope, ROW_INDEX, rows.first());
      return (ROW_INDEX + "%+d".formatted(Integer.parseInt(one) - Integer.parseInt(rows.first())))
          .replaceFirst("\\+0$", "");
    }
    throw error(one + " ... " + other, "rows that are alike, or that grow or shrink evenly");
  }

  /** Whatever its names are: each stands for a number that its letters give. */
  private static boolean isZero(String formula) {
    String numbers =
        Pattern.compile("[A-Za-z]+")
            .matcher(formula)
            .replaceAll(name -> "(" + Math.floorMod(name.group().hashCode(), 97) + ")");
    try {
      return Formula.number(numbers, new Names(false), Map.of()).equals(Expr.of(0));
    } catch (NotUnderstood | TooLarge e) {
      return false;
    }
  }

  private static List<String> names(Part unit) {
    return unit.names().map(Name::name).distinct().toList();
  }

  private static boolean isIndexed(Part unit) {
    return unit != null
        && unit.names().findAny().isPresent()
        && unit.names().noneMatch(name -> name.indices().isEmpty());
  }

  BadInput error(String line, String expected) {
    return new BadInput(
        file, "found '" + Text.show(line.strip()) + "' in the format, expected " + expected);
  }
}
