package kit.input.format;

import java.util.List;
import java.util.stream.Stream;
import kit.input.model.Axis;
import kit.input.model.Node;

/** A piece of a format as it is written, before its names have types. */
sealed interface Part {
  /** What it is directly made of. */
  default List<Part> parts() {
    return List.of();
  }

  /** Itself, and its parts at any depth. */
  default Stream<Part> all() {
    return Stream.concat(Stream.of(this), parts().stream().flatMap(Part::all));
  }

  /** The names that it holds, in order. */
  default Stream<Name> names() {
    return all().filter(Name.class::isInstance).map(Name.class::cast);
  }

  /** One value. */
  record Name(String name, List<String> indices) implements Part {}

  /** What has no values, and so needs no types. */
  record Fixed(Node node) implements Part {}

  record Row(List<Part> parts) implements Part {}

  record Choice(List<Part> parts) implements Part {}

  /**
   * Some parts, once for each index from the first to the last.
   *
   * @param letter the name of that index, or empty to have one chosen
   * @param last a formula, or the mark that ends it
   */
  record Loop(
      Axis.Style style, Node.End end, String letter, String first, String last, List<Part> parts)
      implements Part {
    static Loop counted(Axis.Style style, String first, String last, List<Part> parts) {
      return new Loop(style, Node.End.COUNT, "", first, last, parts);
    }

    Loop as(Axis.Style other) {
      return new Loop(other, end, letter, first, last, parts);
    }

    boolean isInLine() {
      return style == Axis.Style.SPACED || style == Axis.Style.GLUED;
    }

    boolean mentions(String name) {
      return end == Node.End.COUNT
          && (first + " " + last).matches("(.*[^A-Za-z|])?" + name + "(?![A-Za-z|]).*");
    }
  }
}
