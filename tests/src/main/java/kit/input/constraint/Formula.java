package kit.input.constraint;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import kit.input.model.Axis;
import kit.input.model.Expr;
import kit.input.model.Expr.Constant;
import kit.input.model.Expr.Letter;
import kit.input.model.Expr.Operation;
import kit.input.model.Expr.Round;
import kit.input.model.Operator;
import kit.input.model.Rule;
import kit.input.model.Sorted;
import kit.input.model.Term;

/**
 * Reads arithmetic and chains of comparisons, such as 1 &lt;= k, m * n &lt;= 10^5. It takes all of
 * its tokens, or throws.
 */
public final class Formula {
  private static final int MAX_NESTING = 50;
  static final String SIGN = "[<>]=?|!?=";
  private static final Token END = new Token(Token.Kind.SIGN, "", false, null);
  private static final Map<String, Operator> OF_TWO =
      Map.of("min", Operator.MIN, "max", Operator.MAX, "div", Operator.QUOTIENT);

  private final List<Token> tokens;
  private final Names names;
  private final Algebra algebra;
  private final Map<Character, Axis> rounds;
  private int at;
  private int nesting;
  private int openBars;
  private int openSubscripts;

  private Formula(List<Token> tokens, Names names, Map<Character, Axis> rounds) {
    this.tokens = tokens;
    this.names = names;
    this.rounds = rounds;
    algebra = new Algebra(names.isLeetCode());
  }

  /** A number in a format, where each of these letters is the index of a repeat around it. */
  public static Expr number(String text, Names names, Map<Character, Axis> rounds) {
    return new Formula(Token.of(text, names.isLeetCode()), names, rounds).number();
  }

  static Expr number(List<Token> tokens, Names names) {
    return new Formula(tokens, names, Map.of()).number();
  }

  private Expr number() {
    List<Expr> read = whole();
    NotUnderstood.unless(read.size() == 1);
    return algebra.number(read.get(0));
  }

  /** All that it may stand for, since a name may stand for several terms. A list stays a list. */
  static List<Expr> alternatives(List<Token> tokens, Names names) {
    return new Formula(tokens, names, Map.of()).whole();
  }

  private List<Expr> whole() {
    List<Expr> read = level(0);
    NotUnderstood.unless(peek(0) == END);
    return read;
  }

  static List<Rule> chain(List<Token> tokens, Names names) {
    return new Formula(tokens, names, Map.of()).chain();
  }

  private List<Rule> chain() {
    List<Rule> rules = new ArrayList<>();
    Sequence before = ordered(rules);
    List<Expr> left = before == null ? list() : List.of();
    NotUnderstood.unless(before != null || peek(0) != END);
    while (peek(0) != END) {
      String sign = need(SIGN);
      Sequence after = ordered(rules);
      int start = at;
      List<Expr> right = after == null ? list() : List.of(bounded(after, after.first(), sign));
      // In 1 <= a <= n, 1 <= b the comma ends one chain and starts another.
      NotUnderstood.unless(
          after != null
              || Token.split(tokens.subList(start, at), ",").size() < 2
              || !startsAnother(sign, right));
      for (Expr one : before == null ? left : List.of(bounded(before, before.last(), sign))) {
        right.forEach(other -> algebra.relate(one, sign, other, rules));
        if (after != null && sign.equals("=")) {
          algebra.relate(one, after.sign().charAt(0) + "=", after.item(), rules);
        }
      }
      for (Expr other : before != null && sign.equals("=") ? right : List.<Expr>of()) {
        algebra.relate(before.item(), before.sign().charAt(0) + "=", other, rules);
      }
      left = right;
      before = after;
    }
    return rules;
  }

  private boolean startsAnother(String sign, List<Expr> right) {
    return peek(0).isAny(SIGN)
        && (right.stream().anyMatch(Constant.class::isInstance)
            || sign.matches("!?=")
            || peek(0).isAny("!?="));
  }

  /** Takes a list such as a_1 &lt; ... &lt; a_n, and adds its order. Null if none comes. */
  private Sequence ordered(List<Rule> rules) {
    Sequence sequence = peek(0).sequence();
    if (sequence == null || !sequence.isOrdered()) return null;
    at++;
    rules.add(
        new Sorted(
            List.of((Term) sequence.item()),
            sequence.sign().startsWith("<"),
            sequence.sign().length() == 1,
            false));
    return sequence;
  }

  /** What bounds an end from outside bounds each item. */
  private static Expr bounded(Sequence sequence, Expr end, String sign) {
    return sign.charAt(0) == sequence.sign().charAt(0) ? sequence.item() : end;
  }

  private Token peek(int ahead) {
    return at + ahead < tokens.size() ? tokens.get(at + ahead) : END;
  }

  private boolean take(String word) {
    boolean found = peek(0).is(word);
    if (found) at++;
    return found;
  }

  private String need(String words) {
    NotUnderstood.unless(peek(0).isAny(words));
    return tokens.get(at++).lower();
  }

  private List<Expr> list() {
    List<Expr> all = new ArrayList<>(level(0));
    while (take(",")) all.addAll(level(0));
    // In 2,5 the comma is a part of a number.
    NotUnderstood.unless(all.stream().filter(Constant.class::isInstance).count() < 2);
    return all;
  }

  private List<Expr> level(int level) {
    if (level == Operator.FUNCTION) return atom();
    if (level == 1 && take("-")) return negated(nested(1));
    List<Expr> left = level(level + 1);
    for (Operator operator; (operator = operator(level)) != null; ) {
      boolean negative = operator == Operator.POWER && take("-");
      List<Expr> right = operator == Operator.POWER ? nested(level) : level(level + 1);
      left = algebra.combine(left, operator, negative ? negated(right) : right);
    }
    return left;
  }

  private List<Expr> negated(List<Expr> values) {
    return algebra.combine(List.of(Expr.of(0)), Operator.MINUS, values);
  }

  private List<Expr> nested(int level) {
    if (++nesting > MAX_NESTING) {
      throw new TooLarge("brackets nested over the limit of " + MAX_NESTING + " deep");
    }
    List<Expr> inner = level(level);
    nesting--;
    return inner;
  }

  /** Two factors need no sign between them, as in 2n or n(n-1). */
  private Operator operator(int level) {
    for (Operator each : Operator.values()) {
      if (each.level == level && take(each.sign)) return each;
    }
    if (level == 1 && peek(0).is("mod") && !names.isKnown(peek(0).text()) && take("mod")) {
      return Operator.REMAINDER;
    }
    boolean factor =
        peek(0).kind() == Token.Kind.WORD || peek(0).is("(") || peek(0).is("|") && openBars == 0;
    return level == 1 && factor ? Operator.TIMES : null;
  }

  private List<Expr> atom() {
    if (take("(")) return closed(nested(0), "\\)");
    if (take("|")) {
      openBars++;
      List<Expr> inner = closed(nested(0), "\\|");
      openBars--;
      return inner.stream().map(algebra::barred).toList();
    }
    if (peek(0).is("Math") && peek(1).is(".")) at += 2;
    Token token = peek(0);
    at++;
    return switch (token.kind()) {
      case NUMBER -> List.of(Algebra.constant(new BigDecimal(token.text())));
      case QUOTED -> {
        NotUnderstood.unless(token.text().length() == 1);
        yield List.of(new Expr.Symbol(token.text().charAt(0)));
      }
      case SEQUENCE -> {
        NotUnderstood.unless(!token.sequence().isOrdered());
        yield List.of(
            token.sequence().sign().equals("+")
                ? Algebra.sum(token.sequence().item(), true)
                : token.sequence().item());
      }
      case WORD ->
          token.isAny("min|max|div|abs|floor|sum|subtotal|count|len") && take("(")
              ? closed(function(token.lower()), "\\)")
              : reference(token);
      default -> throw new NotUnderstood();
    };
  }

  private List<Expr> closed(List<Expr> inner, String closer) {
    need(closer);
    return inner;
  }

  private List<Expr> function(String name) {
    List<Expr> first = nested(0);
    if (OF_TWO.containsKey(name)) {
      do {
        need(",");
        first = algebra.combine(first, OF_TWO.get(name), nested(0));
      } while (peek(0).is(","));
      return first;
    }
    boolean further = name.equals("count") && peek(0).is(",") && peek(1).text().matches("\\d");
    int outward = further ? Integer.parseInt(peek(1).text()) : 1;
    if (further) at += 2;
    return first.stream()
        .map(
            each ->
                switch (name) {
                  case "abs" -> algebra.absolute(each);
                  case "floor" -> Algebra.floor(each);
                  case "count", "len" -> Algebra.count(each, outward);
                  default -> Algebra.sum(algebra.number(each), name.equals("subtotal"));
                })
        .toList();
  }

  /** A name with its subscripts, and perhaps .length or .val. */
  private List<Expr> reference(Token word) {
    // A copy from LeetCode flattens a subscript such as i+1.
    NotUnderstood.unless(
        !(word.text().matches(".+[ij]")
            && peek(0).isAny("[-+]")
            && peek(0).glued()
            && peek(1).text().equals("1")));
    String name = word.text();
    if (peek(0).is(".") && names.isKnown(name + "." + peek(1).text())) {
      name += "." + peek(1).text();
      at += 2;
    }
    List<Token> braced = braced();
    String whole = Term.subscripted(name, List.of(Token.joined(braced)));
    if (!braced.isEmpty() && names.isKnown(whole)) {
      at += braced.size() + 3;
      return names.resolve(whole, List.of());
    }
    List<Expr> subscripts = subscripts(braced);
    String ending = ending();
    if (ending.equals("val") && word.isAny("(tree|list)?node")) {
      return names.linked(List.of()).stream().<Expr>map(Term::innermost).toList();
    }
    List<Expr> meant =
        subscripts.isEmpty() && ending.isEmpty() ? bare(name) : names.resolve(name, subscripts);
    return ending.isEmpty() ? meant : meant.stream().map(each -> member(each, ending)).toList();
  }

  /** What the subscript that comes has in its braces, unless that has more braces. */
  private List<Token> braced() {
    if (!peek(0).is("_") || !peek(1).is("{")) return List.of();
    int end = 2;
    while (peek(end) != END && !peek(end).isAny("[{}]")) end++;
    return peek(end).is("}") ? tokens.subList(at + 2, at + end) : List.of();
  }

  private String ending() {
    if (!peek(0).is(".") || !peek(1).isAny("length|size|val")) return "";
    String ending = peek(1).lower();
    at += peek(2).is("(") && peek(3).is(")") ? 4 : 2;
    return ending;
  }

  private static Expr member(Expr owner, String ending) {
    if (!(owner instanceof Term term) || !term.isList() && !ending.equals("val")) {
      throw new NotUnderstood();
    }
    return ending.equals("val") ? term.innermost() : term.length();
  }

  private List<Expr> bare(String name) {
    char letter = name.charAt(0);
    boolean index =
        openSubscripts > 0
            && (!names.isKnown(name) || name.matches(names.isLeetCode() ? "[ijkrc]" : "[ij]"));
    if (name.length() == 1 && rounds.containsKey(letter) && (index || !names.isKnown(name))) {
      return List.of(new Round(rounds.get(letter)));
    }
    if (name.matches(index ? "[a-z]" : "[i-k]") && (index || !names.isKnown(name))) {
      return List.of(new Letter(letter, 0));
    }
    if (!names.isKnown(name) && name.matches("[A-Z]{2,3}|[hkmnw]{2}|[mn]2")) {
      return name.replaceFirst("(.)2", "$1$1")
          .chars()
          .mapToObj(c -> names.resolve(Character.toString(c), List.of()))
          .reduce((a, b) -> algebra.combine(a, Operator.TIMES, b))
          .orElseThrow();
    }
    return names.resolve(name, List.of());
  }

  private List<Expr> subscripts(List<Token> braced) {
    List<Expr> subscripts = new ArrayList<>();
    openSubscripts++;
    if (Token.joined(braced).matches("[i-k][i-k1-9]|[1-9][i-k]")) {
      Token.joined(braced)
          .chars()
          .forEach(
              c ->
                  subscripts.add(
                      Character.isDigit(c) ? Expr.of(c - '0') : new Letter((char) c, 0)));
      at += braced.size() + 3;
    } else if (take("_")) {
      boolean several = take("{");
      do {
        subscripts.add(subscript(several ? nested(0) : atom()));
      } while (several && take(","));
      if (several) need("}");
    }
    while (take("[")) subscripts.add(subscript(closed(nested(0), "]")));
    openSubscripts--;
    return subscripts;
  }

  private Expr subscript(List<Expr> read) {
    NotUnderstood.unless(read.size() == 1);
    if (read.get(0) instanceof Operation sum
        && sum.operator().level == 0
        && sum.left() instanceof Letter letter
        && sum.right() instanceof Constant step) {
      return new Letter(
          letter.name(), step.value().intValue() * (sum.operator() == Operator.PLUS ? 1 : -1));
    }
    return algebra.number(read.get(0));
  }
}
