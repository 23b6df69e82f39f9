package kit.input.constraint;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import kit.base.Patterns;
import kit.input.model.Axis;
import kit.input.model.Expr;
import kit.input.model.Expr.Constant;
import kit.input.model.Layout;
import kit.input.model.Matches;
import kit.input.model.Options;
import kit.input.model.Range;
import kit.input.model.Relation;
import kit.input.model.Rule;
import kit.input.model.Structure;
import kit.input.model.Term;
import kit.input.model.Variable;

/** The rules of one line, as they are gathered. A clause adds all of its own, or none. */
final class Meaning {
  private static final String SPAN =
      "(?:in |within )?(?:the )?(?:inclusive )?(?:range|between) (?:of |from )?(?:\\[(.+),"
          + " ?(.+)]|(.+) (?:and|to) (.+?))";

  /** Where two clauses may meet. The comma of 1 &lt;= a, b &lt;= n is no such place. */
  private static final Pattern JOINT =
      Pattern.compile(
          ",? and |[.;] |, (?![^,]*[<>=])|(?<=[<>=] ?[\\d^*()]{1,20}|!= ?[^,]{1,20}), ?|,"
              + " ?(?=-?\\d[^,<>=]*[<>]|[^,<>=]+=)");

  private static final int MAX_JOINTS = 8;

  final Names names;
  final Layout layout;
  final String prose;

  /** The relations of all other lines. Null until those have been read. */
  final List<Relation> others;

  private final List<Rule> rules = new ArrayList<>();
  private final Set<String> failed = new HashSet<>();
  private String advice;

  Meaning(Names names, Layout layout, String prose, List<Relation> others) {
    this.names = names;
    this.layout = layout;
    this.prose = prose;
    this.others = others;
  }

  /** The rules of a clause, which are not added. */
  List<Rule> rulesOf(String clause) {
    int before = rules.size();
    read(clause);
    List<Rule> own = List.copyOf(rules.subList(before, rules.size()));
    rules.subList(before, rules.size()).clear();
    return own;
  }

  /** Adds the rules of a clause. Two that are joined, as by "and", both count. */
  void read(String whole) {
    String clause =
        whole
            .strip()
            .replaceFirst(
                "(?i)^(note( that)?:?|additional constraints?( on the input)?:|it(?: is|'s)"
                    + " guaranteed that|you (may|can) assume( that)?|the (input|tests?|test"
                    + " ?cases?) (is|are) generated (such|so) that) ",
                "");
    if (failed.contains(clause)) throw new NotUnderstood(advice);
    for (Phrase phrase : Phrase.ALL) {
      Matcher match = Patterns.of("(?i)" + phrase.regex()).matcher(clause);
      if (match.matches() && succeeds(() -> phrase.action().accept(match, this))) return;
    }
    for (MatchResult joint : JOINT.matcher(clause).results().limit(MAX_JOINTS).toList()) {
      if (succeeds(
          () ->
              List.of(clause.substring(0, joint.start()), clause.substring(joint.end()))
                  .forEach(this::read))) {
        return;
      }
    }
    failed.add(clause);
    throw new NotUnderstood(advice);
  }

  private boolean succeeds(Runnable reading) {
    int before = rules.size();
    try {
      reading.run();
      return true;
    } catch (NotUnderstood e) {
      rules.subList(before, rules.size()).clear();
      if (e.getMessage() != null) advice = e.getMessage();
      return false;
    }
  }

  void add(Rule rule) {
    if (rule instanceof Structure structure) {
      structure.columns().forEach(column -> requireColumn(column, structure.list()));
    }
    rules.add(rule instanceof Options options && !options.isPlain() ? asRelation(options) : rule);
  }

  private static Rule asRelation(Options options) {
    NotUnderstood.unless(options.values().size() == 1);
    BigDecimal value = options.values().get(0);
    return Relation.of(
        options.term(),
        "=",
        options.term().is(Variable.Type.CHARACTER)
            ? new Expr.Symbol((char) value.intValue())
            : new Constant(Range.of(value)));
  }

  private static void requireColumn(Term column, Term list) {
    int depth = list.subscripts().size();
    NotUnderstood.unless(
        column.lastFree() == depth
            && column.variable().axes().get(depth) == list.axis()
            && IntStream.range(0, depth).allMatch(column::isFree)
            && column.subscripts().stream().skip(depth + 1L).allMatch(Constant.class::isInstance));
  }

  void formula(String text) {
    Formula.relations(text, names).forEach(this::add);
  }

  void relate(Expr left, String sign, Expr right) {
    add(Relation.of(left, sign, right));
  }

  Expr number(String text) {
    return Formula.number(text, names, Map.of());
  }

  /** Does a job on each of several names, as in "s, t and words[i]". */
  void each(String subjects, Consumer<Term> job) {
    names.listed(subjects).forEach(job);
  }

  /** The words are such as "between 1 and n", "at most 5" or "n". */
  void bound(Term term, String words) {
    NotUnderstood.unless(term.variable().type() != Variable.Type.CHARACTER);
    Matcher span = Patterns.of(SPAN).matcher(words);
    Matcher most =
        Patterns.of(
                "(?:(at most|less than or equal to|not more than)|(at least)|exactly|equal to)"
                    + " (.+)")
            .matcher(words);
    if (span.matches()) {
      int first = span.group(1) != null ? 1 : 3;
      relate(number(span.group(first)), "<=", term.innermost());
      relate(term.innermost(), "<=", number(span.group(first + 1)));
    } else if (most.matches()) {
      relate(
          term.innermost(),
          most.group(1) != null ? "<=" : most.group(2) != null ? ">=" : "=",
          number(most.group(3)));
    } else if (term.variable().measured() != null
        && term.lastFree() < 0
        && words.matches("[A-Za-z]{1,2}")
        && !names.isKnown(words)) {
      names.alias(words, term);
    } else {
      relate(term.innermost(), "=", number(words));
    }
  }

  /** The words list what a number, a character or a string may be. */
  void options(Term term, String written) {
    String words =
        written.replaceAll(" or " + Pattern.quote(term.variable().name()) + "\\S* ?==? ?", " or ");
    List<String> items =
        List.of(
            words
                .replaceFirst(
                    "^(?:only )?(?:the )?(?:integers |values )?[\\[{]?(.*?)[\\]}]?(?: only)?$",
                    "$1")
                .split(",? (?:or|and) |, ?"));
    if (term.is(Variable.Type.CHARACTER)) {
      String characters = Alphabet.read(words);
      NotUnderstood.unless(
          !characters.contains(" ")
              || names.isLeetCode()
              || term.variable().axes().stream()
                  .anyMatch(axis -> axis.style() == Axis.Style.PHRASE));
      add(Options.ofCharacters(term, characters));
    } else if (term.isText()) {
      NotUnderstood.unless(
          items.stream().allMatch(item -> item.matches("\"[ !#-~]*\"|'[ -&(-~]*'")));
      add(
          new Matches(
              term,
              items.stream()
                  .map(
                      item ->
                          item.substring(1, item.length() - 1)
                              .replaceAll("[^\\w ]", "\\\\$0")
                              .replaceFirst("^$", "()"))
                  .collect(joining("|"))));
    } else if (term.is(Variable.Type.BOOLEAN)) {
      NotUnderstood.unless(Set.copyOf(items).equals(Set.of("true", "false")));
    } else {
      List<String> numbers = items.stream().map(item -> item.replace("\"", "")).toList();
      NotUnderstood.unless(
          !term.isList()
              && term.variable().decimals() == 0
              && numbers.stream().allMatch(item -> item.matches("-?\\d{1,18}")));
      add(
          new Options(
              term,
              numbers.stream()
                  .map(BigDecimal::new)
                  .distinct()
                  .sorted()
                  .sorted(Comparator.comparing(BigDecimal::abs))
                  .toList()));
    }
  }
}
