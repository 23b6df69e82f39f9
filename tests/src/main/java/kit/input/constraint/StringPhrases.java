package kit.input.constraint;

import static kit.input.constraint.Phrase.AMOUNT;
import static kit.input.constraint.Phrase.IS;

import java.util.List;
import kit.input.model.Expr;
import kit.input.model.Matches;
import kit.input.model.Term;
import kit.input.model.Variable;

/** What statements say of strings and characters. */
final class StringPhrases {
  private static final String A = IS + "a/an/all/both/each? nonempty? ";
  private static final String MADE_OF =
      " ,? ( consisting/composed | and? consist/consists | that consists ) only? of <alphabet> ";
  private static final String LENGTH = " a? length/lengths of? " + AMOUNT;

  /**
   * "s contains 'b'" says that one comes, and LeetCode's "s contains digits" that no other does.
   * From so many characters on, the second is meant.
   */
  private static final int A_CLASS = 10;

  private StringPhrases() {}

  static List<Phrase> all() {
    return List.of(
        new Phrase("<terms> match/matches <pattern>", StringPhrases::matches),
        new Phrase("<least> <= <terms> <= <most>", StringPhrases::between),
        new Phrase(
            "<terms>" + A + "line/lines/word/words/character/characters",
            clause ->
                clause
                    .terms()
                    .forEach(
                        term ->
                            NotUnderstood.unless(
                                term.variable().type() == Variable.Type.CHARACTER))),
        new Phrase(
            "<terms>"
                + A
                + "binary/lowercase/uppercase? string/strings [ of/with"
                + LENGTH
                + "] ["
                + MADE_OF
                + "| of <alphabet> ] [ of/with"
                + LENGTH
                + "]",
            StringPhrases::string),
        new Phrase("<terms> has/have" + LENGTH + "[" + MADE_OF + "]", StringPhrases::string),
        new Phrase(
            "<terms> ("
                + A
                + "string/strings | consist/consists ) of exactly? <exact> ( characters ,? each ["
                + " of which/them is ] either? <alphabet> | @class <alphabet> )",
            StringPhrases::string),
        new Phrase(
            "the? length/lengths of <terms> is/are/equals both/all?" + AMOUNT,
            StringPhrases::string),
        new Phrase(
            "each/every/all the? character/characters/letter/letters of/in <terms> is/are either?"
                + " <alphabet>",
            StringPhrases::string),
        new Phrase(
            "<terms> will? only? ( consist/consists only? of? | contain/contains @contains | has"
                + " only | is/are ( composed | made up ) only? of ) <alphabet>",
            StringPhrases::string),
        new Phrase(
            "where? \\| <terms> \\| is/denotes/represents the length of the/a? string? <others>",
            clause -> NotUnderstood.unless(clause.terms().equals(clause.terms("<others>")))));
  }

  /** The string that a term is or holds. */
  static Term text(Term term) {
    NotUnderstood.unless(!term.variable().axes().isEmpty());
    Term string = term.innermost().upTo(term.variable().axes().size() - 1);
    NotUnderstood.unless(string.isText() && term.isList());
    return string;
  }

  /** With whatever the clause says of its length and its characters. */
  private static void string(Clause clause) {
    List<Token> alphabet = clause.tokens("<alphabet>");
    NotUnderstood.unless(
        !clause.has("@class") || alphabet.get(0).isAny("lower.*|upper.*|digits|letters"));
    for (Term term : clause.terms()) {
      NotUnderstood.unless(
          !clause.has("string", "strings") || term.variable().type() == Variable.Type.CHARACTER);
      if (clause.has("<least>", "<most>", "<exact>", "<name>")) {
        NotUnderstood.unless(term.isList());
        clause.bound(term.length());
      } else if (clause.has("nonempty")) {
        clause.relate(text(term).length(), ">=", Expr.of(1));
      }
      if (clause.has("binary", "lowercase", "uppercase")) {
        clause.characters(
            term.innermost(),
            clause.has("binary")
                ? "01"
                : clause.has("lowercase") ? Alphabet.LOWER : Alphabet.between('A', 'Z'));
      }
      if (alphabet.isEmpty()) continue;
      boolean only = clause.has("only") || alphabet.stream().anyMatch(token -> token.is("only"));
      NotUnderstood.unless(
          !clause.has("@contains")
              || only
              || clause.names.isLeetCode() && Alphabet.read(alphabet, false).length() >= A_CLASS);
      clause.options(term.innermost(), "<alphabet>");
    }
  }

  private static void between(Clause clause) {
    if (!(Formula.alternatives(clause.tokens("<least>"), clause.names).get(0)
            instanceof Expr.Symbol least)
        || !(Formula.alternatives(clause.tokens("<most>"), clause.names).get(0)
            instanceof Expr.Symbol most)) {
      throw new NotUnderstood();
    }
    clause
        .terms()
        .forEach(
            term -> clause.characters(term, Alphabet.between(least.character(), most.character())));
  }

  private static void matches(Clause clause) {
    List<Token> pattern = clause.tokens("<pattern>");
    NotUnderstood.unless(pattern.size() == 1 && pattern.get(0).kind() == Token.Kind.PATTERN);
    try {
      clause.terms().forEach(term -> clause.add(new Matches(text(term), pattern.get(0).text())));
    } catch (IllegalArgumentException e) {
      throw new NotUnderstood("the pattern cannot be used: " + e.getMessage());
    }
  }
}
