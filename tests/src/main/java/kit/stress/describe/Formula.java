package kit.stress.describe;

import java.math.BigDecimal;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import kit.leetcode.convention.Signature.Kind;
import kit.stress.describe.Expr.Constant;
import kit.stress.describe.Expr.Operation;
import kit.stress.describe.Expr.Term;

/**
 * Reads a chain of relations, such as 1 &lt;= k, m * n &lt;= 10^5. A name may stand for several
 * terms.
 */
public final class Formula {
  private static final Pattern TOKEN =
      Pattern.compile(
          "\\G\\s*(\\d{1,3}(?:,\\d{3})+(?!\\d)|\\d+(?:\\.\\d+)?e\\d{1,2}|\\d+(?:\\.0+)?(?![\\w.])|[A-Za-z_]\\w*(?:\\[\\w+])*(?:\\.\\w+(?:\\(\\))?)?|[<>=!]=|[-+*/%^(),<>=|])");
  private static final List<String> LEVELS = List.of("+-", "*/%", "^");

  private final Deque<String> tokens = new ArrayDeque<>();
  private final Names names;

  private Formula(String text, Names names) {
    this.names = names;
    Matcher token = TOKEN.matcher(text);
    int end = 0;
    for (; token.find(); end = token.end()) tokens.add(token.group(1));
    if (!text.substring(end).isBlank()) throw new Names.Unknown();
  }

  public static Expr expression(String text, Names names) {
    Formula formula = new Formula(text, names);
    List<Expr> read = formula.level(0);
    if (!formula.tokens.isEmpty() || read.size() > 1) throw new Names.Unknown();
    return read.get(0);
  }

  static void read(String text, Names names, Rules rules) {
    Formula formula = new Formula(text, names);
    // Two indices of one list speak of every pair of its items, which no term can.
    if (Pattern.compile("\\b(\\w+)\\[i][^,]*[<>=][^,]*\\b\\1\\[j]").matcher(text).find()) {
      throw new Names.Unknown();
    }
    // A subscript such as i+1 is flattened too, and a sum can be bounded but not fixed.
    Names.require(
        !text.matches(".*\\w[ij][-+]1.*")
            && !(text.contains("sum(") && text.matches(".*(%|[^<>]=).*")));
    List<Expr> left = formula.list();
    do {
      String operator = formula.take();
      if (!operator.matches("[<>=]=?|!=")) throw new Names.Unknown();
      List<Expr> right = formula.list();
      for (Expr one : left) right.forEach(other -> formula.relate(one, operator, other, rules));
      left = right;
    } while (!formula.tokens.isEmpty());
  }

  /** Between fractions, less does not mean less by 1. */
  private void relate(Expr left, String operator, Expr right, Rules rules) {
    boolean fractions =
        Stream.concat(left.terms(), right.terms())
            .anyMatch(term -> names.kind(term) == Kind.DOUBLE);
    boolean strict = fractions && operator.matches("[<>]");
    rules.relate(left, strict ? operator + "=" : operator, right);
    if (strict) rules.relate(left, "!=", right);
  }

  private String take() {
    if (tokens.isEmpty()) throw new Names.Unknown();
    return tokens.remove();
  }

  private boolean skip(String token) {
    return token.equals(tokens.peek()) && tokens.remove() != null;
  }

  private List<Expr> list() {
    List<Expr> all = new ArrayList<>(level(0));
    while (skip(",")) all.addAll(level(0));
    return all;
  }

  private List<Expr> level(int level) {
    if (level == LEVELS.size()) return atom();
    if (level == 1 && skip("-")) return combine('-', List.of(new Constant(0)), level(1));
    List<Expr> left = level(level + 1);
    while (!tokens.isEmpty()
        && tokens.peek().length() == 1
        && LEVELS.get(level).contains(tokens.peek())) {
      left = combine(take().charAt(0), left, level(level + 1));
    }
    return left;
  }

  /** Two constants become one. */
  private static List<Expr> combine(char operator, List<Expr> left, List<Expr> right) {
    return left.stream()
        .flatMap(one -> right.stream().<Expr>map(other -> new Operation(operator, one, other)))
        .map(
            expr ->
                expr.terms().findAny().isEmpty() ? new Constant(expr.range(null).least()) : expr)
        .toList();
  }

  private List<Expr> atom() {
    String token = take();
    if (token.equals("(")) return closed(level(0), ")");
    if (token.equals("|")) return absolute(closed(level(0), "|"));
    if (Character.isDigit(token.charAt(0))) {
      return List.of(
          new Constant(
              new BigDecimal(token.replace(",", ""))
                  .min(BigDecimal.valueOf(Range.HUGE))
                  .longValue()));
    }
    if (skip("(")) return function(token.replace("Math.", ""));
    if (token.equals("i") && !names.isKnown(token)) return List.of(Term.INDEX);
    if (token.matches("[mn]2") && !names.isKnown(token)) {
      List<Expr> side = List.copyOf(names.terms(token.substring(0, 1)));
      return combine('*', side, side);
    }
    List<Expr> terms = new ArrayList<>();
    for (Term term : names.terms(token)) {
      // Rows are as long as the first, and a row's bounds are those of its items.
      boolean row = names.kind(term) == Kind.LIST && !term.path().isEmpty();
      Term number = row ? names.innermost(term) : term;
      if (!List.of(Kind.INT, Kind.LONG, Kind.DOUBLE, Kind.NODE).contains(names.kind(number))) {
        throw new Names.Unknown();
      }
      terms.add(number);
    }
    return terms;
  }

  private List<Expr> function(String name) {
    List<Expr> first = level(0);
    if (name.matches("min|max") && skip(",")) {
      return closed(combine(name.equals("min") ? 'm' : 'M', first, level(0)), ")");
    }
    closed(first, ")");
    if (name.equals("abs")) return absolute(first);
    if (name.equals("floor")) return first;
    Names.require(name.equals("sum") && first.size() == 1);
    // Bounds that hold for each item times their number hold for the sum.
    List<Expr> sum = first;
    Optional<Term> item = first.get(0).terms().filter(term -> !term.path().isEmpty()).findFirst();
    for (int depth = 0; item.isPresent() && depth < item.get().path().size(); depth++) {
      List<Integer> path = item.get().path();
      if (path.get(depth) != Term.EACH) continue;
      sum = combine('S', sum, List.of(new Term(item.get().name(), path.subList(0, depth), true)));
    }
    if (names.isKnown(Names.CALLS)) sum = combine('S', sum, List.of(Term.of(Names.CALLS)));
    Names.require(sum != first);
    return sum;
  }

  private static List<Expr> absolute(List<Expr> values) {
    return values.stream()
        .<Expr>map(value -> new Operation('M', value, new Operation('-', new Constant(0), value)))
        .toList();
  }

  private List<Expr> closed(List<Expr> inner, String closer) {
    if (!skip(closer)) throw new Names.Unknown();
    return inner;
  }
}
