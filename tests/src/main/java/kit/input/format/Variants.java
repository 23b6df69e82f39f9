package kit.input.format;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kit.input.format.Part.Loop;
import kit.input.format.Part.Name;
import kit.input.model.Axis;
import kit.input.model.Node;
import kit.input.model.Printer;

/** The ways in which one written format can be meant, the likeliest first. The samples decide. */
final class Variants {
  /** Each of so many lists is tried with and without blanks between its items. */
  private static final int MAX_FLIPPED = 4;

  private Variants() {}

  /** A block after the first is that of each test case or query. */
  static List<List<Part>> of(List<List<Part>> blocks, boolean mayCountCases) {
    return withCases(blocks, mayCountCases).stream().flatMap(Variants::spacings).toList();
  }

  private static List<List<Part>> withCases(List<List<Part>> blocks, boolean mayCountCases) {
    List<Part> all = blocks.stream().flatMap(List::stream).toList();
    for (int i = 0; i + 1 < all.size(); i++) {
      if (all.get(i) instanceof Loop loop && listsCases(loop)) {
        return List.of(
            repeated(all.subList(0, i), loop.first(), loop.last(), all.subList(i + 1, all.size())));
      }
    }
    List<Part> plain = blocks.get(0);
    if (all.size() < 2
        || all.get(0).parts().size() != 1
        || !(all.get(0) instanceof Part.Row row)
        || !(row.parts().get(0) instanceof Name count)) return List.of(plain);
    return withCount(blocks, count, mayCountCases);
  }

  /** As in the rows case_1 ... case_T, which only stand for what the next block describes. */
  private static boolean listsCases(Loop loop) {
    return !loop.isInLine()
        && loop.style() == Axis.Style.ROWS
        && loop.names().allMatch(word -> word.name().matches("(?i)(test)?case|test|query"));
  }

  /** The first line has one value, which may count all that follows it. */
  private static List<List<Part>> withCount(
      List<List<Part>> blocks, Name count, boolean mayCountCases) {
    List<Part> all = blocks.stream().flatMap(List::stream).toList();
    List<Part> plain = blocks.get(0);
    boolean named = count.name().matches(Printer.CASE_COUNTS);
    if (all.stream()
        .flatMap(Part::all)
        .anyMatch(part -> part instanceof Loop loop && loop.mentions(count.name()))) {
      return List.of(
          named && mayCountCases
              ? plain.stream().map(part -> asCases(part, count)).toList()
              : plain);
    }
    List<Part> repeated =
        repeated(all.subList(0, 1), "1", count.name(), all.subList(1, all.size()));
    if (blocks.size() > 1 && (named || plain.size() == 1)) return List.of(repeated);
    return named && mayCountCases ? List.of(repeated, plain) : List.of(plain);
  }

  /** A block that is repeated count times becomes the test cases. */
  private static Part asCases(Part part, Name count) {
    return part instanceof Loop loop
            && loop.style() == Axis.Style.BLOCK
            && loop.last().equals(count.name())
        ? loop.as(Axis.Style.CASES)
        : part;
  }

  /** Lines that each start with a number or a word of their own are the forms of a query. */
  private static List<Part> repeated(List<Part> head, String first, String last, List<Part> body) {
    boolean forms =
        body.size() > 1
            && body.stream()
                .allMatch(
                    line -> line instanceof Part.Row && line.parts().get(0) instanceof Part.Fixed);
    boolean cases = !forms && head.stream().flatMap(Part::names).count() == 1;
    String count = first.equals("1") ? last : "(" + last + ")+1-(" + first + ")";
    Loop loop =
        Loop.counted(
            cases ? Axis.Style.CASES : Axis.Style.BLOCK,
            "1",
            count,
            forms ? List.of(new Part.Choice(body)) : body);
    return Stream.concat(head.stream(), Stream.of(loop)).toList();
  }

  private static Stream<List<Part>> spacings(List<Part> format) {
    List<Part> lists =
        format.stream()
            .flatMap(Part::all)
            .filter(
                part ->
                    part instanceof Loop loop
                        && loop.isInLine()
                        && loop.end() == Node.End.COUNT
                        && loop.parts().size() == 1
                        && loop.parts().get(0) instanceof Name)
            .limit(MAX_FLIPPED)
            .toList();
    return IntStream.range(0, 1 << lists.size())
        .mapToObj(
            mask ->
                flipped(
                    format,
                    part -> lists.contains(part) && (mask >> lists.indexOf(part) & 1) == 1));
  }

  private static List<Part> flipped(List<Part> parts, Predicate<Part> flip) {
    return parts.stream()
        .map(
            part -> {
              if (part instanceof Part.Row) return new Part.Row(flipped(part.parts(), flip));
              if (part instanceof Part.Choice) return new Part.Choice(flipped(part.parts(), flip));
              if (!(part instanceof Loop loop)) return part;
              Axis.Style other =
                  loop.style() == Axis.Style.GLUED ? Axis.Style.SPACED : Axis.Style.GLUED;
              return new Loop(
                  flip.test(loop) ? other : loop.style(),
                  loop.end(),
                  loop.letter(),
                  loop.first(),
                  loop.last(),
                  flipped(loop.parts(), flip));
            })
        .toList();
  }
}
