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

  Sentences(Names names) {
    this.names = names;
    learnBounds();
    learnLists();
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
        "(?:the )?(?:sum|total length) of (?:all )?(\\S+)(?: over all i)? (?:is at most|does not"
            + " exceed|doesn't exceed|will not exceed|is (?:smaller|less) than or equal(?: to)?|<=)"
            + " (.+)",
        m -> Formula.read("sum(" + m.group(1) + ") <= " + m.group(2), names, rules));
    on(
        "(.+?) (?:only |will only |will )?(?:consists?|contains?|(?:is|are) (?:composed|made"
            + " up))(?: only)?(?: of)? (.+)",
        m -> names.listed(m.group(1)).forEach(term -> options(names.innermost(term), m.group(2))));
    on(
        "(.+?)(?:" + BE + "| can be | ==? )(?:either |one of |in )?(.+)",
        m -> names.listed(m.group(1)).forEach(term -> options(term, m.group(2))));
    on(
        "'(.)' <= (.+) <= '(.)'",
        m ->
            names
                .listed(m.group(2))
                .forEach(term -> options(term, "'" + m.group(1) + "' to '" + m.group(3) + "'")));
    on(
        "(.+?)" + BE + "(?:an? integers? )?(" + SPAN + ")",
        m -> names.listed(m.group(1)).forEach(term -> bound(term, m.group(2))));
    on(
        "(.+?)" + BE + "(?:an? )?(even|odd)(?: number| integer)?",
        m ->
            Formula.read(
                "(" + m.group(1) + ") % 2 == " + (m.group(2).equals("odd") ? 1 : 0), names, rules));
    on(
        "(.+?) is (?:divisible by|a multiple of) (.+)",
        m -> Formula.read("(" + m.group(1) + ") % (" + m.group(2) + ") == 0", names, rules));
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
        "there (?:are|is) no (?:repeated|duplicated?|multiple|parallel) (\\w+)|there is at most one"
            + " (\\w+) between (?:any|each|every) .*",
        m -> lists().edges(m.group(1) != null ? m.group(1) : m.group(2) + "s", true));
    on(
        "there are no self[- ](?:loops|edges)(?: or (repeated|duplicate|multiple) edges)?(?: in the"
            + " graph)?",
        m -> {
          Term row = lists().edges("edges", m.group(1) != null).item(Term.EACH);
          rules.relate(row.item(0), "!=", row.item(1));
        });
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
        "(\\w+) is a permutation of (?:all )?(?:the )?(?:integers |numbers )?(?:from |in the range"
            + " |in )?\\[?(.+?)(?:,.*, | ?\\.\\.\\.? ?| to |, ?)([^,]+?)]?",
        m -> lists().permutation(m));
    on(
        "(\\w+) is (?:a permutation|an anagram) of (\\w+)",
        m -> lists().shuffle(names.terms(m.group(1)).get(0), names.terms(m.group(2)).get(0)));
    on(
        "(.+?) (?:represents?|forms?) (?:a )?valid trees?",
        m ->
            names.listed(m.group(1).replaceFirst("(?i)^the (given )?", "")).forEach(lists()::tree));
    on(
        "(.+?) (?:will )?exists? in the (?:tree|BST)",
        m ->
            Names.require(
                names.listed(m.group(1)).stream().allMatch(term -> names.kind(term) == Kind.NODE)));
  }

  private void on(String regex, Consumer<Matcher> action) {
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
                "(?i)^(it is guaranteed that|it's guaranteed that|the (input|test ?cases?) (is|are)"
                    + " generated (such|so) that) ",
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
      Names.require(
          !names.isList(term) && items.stream().allMatch(item -> item.matches("-?\\d{1,18}")));
      List<Long> values =
          items.stream().map(Long::valueOf).sorted(Comparator.comparing(Math::abs)).toList();
      rules.options.add(new Rules.Options(term, List.copyOf(values)));
      rules.relate(term, ">=", new Expr.Constant(Collections.min(values)));
      rules.relate(term, "<=", new Expr.Constant(Collections.max(values)));
    }
  }

  private Lists lists() {
    return new Lists(names, rules);
  }
}
