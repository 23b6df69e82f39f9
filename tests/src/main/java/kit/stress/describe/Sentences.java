package kit.stress.describe;

import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kit.leetcode.convention.Signature.Kind;
import kit.stress.describe.Expr.Term;

/** Reads the constraints that are written in words. Each pattern adds to the rules, or throws. */
final class Sentences {
  private static final String UNIQUE = "(?:pairwise |all )?(?:unique|distinct|different)";
  static final String THINGS =
      "(?:values?|integers?|elements?|numbers?|strings?|words?|characters?|letters?|pairs?|points?|rows?|digits?|tuples?|items?)";
  private static final String BE = " (?:is|are|will be|is guaranteed to be|are guaranteed to be) ";
  private static final String SPAN =
      "(?:in |within )?(?:the )?(?:inclusive )?(?:range|between) (?:of |from )?(?:\\[(.+),"
          + " ?(.+)]|(.+) (?:and|to) (.+?))(?:,? \\(?inclusive\\)?)?";

  private final Names names;

  private final Map<Pattern, Consumer<Matcher>> patterns = new LinkedHashMap<>();
  private Rules rules;

  Sentences(Names names, String prose) {
    this.names = names;

    learnBounds();
    learnLists();
    Graphs.learn(this, () -> new Graphs(names, rules));
    Promises.learn(this, () -> new Promises(names, rules, prose));
  }

  private void learnBounds() {
    on(
        "(?:the )?(?:total )?number of (?:the )?nodes(?: (?:in|of) (.+?))?" + BE + "(.+)",
        m -> names.structures(m.group(1)).forEach(each -> bound(each.size(), m.group(2))));
    on(
        "(?:the )?(?:depth|height) of the .*tree (?:is less than or equal to|will not exceed|does"
            + " not exceed|is at most) (.+)",
        m -> names.structures(null).forEach(each -> bound(each.size(), "at most " + m.group(1))));
    on(
        "at most (.+?) (?:total )?calls .*(?:will be|are|be) made.*",
        m -> bound(Term.of(Names.CALLS), "at most " + m.group(1)));
    on(
        "(?:the )?(?:sum|total) of (?:all )?(?:(?:the )?values (?:of )?)?(.+?)(?:"
            + " (?:over|across|in|for) [\\w ]+?)? (?:is at most|(?:do(?:es)? not|doesn't|will"
            + " not|won't) exceed|is no(?:t)? (?:more|greater) than|is (?:smaller|less) than or"
            + " equal(?: to)?|<=) (.+)",
        m -> Formula.read("sum(" + m.group(1) + ") <= " + m.group(2), names, rules));
    on(
        "(?:the )?total length of (?:all )?(?:the strings )?(\\S+?)(?:\\.length)? (?:is at"
            + " most|does not exceed|<=) (.+)",
        m -> Formula.read("sum(" + m.group(1) + ".length) <= " + m.group(2), names, rules));
    on(
        "(.+?)" + BE + "(?:all |both )?(?:an? )?(non-?negative |positive )?integers?",
        m -> {
          boolean all =
              m.group(1)
                  .matches(
                      "(?i)(all|every|each|the) (the )?(given |input"
                          + " )?(values?|numbers?|inputs?|coordinates)( given)?( (in|of) (the"
                          + " )?input)?");
          Names.require(!all || m.group(2) == null);
          for (Term term : all ? List.<Term>of() : names.listed(m.group(1))) {
            Names.require(names.kind(names.innermost(term)).isWhole());
            if (m.group(2) != null) {
              rules.relate(
                  names.innermost(term),
                  ">=",
                  new Expr.Constant(m.group(2).startsWith("p") ? 1 : 0));
            }
          }
        });
    on(
        "(.+?)" + BE + "(?:an? )?(?:real|decimal)(?: numbers?)?",
        m ->
            names
                .listed(m.group(1))
                .forEach(term -> Names.require(names.kind(term) == Kind.DOUBLE)));
    on(
        "(.+?) (?:only |will only |will )?(?:consists?|contains?|(?:is|are) (?:composed|made"
            + " up))(?: only)?(?: of)? (.+)",
        m -> names.listed(m.group(1)).forEach(term -> options(names.innermost(term), m.group(2))));
    on(
        "(.+?)(?:" + BE + "| can be | ==? )(?:equal to )?(?:either |one of |in )?(.+)",
        m -> names.listed(m.group(1)).forEach(term -> options(term, m.group(2))));
    on(
        "'(.)' <= (.+) <= '(.)'",
        m ->
            names
                .listed(m.group(2))
                .forEach(term -> options(term, "'" + m.group(1) + "' to '" + m.group(3) + "'")));
    on(
        "(.+?)" + BE + "(?:all )?(?:(?:an? )?integers? )?(" + SPAN + ")",
        m -> names.listed(m.group(1)).forEach(term -> bound(term, m.group(2))));
    on(
        "(.+?)" + BE + "(?:an? )?(even|odd)(?: numbers?| integers?)?",
        m -> remainder(m.group(1), "2", m.group(2).equals("odd") ? 1 : 0));
    on(
        "(.+?)" + BE + "(?:all )?(?:divisible by|a multiple of|multiples of) (.+)",
        m -> remainder(m.group(1), m.group(2), 0));
  }

  private void learnLists() {
    on(
        "(?:(?:all|each|every) )?(?:of )?(?:the )?(?:given )?(?:"
            + THINGS
            + " )?(?:(?:of|in) )?(.+?)"
            + BE
            + UNIQUE,
        m -> lists().distinct(m.group(1), m.group().matches("(?i).*" + THINGS + " (of|in) .*")));
    on(
        "(.+?) (?:consists? of|contains?) (?:only )?"
            + UNIQUE
            + " "
            + THINGS
            + "|(.+?) (?:contains no|does not contain(?: any)?) duplicates?(?: \\w+)?",
        m -> lists().distinct(m.group(1) != null ? m.group(1) : m.group(2), true));
    on(
        "(?:each node|all nodes)(?: in the tree)? (?:has|have|will have) (?:a )?unique values?",
        m -> lists().distinct("the tree", true));
    on(
        "(.+?)"
            + BE
            + "(?:an? )?(?:sorted )?(?:by (\\w+) )?(?:in )?(?:an? )?(strictly"
            + " )?(ascending|increasing|non-? ?decreasing|descending|decreasing|non-?"
            + " ?increasing|sorted)(?: order| array)?",
        m -> lists().sorted(m));
    on(
        "(.+?)" + BE + "an? (?:valid )?(?:binary search tree|BST)s?",
        m -> names.structures(m.group(1)).forEach(lists()::searchTree));
    on(
        "(.+?) (?:is a permutation|are permutations) of (?:all )?(?:the )?(?:integers |numbers |set"
            + " )?(?:from |in the range |in )?\\[?(.+?)(?:,.*, ?| ?\\.\\.\\.? ?| to | through |,"
            + " ?)([^,]+?)]?",
        m ->
            names
                .listed(m.group(1))
                .forEach(
                    term ->
                        lists()
                            .permutation(
                                term,
                                Formula.expression(m.group(2), names),
                                Formula.expression(m.group(3), names))));
    on(
        "(\\w+) is (?:a permutation|an anagram) of (\\w+)",
        m -> lists().shuffle(names.terms(m.group(1)).get(0), names.terms(m.group(2)).get(0)));
    on(
        "(.+?) (?:will )?exists? in the (?:tree|BST)",
        m ->
            Names.require(
                names.listed(m.group(1)).stream().allMatch(term -> names.kind(term) == Kind.NODE)));
  }

  void on(String regex, Consumer<Matcher> action) {
    patterns.put(Pattern.compile(regex, Pattern.CASE_INSENSITIVE), action);
  }

  /**
   * The rules of a line, or nothing if it is not understood. Two that are joined by "and" both
   * count.
   */
  Optional<Rules> read(String whole) {
    String line =
        whole
            .replaceFirst(
                "(?i)^(it is guaranteed that|it's guaranteed that|you (may|can) assume( that)?|the"
                    + " (input|tests?|test ?cases?) (is|are) generated (such|so) that) ",
                "")
            .replaceFirst(
                "(?i),? for (all|each|every) (valid )?(i|0 <= i (< \\S+|<= \\S+ - 1))$", "");
    Optional<Rules> read = attempt(() -> Formula.read(line, names, rules));
    for (Map.Entry<Pattern, Consumer<Matcher>> pattern : patterns.entrySet()) {
      Matcher matcher = pattern.getKey().matcher(line);
      if (read.isEmpty() && matcher.matches()) {
        read = attempt(() -> pattern.getValue().accept(matcher));
      }
    }
    for (MatchResult joint :
        Pattern.compile(",? and |[.,;] ").matcher(line).results().limit(4).toList()) {
      Optional<Rules> first =
          read.isPresent() ? Optional.empty() : read(line.substring(0, joint.start()));
      Optional<Rules> second = first.flatMap(unused -> read(line.substring(joint.end())));
      second.ifPresent(more -> more.addAll(first.get()));
      read = read.or(() -> second);
    }
    return read;
  }

  private Optional<Rules> attempt(Runnable reading) {
    rules = new Rules();
    try {
      reading.run();
      return Optional.of(rules);
    } catch (Names.Unknown e) {
      return Optional.empty();
    }
  }

  private void bound(Term term, String words) {
    Matcher span = Pattern.compile(SPAN).matcher(words);
    Names.require(!names.isList(term) && names.kind(term) != Kind.CHAR);
    if (span.matches()) {
      int first = span.group(1) != null ? 1 : 3;
      rules.relate(term, ">=", Formula.expression(span.group(first), names));
      rules.relate(term, "<=", Formula.expression(span.group(first + 1), names));
    } else {
      String most = words.replaceFirst("^(at most|less than or equal to) ", "");
      if (words.matches("[a-z]{1,2}")) names.addSymbol(words);
      rules.relate(term, most.equals(words) ? "==" : "<=", Formula.expression(most, names));
    }
  }

  private void options(Term term, String words) {
    Kind kind = names.kind(term);
    List<String> items =
        List.of(
            words
                .replaceFirst(
                    "^(?:only )?(?:the )?(?:integers |values )?[\\[{]?(.*?)[\\]}]?(?: only)?$",
                    "$1")
                .split(",? (?:or|and) (?:" + Pattern.quote(term.name()) + "\\S* == )?|, ?"));
    if (kind == Kind.CHAR) {
      rules.options.add(new Rules.Options(term, Alphabet.read(words)));
    } else if (kind == Kind.TEXT && items.stream().allMatch(item -> item.matches("\"[^\"]*\""))) {
      rules.options.add(
          new Rules.Options(
              term,
              items.stream().<Object>map(item -> item.substring(1, item.length() - 1)).toList()));
    } else if (kind == Kind.BOOLEAN) {
      Names.require(Set.copyOf(items).equals(Set.of("true", "false")));
    } else {
      List<String> numbers = items.stream().map(item -> item.replace("\"", "")).toList();
      Names.require(
          !names.isList(term) && numbers.stream().allMatch(item -> item.matches("-?\\d{1,18}")));
      List<Long> values =
          numbers.stream().map(Long::valueOf).sorted(Comparator.comparing(Math::abs)).toList();
      rules.options.add(new Rules.Options(term, List.copyOf(values)));
      rules.relate(term, ">=", new Expr.Constant(Collections.min(values)));
      rules.relate(term, "<=", new Expr.Constant(Collections.max(values)));
    }
  }

  private void remainder(String subjects, String divisor, int left) {
    for (String subject : subjects.split(",? and |, ")) {
      Formula.read("(" + subject + ") % (" + divisor + ") == " + left, names, rules);
    }
  }

  private Lists lists() {
    return new Lists(names, rules);
  }
}
