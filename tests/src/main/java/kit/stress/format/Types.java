package kit.stress.format;

import java.math.BigInteger;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kit.leetcode.convention.Signature.Kind;
import kit.stress.format.Part.Repeat;

/**
 * Tells a format's numbers from its strings, by the samples and by how the constraints speak of
 * them.
 */
record Types(List<String> constraints, List<Sample> samples) {
  private static final int MAX_EXAMPLES = 1000;

  private Stream<String> values(Glossary.Variable variable) {
    return samples.stream().flatMap(sample -> sample.values(variable.word()));
  }

  /** As LeetCode would write them. */
  List<String> examples(Glossary.Variable variable) {
    return values(variable).distinct().limit(MAX_EXAMPLES).map(text -> '"' + text + '"').toList();
  }

  List<Kind> kinds(Glossary.Variable variable) {
    String name = "(?<![A-Za-z\"])" + variable.word().name() + "(?![A-Za-z\"])(_\\{[^{}]*})?";
    String subject = "^[^<>=]*" + name + "[^<>=]*?";
    List<String> values = values(variable).toList();
    boolean cell =
        variable.repeats().size() > 1 || variable.repeats().stream().anyMatch(Repeat::glued);
    String others = "(\\w+(_\\{[^{}]*})?(,? and |, ?))*";
    boolean text =
        says(
                "(lengths?|characters?|letters?) (of|in) (each of )?(the |each )?(strings? )?"
                    + others
                    + name)
            || says(
                "^(All strings |Both )?"
                    + others
                    + name
                    + "((,? and |, ?)\\w+(_\\{[^{}]*})?)* (only )?(consists?|contains?"
                    + " only|(is|are) (an? |all )?(non-empty"
                    + " )?strings?)\\b(?!.*(integers|numbers))");
    boolean barred =
        says("\\d ?<=? ?([\\w|]+ ?(,|<=?) ?)*\\| ?" + name + " ?\\||^\\|" + name + "\\| ?=")
            && !says("^0 ?<=? ?\\|" + name);
    if (text || barred && values.stream().noneMatch(value -> value.matches("-\\d+"))) {
      return cell && values.stream().allMatch(value -> value.length() == 1)
          ? List.of(Kind.CHAR)
          : List.of(Kind.TEXT, Kind.CHAR);
    }
    if (values.isEmpty()) {
      if (says(subject + " (is|are) (a |an )?(real|decimal)")) return List.of(Kind.DOUBLE);
      if (says(subject + " (is|are) .*([A-Za-z]{2}\"|[A-Z]{2} or)")) {
        return List.of(Kind.TEXT, Kind.CHAR);
      }
      return List.of(
          says(
                  subject
                      + " (is|are) (.*(letter|character)|(either )?[\"'`]?[^\\d\\s\"'`][\"'`]?(,|"
                      + " or))")
              ? Kind.CHAR
              : Kind.LONG);
    }
    if (values.stream().allMatch(Types::isLong)) return List.of(Kind.LONG);
    if (values.stream().allMatch(value -> isLong(value) || value.matches("-?\\d+\\.\\d+"))) {
      return List.of(Kind.DOUBLE);
    }
    return values.stream().allMatch(value -> value.length() == 1)
        ? List.of(Kind.CHAR)
        : List.of(Kind.TEXT, Kind.CHAR);
  }

  private static boolean isLong(String value) {
    return value.matches("0|-?[1-9]\\d{0,18}") && new BigInteger(value).bitLength() < Long.SIZE;
  }

  private boolean says(String regex) {
    return constraints.stream().anyMatch(Pattern.compile(regex).asPredicate());
  }

  /**
   * The repeats whose items have no blanks between them: as a sample has it, or else the format.
   */
  Set<Repeat> glued(Collection<Repeat> repeats) {
    return repeats.stream()
        .filter(
            repeat ->
                samples.stream()
                    .map(sample -> sample.glued.get(repeat))
                    .filter(Objects::nonNull)
                    .findFirst()
                    .orElse(repeat.glued() && repeat.body().size() == 1))
        .collect(Collectors.toSet());
  }
}
