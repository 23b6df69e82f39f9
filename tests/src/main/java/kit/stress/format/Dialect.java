package kit.stress.format;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import kit.leetcode.convention.Signature.Kind;
import kit.stress.describe.Names;

/** Puts a constraint as contests write it into the words that LeetCode has for it. */
record Dialect(Glossary glossary, Names names) implements Function<String, List<String>> {
  private static final String ITEM = "[A-Za-z]+_\\{[^{}]*}";
  private static final String INDEXES =
      "[\\w +-]+<=? ?[i-k](?: ?(?:,|<=?) ?[i-k])* ?<=?[\\w |^+*-]+";

  /** What says nothing of the values: the range of an index, and remarks. */
  private static final Pattern ASIDE =
      Pattern.compile(
          " ?\\( ?"
              + INDEXES
              + "(?:, ?"
              + INDEXES
              + ")* ?\\)"
              + "|(?i:^for (?:each|all|every|any) (?:[i-k]\\b|"
              + INDEXES
              + "), ?)"
              + "|,? for (?:each |all |every |any )?(?:[i-k]|"
              + INDEXES
              + ")$|,? ?\\(?(?:both )?inclusive\\)?| ?\\((?i:that is|there is at most one"
              + " edge|i\\.e|added|fixed|it may|\\|\\w+\\| (?:is|denotes))[^()]*\\)|, where"
              + " \\|\\w+\\| (?:is|denotes).*");

  /** A whole list with dots, as in a_1 &lt; a_2 &lt; ... &lt; a_n. */
  private static final Pattern SEQUENCE =
      Pattern.compile(
          "(\\|?)([A-Za-z]+)_\\{([^{},]*,)?[^{}]*}\\1 ?(,|\\+|<=?|>=?) ?(?:\\1\\2_\\{[^{}]*}\\1"
              + " ?\\4 ?)*\\.\\.\\. ?\\4? ?(?:\\1\\2_\\{[^{}]*}\\1 ?\\4"
              + " ?(?=\\1\\2_))?\\1\\2_\\{[^{}]*}\\1");

  /** Bare characters and words that are listed as what a value may be. */
  private static final Pattern OPTIONS =
      Pattern.compile(
          "(?<= of | is | are | either | each | characters | letters )(?:\\S|[A-Z]{2,})(?:(?:,?"
              + " (?:and|or) |, )(?:\\S|[A-Z]{2,}))+(?=\\.?$)");

  private static final Pattern UNNAMED =
      Pattern.compile(
          "(?i)(?:(?:all the|all|the) )(strings|elements|array|sequence|(?:numbers|values)(?= are"
              + " (?:distinct|different|unique)))(?= (?:is|are|does|over|across|<=) )");

  @Override
  public List<String> apply(String constraint) {
    String line = Tex.plain(constraint.replace('`', '"').replaceAll("'([^' ]+)'", "\"$1\""));
    line =
        OPTIONS
            .matcher(line)
            .replaceAll(
                all ->
                    Matcher.quoteReplacement(
                        all.group().replaceAll("(?<!\\S)(?!(?:and|or) )([^\\s,]+|,)", "\"$1\"")));
    line =
        line.replaceAll(
            "\"(\\w)\"(?: ?- ?| to | through |(?:, \"\\w\")*, \\.\\.\\.,? )\"(\\w)\"", "$1-$2");
    line = line.replaceAll("(?<=\\d) +(?=\\d{3}\\b)", "");
    List<String> pairs = pairs(line);
    List<String> lines = new ArrayList<>();
    for (String part : pairs.isEmpty() ? Phrases.plainer(bare(unnamed(line))) : pairs) {
      for (String whole : sequences(part)) {
        lengths(whole)
            .forEach(each -> members(each).forEach(one -> lines.add(named(indexed(one)))));
      }
    }
    return lines;
  }

  private static String bare(String line) {
    return ASIDE
        .matcher(line.replaceFirst(" ?[.;]$", ""))
        .replaceAll("")
        .strip()
        .replaceFirst("\\.$", "");
  }

  /** Where there is just one list, "the elements" are its items. So with "the strings". */
  private String unnamed(String line) {
    return UNNAMED
        .matcher(line)
        .replaceAll(
            words -> {
              boolean strings = words.group(1).equalsIgnoreCase("strings");
              List<Glossary.Variable> meant =
                  glossary.all().stream()
                      .filter(
                          each ->
                              strings
                                  ? names.kind(each.term()) == Kind.TEXT
                                  : !each.repeats().isEmpty())
                      .toList();
              if (meant.size() != 1) return "$0";
              boolean whole =
                  meant.get(0).repeats().isEmpty() || words.group(1).matches("(?i)array|sequence");
              return meant.get(0).word().name() + (whole ? "" : "_{i}");
            });
  }

  /** Of a line that says that items i and j differ. Nothing for any other. */
  private static List<String> pairs(String line) {
    String bare =
        bare(line)
            .replaceAll("(?i)\\b(if|when|then|either|for|all|any)\\b|\\(?\\bi ?!= ?j\\b\\)?", "");
    Set<String> names = new LinkedHashSet<>();
    Pattern.compile("([A-Za-z]+)_\\{i}")
        .matcher(bare)
        .results()
        .forEach(item -> names.add(item.group(1)));
    boolean paired =
        !names.isEmpty() && names.stream().allMatch(name -> bare.contains(name + "_{j}"));
    if (!paired || !bare.replaceAll(ITEM + "|\\b(and|or)\\b|[(), ]", "").matches("(!=)+")) {
      return List.of();
    }
    List<String> items = names.stream().map(name -> name + "_{i}").toList();
    if (items.size() == 1 || !bare.contains("(") && bare.contains(" and ")) {
      return items.stream().map(item -> item + " are distinct").toList();
    }
    boolean reversed = items.size() == 2 && bare.split("!=").length > 2 && bare.contains("(");
    return List.of(
        reversed
            ? "there are no multiple edges"
            : "(" + String.join(", ", items) + ") are distinct");
  }

  /** The line with an item for each sequence, and what more the sequence says. */
  private static List<String> sequences(String line) {
    List<String> lines = new ArrayList<>();
    String shorter =
        SEQUENCE
            .matcher(line)
            .replaceAll(
                list -> {
                  String item =
                      list.group(1)
                          + list.group(2)
                          + (list.group(3) == null ? "_{i}" : "_{i,j}")
                          + list.group(1);
                  String sign = list.group(4);
                  if (sign.matches("[<>]=?")) {
                    lines.add(sorted(list.group(2), list.group(3) != null, sign));
                  }
                  return sign.equals("+") ? "sum(" + item + ")" : item;
                });
    shorter = shorter.replaceAll("(?<![\\w)])\\( ?(" + ITEM + ") ?\\)", "$1");
    if (!shorter.matches(ITEM)) lines.add(shorter);
    return lines;
  }

  private static String sorted(String name, boolean row, String sign) {
    return name
        + (row ? "_{i}" : "")
        + " is "
        + (sign.length() == 1 ? "strictly " : "")
        + (sign.startsWith("<") ? "increasing" : "decreasing");
  }

  /** With each length in bars. */
  private static List<String> lengths(String line) {
    Matcher length =
        Pattern.compile(
                "(?i:the )?lengths? of (?:the |each )?(?:strings? )?(.+?) (?:is|are|equals) (?:both"
                    + " |all |equal to )?(.+)")
            .matcher(line);
    if (!length.matches()) return List.of(line);
    String bound = length.group(2).replaceFirst("^at most ", "<= ");
    String claim =
        bound.startsWith("between")
            ? " is " + bound
            : bound.startsWith("<=") ? " " + bound : " == " + bound;
    return Stream.of(length.group(1).split(",? and |, "))
        .map(each -> "|" + each + "|" + claim)
        .toList();
  }

  /** Where the format has x_1 and x_2 with no dots, x_i stands for each of them. */
  private List<String> members(String line) {
    for (MatchResult item :
        Pattern.compile("([A-Za-z]+)_\\{([i-k](?:,?[i-k])?)}").matcher(line).results().toList()) {
      if (glossary.listed(item.group(1), 1).isPresent()
          || glossary.lone(item.group(1)).stream()
              .allMatch(each -> each.word().indices().isEmpty())) {
        continue;
      }
      return glossary.lone(item.group(1)).stream()
          .map(
              each ->
                  line.replace(
                      "_{" + item.group(2) + "}",
                      "_{" + String.join(",", each.word().indices()) + "}"))
          .toList();
    }
    return List.of(line);
  }

  /** In a formula, a list's bare name stands for its items. */
  private String indexed(String line) {
    if (line.matches(".*[A-Za-z]{2}.*")) return line;
    return Pattern.compile("(?<![\\w{,|\"])[A-Za-z](?![\\w|\"]| \\|)")
        .matcher(line)
        .replaceAll(
            name ->
                glossary.lone(name.group()).isEmpty()
                        && glossary
                            .listed(name.group(), 1)
                            .filter(each -> each.repeats().size() == 1)
                            .isPresent()
                    ? "$0_{i}"
                    : "$0");
  }

  private String named(String line) {
    String first =
        Pattern.compile("([A-Za-z]+)_\\{i}")
            .matcher(line)
            .results()
            .flatMap(item -> glossary.listed(item.group(1), 1).stream())
            .map(each -> each.repeats().get(0).first())
            .findFirst()
            .orElse("1");
    String counted =
        glossary.lone("i").isEmpty()
            ? line.replaceAll("(?<![\\w{,\"])i(?![\\w},\"])", "(i+" + first + ")")
            : line;
    // Bars around a string are its length, and around a number its size.
    return Pattern.compile("\\| ?([\\w\\[\\]]+) ?\\|")
        .matcher(glossary.named(counted))
        .replaceAll(bars -> names.isText(bars.group(1)) ? "$1.length" : "$0");
  }
}
