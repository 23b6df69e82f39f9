package kit.input.constraint;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kit.base.Patterns;
import kit.input.model.Axis;
import kit.input.model.Expr;
import kit.input.model.Expr.Constant;
import kit.input.model.Expr.Letter;
import kit.input.model.Expr.Operation;
import kit.input.model.Expr.Round;
import kit.input.model.Operator;
import kit.input.model.Relation;
import kit.input.model.Term;

/** Reads arithmetic and chains of comparisons, such as 1 &lt;= k, m * n &lt;= 10^5. */
public final class Formula {
  private static final int MAX_NESTING = 50;
  private static final String NUMBER =
      "\\d{1,3}(?:,\\d{3})+(?!\\d)|\\d+(?:\\.\\d+)?(?:[eE]-?\\d{1,9}(?!\\d))?";
  private static final String SIGN = "[<>=]=?|!=";

  private final String text;
  private final Names names;
  private final Algebra algebra;
  private final Map<Character, Axis> rounds;
  private int at;
  private int nesting;
  private int commas;
  private int openBars;
  private int openSubscripts;

  private Formula(String text, Names names, Map<Character, Axis> rounds) {
    this.text = text;
    this.names = names;
    algebra = new Algebra(names.isLeetCode());
    this.rounds = rounds;
  }

  /** A number in a format, where each of these letters is the index of a repeat around it. */
  public static Expr number(String text, Names names, Map<Character, Axis> rounds) {
    Formula formula = new Formula(text, names, rounds);
    List<Expr> read = formula.whole();
    NotUnderstood.unless(read.size() == 1);
    return formula.algebra.number(read.get(0));
  }

  /** All that it may stand for, since a name may stand for several terms. A list stays a list. */
  static List<Expr> alternatives(String text, Names names) {
    return new Formula(text, names, Map.of()).whole();
  }

  private List<Expr> whole() {
    List<Expr> read = level(0);
    NotUnderstood.unless(take("$") != null);
    return read;
  }

  static List<Relation> relations(String text, Names names) {
    Formula formula = new Formula(text, names, Map.of());
    // A copy from LeetCode flattens a subscript such as i+1.
    NotUnderstood.unless(!text.matches(".*[A-Za-z][ij][-+]1.*"));
    List<Relation> relations = new ArrayList<>();
    List<Expr> left = formula.list();
    do {
      String sign = formula.need(SIGN);
      int commas = formula.commas;
      List<Expr> right = formula.list();
      // In 1 <= a <= n, 1 <= b the comma ends one chain and starts another.
      boolean twoChains =
          formula.commas > commas
              && formula.take("(?=[<>=!])") != null
              && (right.stream().anyMatch(Constant.class::isInstance)
                  || sign.matches("[!=]=?")
                  || formula.take("(?=[!=])") != null);
      NotUnderstood.unless(!twoChains);
      for (Expr one : left) {
        right.forEach(other -> formula.algebra.relate(one, sign, other, relations));
      }
      left = right;
    } while (formula.take("$") == null);
    return relations;
  }

  /** The next token if it matches, or null. */
  private String take(String regex) {
    while (at < text.length() && text.charAt(at) == ' ') at++;
    return takeHere(regex);
  }

  private String takeHere(String regex) {
    Matcher token =
        Patterns.of(regex).matcher(text).region(at, text.length()).useTransparentBounds(true);
    if (!token.lookingAt()) return null;
    at = token.end();
    return token.group();
  }

  private String need(String regex) {
    String token = take(regex);
    NotUnderstood.unless(token != null);
    return token;
  }

  private List<Expr> list() {
    List<Expr> all = new ArrayList<>(level(0));
    for (; take(",") != null; commas++) all.addAll(level(0));
    return all;
  }

  private List<Expr> level(int level) {
    if (level == Operator.FUNCTION) return atom();
    if (level == 1 && take("-") != null) {
      return algebra.combine(List.of(Expr.of(0)), Operator.MINUS, nested(1));
    }
    List<Expr> left = level(level + 1);
    for (Operator operator; (operator = operator(level)) != null; ) {
      boolean negative = operator == Operator.POWER && take("-") != null;
      List<Expr> right = operator == Operator.POWER ? nested(level) : level(level + 1);
      left =
          algebra.combine(
              left,
              operator,
              negative ? algebra.combine(List.of(Expr.of(0)), Operator.MINUS, right) : right);
    }
    return left;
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
      if (each.level == level && take(Pattern.quote(each.sign)) != null) return each;
    }
    return level == 1 && take(openBars > 0 ? "(?=[A-Za-z(])" : "(?=[A-Za-z(|])") != null
        ? Operator.TIMES
        : null;
  }

  private List<Expr> atom() {
    if (take("\\(") != null) return closed(nested(0), "\\)");
    if (take("\\|") != null) {
      openBars++;
      List<Expr> inner = closed(nested(0), "\\|");
      openBars--;
      return inner.stream()
          .map(
              each ->
                  each instanceof Term term
                          && (term.isText() || term.isList() && term.equals(term.variable().term()))
                      ? term.length()
                      : algebra.absolute(each))
          .toList();
    }
    String token = take("['\"].['\"]");
    if (token != null) return List.of(new Expr.Symbol(token.charAt(1)));
    token = take(openSubscripts > 0 ? "\\d+" : NUMBER);
    if (token != null) return List.of(Algebra.constant(new BigDecimal(token.replace(",", ""))));
    token = take("(?:Math\\.)?(?:min|max|abs|floor|sum|subtotal|count|len) ?\\(");
    return token == null
        ? reference()
        : closed(function(token.replaceAll("Math\\.| ?\\(", "")), "\\)");
  }

  private List<Expr> closed(List<Expr> inner, String closer) {
    need(closer);
    return inner;
  }

  private List<Expr> function(String name) {
    List<Expr> first = nested(0);
    if (name.matches("min|max")) {
      do {
        need(",");
        first = algebra.combine(first, name.equals("min") ? Operator.MIN : Operator.MAX, nested(0));
      } while (take("(?=,)") != null);
      return first;
    }
    int outward = name.equals("count") && take(",") != null ? Integer.parseInt(need("\\d")) : 1;
    return first.stream()
        .map(
            each ->
                switch (name) {
                  case "abs" -> algebra.absolute(each);
                  case "floor" ->
                      each instanceof Constant own
                          ? Algebra.constant(own.value().setScale(0, RoundingMode.FLOOR))
                          : each;
                  case "count", "len" -> Algebra.count(each, outward);
                  default -> Algebra.sum(algebra.number(each), name.equals("subtotal"));
                })
        .toList();
  }

  /** A name with its subscripts, and perhaps .length or .val. */
  private List<Expr> reference() {
    String name = need(names.isLeetCode() ? "[A-Za-z_]\\w*" : "[A-Za-z]+\\d*");
    int end = at;
    String member = takeHere("\\.\\w+");
    if (member != null && names.isKnown(name + member)) name += member;
    else at = end;
    end = at;
    String index = takeHere("_\\{[\\w,]+}|_\\w");
    String whole =
        index == null ? "" : Term.subscripted(name, List.of(index.replaceAll("[_{}]", "")));
    if (names.isKnown(whole)) return names.resolve(whole, List.of());
    at = end;
    List<Expr> subscripts = subscripts();
    String ending = Objects.toString(takeHere("\\.(?:length|size|val)(?:\\(\\))?"), "");
    if (ending.equals(".val") && name.matches("(?i)(tree|list)?node")) {
      return names.linked(null).stream().<Expr>map(Term::innermost).toList();
    }
    List<Expr> meant =
        subscripts.isEmpty() && ending.isEmpty() ? bare(name) : names.resolve(name, subscripts);
    return meant.stream()
        .map(
            each -> {
              if (ending.isEmpty()) return each;
              if (!(each instanceof Term term) || !term.isList() && !ending.equals(".val")) {
                throw new NotUnderstood();
              }
              return ending.equals(".val") ? term.innermost() : term.length();
            })
        .toList();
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
    if (!names.isKnown(name) && name.matches("[A-Z]{2,3}|[hmnw]{2}|[mn]2")) {
      return name.replaceFirst("(.)2", "$1$1")
          .chars()
          .mapToObj(c -> names.resolve(Character.toString(c), List.of()))
          .reduce((a, b) -> algebra.combine(a, Operator.TIMES, b))
          .orElseThrow();
    }
    return names.resolve(name, List.of());
  }

  private List<Expr> subscripts() {
    List<Expr> subscripts = new ArrayList<>();
    openSubscripts++;
    String two = takeHere("_\\{[i-k1-9]{2}}(?<!\\d\\d})");
    if (two != null) {
      two.substring(2, 4)
          .chars()
          .forEach(
              c ->
                  subscripts.add(
                      Character.isDigit(c) ? Expr.of(c - '0') : new Letter((char) c, 0)));
    } else if (takeHere("_\\{") != null) {
      do {
        subscripts.add(subscript(nested(0)));
      } while (take(",") != null);
      need("}");
    } else if (takeHere("_") != null) {
      subscripts.add(subscript(atom()));
    }
    while (takeHere("\\[") != null) subscripts.add(subscript(closed(nested(0), "]")));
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
