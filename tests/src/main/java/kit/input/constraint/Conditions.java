package kit.input.constraint;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import kit.input.model.Expr;
import kit.input.model.Expr.Letter;
import kit.input.model.Layout;
import kit.input.model.Node.Repeat;
import kit.input.model.Range;
import kit.input.model.Relation;
import kit.input.model.Rule;
import kit.input.model.Term;
import kit.input.model.Variable;

/**
 * What holds only where something else does, such as "if t_i = 1 then ..." or "... (2 &lt;= i &lt;=
 * n)".
 */
final class Conditions {
  private static final String EACH = "(?:each |all |every |any )?(?:valid )?";

  private Conditions() {}

  static List<Phrase> all() {
    return List.of(
        new Phrase(
            "for "
                + EACH
                + "[i-k](?: and [i-k])?, ?(.+)|(.+?),? for "
                + EACH
                + "[i-k](?: and [i-k])?",
            (m, to) -> to.read(m.group(1) != null ? m.group(1) : m.group(2))),
        new Phrase(
            "(?:if|when|for) " + EACH + "(.+?)(?:,? then |, )(.+)",
            (m, to) -> given(m.group(1), m.group(2), to)),
        new Phrase(
            "(.+?)(?:,? (?:if|when|for) " + EACH + "(.+)| ?\\(([^()]*[<>=][^()]*)\\))",
            (m, to) -> given(m.group(2) != null ? m.group(2) : m.group(3), m.group(1), to)));
  }

  private static void given(String condition, String clause, Meaning to) {
    List<Relation> conditions = new ArrayList<>();
    for (String part : condition.split(" and |, ?(?=\\d+ ?<)")) {
      conditions.addAll(Formula.relations(part, to.names));
    }
    for (Rule rule : to.rulesOf(clause)) {
      if (rule instanceof Relation relation) {
        to.add(
            relation.onlyIf(
                Stream.concat(
                        relation.conditions().stream(),
                        conditions.stream().filter(each -> !isIdle(each, relation, to.layout)))
                    .toList()));
      } else {
        // No other rule takes a condition, but the range of an index says nothing.
        NotUnderstood.unless(
            conditions.stream()
                .allMatch(
                    each ->
                        each.sign() == Relation.Sign.AT_MOST || each.sign() == Relation.Sign.LESS));
        NotUnderstood.unless(
            conditions.stream()
                .allMatch(each -> each.left() instanceof Letter || each.right() instanceof Letter));
        to.add(rule);
      }
    }
  }

  /** Whether a condition only says how far an index goes, which the format says too. */
  private static boolean isIdle(Relation condition, Relation relation, Layout layout) {
    List<Letter> letters =
        condition
            .all()
            .filter(Letter.class::isInstance)
            .map(Letter.class::cast)
            .distinct()
            .toList();
    if (letters.size() != 1
        || !(condition.left() instanceof Letter || condition.right() instanceof Letter)
        || condition.terms().anyMatch(term -> term.subscripts().contains(letters.get(0)))) {
      return false;
    }
    // It is tried at both ends of the lists, with one made-up number for whatever counts items.
    Set<Variable> counts =
        layout
            .all(Repeat.class)
            .filter(repeat -> repeat.last() != null)
            .flatMap(repeat -> repeat.last().terms())
            .map(Term::variable)
            .collect(Collectors.toSet());
    Function<Expr, Range> sizes =
        leaf ->
            Range.of(
                leaf instanceof Term term
                        && term.variable().measured() == null
                        && !counts.contains(term.variable())
                    ? 500
                    : 1000);
    long least = Long.MIN_VALUE;
    long most = Long.MAX_VALUE;
    for (Term term : relation.terms().toList()) {
      for (int depth = 0; depth < term.subscripts().size(); depth++) {
        if (!(term.subscripts().get(depth) instanceof Letter own)
            || own.name() != letters.get(0).name()) {
          continue;
        }
        Repeat list = layout.repeat(term.variable().axes().get(depth));
        least = Math.max(least, list.axis().first() - own.shift());
        most =
            Math.min(
                most,
                (list.last() == null
                        ? list.axis().first() + 999
                        : list.last().range(sizes).most().longValue())
                    - own.shift());
      }
    }
    return least == Long.MIN_VALUE
        || condition.sign() != Relation.Sign.UNEQUAL
            && LongStream.of(least, most)
                .allMatch(
                    end ->
                        condition.isPossible(
                            leaf -> leaf instanceof Letter ? Range.of(end) : sizes.apply(leaf)));
  }

  /**
   * The rules of a whole line, without what only bounds an index. Throws if an index is left in the
   * air.
   */
  static List<Rule> checked(List<Rule> rules) {
    List<Rule> kept = new ArrayList<>();
    for (Rule rule : rules) {
      if (rule instanceof Relation relation) {
        List<Relation> whole =
            Stream.concat(Stream.of(relation), relation.conditions().stream()).toList();
        Set<Character> bound =
            letters(
                whole.stream()
                    .flatMap(Relation::terms)
                    .flatMap(term -> term.subscripts().stream()));
        boolean loose = !bound.containsAll(letters(whole.stream().flatMap(Relation::all)));
        boolean ofIndex = relation.left() instanceof Letter || relation.right() instanceof Letter;
        if (loose
            && ofIndex
            && bound.isEmpty()
            && relation
                .terms()
                .allMatch(term -> term.lastFree() < 0 || term.variable().measured() != null)) {
          continue;
        }
        // An item cannot differ from itself, so some condition has been left unsaid.
        boolean itself =
            relation.left() instanceof Term one
                && relation.right() instanceof Term other
                && one.isLike(other)
                && Stream.of(one, other)
                    .flatMap(Term::all)
                    .allMatch(part -> !(part instanceof Letter letter) || letter.shift() == 0);
        NotUnderstood.unless(
            !loose
                && (!itself
                    || !relation.conditions().isEmpty()
                    || relation.sign() == Relation.Sign.EQUAL));
      }
      kept.add(rule);
    }
    return kept;
  }

  private static Set<Character> letters(Stream<Expr> parts) {
    return parts
        .filter(Letter.class::isInstance)
        .map(part -> ((Letter) part).name())
        .collect(Collectors.toSet());
  }
}
