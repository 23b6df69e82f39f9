package kit.stress.format;

import java.util.List;
import java.util.stream.Stream;

/** A piece of an input's format. */
sealed interface Part {
  /** Those that it holds, in order. */
  Stream<Word> words();

  /** One value. */
  record Word(String name, List<String> indices) implements Part {
    @Override
    public Stream<Word> words() {
      return Stream.of(this);
    }

    @Override
    public String toString() {
      return indices.isEmpty() ? name : name + "_" + String.join("_", indices);
    }
  }

  /** The end of a line, with the line as the statement has it. */
  record End(String line) implements Part {
    @Override
    public Stream<Word> words() {
      return Stream.empty();
    }
  }

  /**
   * Some parts, once for each index from the first to the last.
   *
   * @param glued whether the format leaves no blanks between them
   */
  record Repeat(List<Part> body, String first, String last, boolean glued) implements Part {
    @Override
    public Stream<Word> words() {
      return body.stream().flatMap(Part::words);
    }

    /** What a row of it holds. With one alone, there are no rows. */
    List<Part> columns() {
      return Part.values(body);
    }

    boolean isLine() {
      return body.stream().noneMatch(End.class::isInstance);
    }

    /** How many times, as a formula. */
    String length() {
      if (first.equals("1")) return last;
      return first.equals("0") && last.endsWith("-1")
          ? last.substring(0, last.length() - 2)
          : "(" + last + ")+1-(" + first + ")";
    }
  }

  /** Those that stand for a value. */
  static List<Part> values(List<Part> parts) {
    return parts.stream().filter(part -> !(part instanceof End)).toList();
  }
}
