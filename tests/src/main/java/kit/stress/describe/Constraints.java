package kit.stress.describe;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import kit.base.Text;
import kit.leetcode.convention.Signature;
import kit.leetcode.convention.Signature.Kind;
import kit.leetcode.convention.Signature.Slot;
import kit.problem.Statement;
import kit.stress.describe.Expr.Constant;
import kit.stress.describe.Expr.Operation;
import kit.stress.describe.Expr.Term;

/** What a statement says of the inputs, and what it says that the kit does not understand. */
public final class Constraints {
  /** For what has no bound: the most of a value and of a length. */
  private static final int GUESS = 100;

  private static final Pattern SECTION =
      Pattern.compile(
          "(?ms)^ *(?:Constraints? ?:?|Notes? ?:(?= *$(?!.*^ *Constraints)))(.*?)(?=^ *(?:Follow[-"
              + " ]?up|Note ?:|Example|Input|Seen this|Accepted|Related"
              + " Topics|Topics|Companies|Hint|import |package |public |class |leetcode"
              + " submit|@lc|\\uD83D)|\\z)",
          Pattern.CASE_INSENSITIVE);

  /** A copy from the page has 104 for 10^4, and 231 for 2^31. */
  private static final Pattern FLAT_POWER =
      Pattern.compile(
          "(?<![\\w.^'\"]|\\d,)(?:(10)([2-9]|1[0-8])|(2)(3[012]|53|6[23]|(?:1[56]|2[0-9]|[3-6][1-9])(?="
              + " - 1\\b)))(?![\\w^'\"]|[.,]\\d)");

  private final Signature signature;
  private final Optional<Statement> statement;
  private final List<String> lines;
  private final Names names;
  private final Rules rules = new Rules();

  private final List<String> unknown = new ArrayList<>();
  private final List<String> guessed = new ArrayList<>();

  public Constraints(Signature signature, Optional<Statement> statement) {
    this(signature, statement, Set.of());
  }

  private Constraints(Signature signature, Optional<Statement> statement, Set<String> ignored) {
    this.signature = signature;
    this.statement = statement;
    names = new Names(signature);
    String text = plain(statement.map(Statement::text).orElse(""));
    Matcher section = SECTION.matcher(text);
    lines = section.find() ? lines(section.group(1)) : List.of();
    String prose = text.split("(?m)^ *(Example|Input|Constraints)", 2)[0].replaceAll("\\s+", " ");
    names.learnRows(prose + "\n" + String.join("\n", lines), rules);
    Sentences sentences = new Sentences(names);
    if (signature.design()) names.addSymbol(Names.CALLS);
    List<String> implied = new Prose(prose, names).implied(lines);
    boolean flat = lines.stream().noneMatch(line -> line.contains("^"));
    for (String line : lines) {
      if (ignored.contains(line)) continue;
      String read = flat ? FLAT_POWER.matcher(line).replaceAll("$1$3^$2$4") : line;
      if (!Names.isRow(line) || !names.isKnown(line.split("\\W")[0])) {
        sentences.read(read).ifPresentOrElse(rules::addAll, () -> unknown.add(line));
      }
    }
    implied.forEach(line -> sentences.read(line).ifPresent(rules::addAll));
    rules.trees.forEach(this::growTree);
    names.slots().forEach(this::complete);
  }

  private static String plain(String text) {
    String[] signs = {
      "\u2264", "<=", "\u2265", ">=", "\u2260", "!=", "\u00D7", "*", "\u2013", "-", "\u2212", "-",
      "\u2018", "'", "\u2019", "'", "\u201C", "\"", "\u201D", "\"", "\u2026", "...", "<sub>", "",
      "</sub>", "", "&le;", "<=", "&lt;", "<"
    };
    String plain = text;
    for (int i = 0; i < signs.length; i += 2) plain = plain.replace(signs[i], signs[i + 1]);
    return Pattern.compile("[\u2070\u00B9\u00B2\u00B3\u2074-\u2079]+")
        .matcher(plain)
        .replaceAll(
            power ->
                "^"
                    + java.text.Normalizer.normalize(
                        power.group(), java.text.Normalizer.Form.NFKC));
  }

  private static List<String> lines(String section) {
    return section
        .lines()
        .map(
            line ->
                line.strip()
                    .replaceFirst("^[-*+\u2022] +", "")
                    .replaceAll(" +", " ")
                    .replaceFirst(" ?[.;]$", ""))
        .filter(line -> line.matches(".*\\w.*"))
        .toList();
  }

  /** Each edge joins the next node to an earlier one. */
  private void growTree(Term edges) {
    Term row = edges.item(Term.EACH);
    Bounds bounds = new Bounds(rules);
    Expr last =
        new Operation(
            '+',
            Term.INDEX,
            new Constant(Math.max(0, bounds.range(edges.item(0).item(0)).least())));
    rules.relate(row.item(0), "<=", last);
    rules.relate(row.item(1), "==", new Operation('+', last, new Constant(1)));
  }

  /** Takes from the examples, or guesses, whatever has not been said of a parameter. */
  private void complete(Slot slot) {
    int index = signature.design() ? -1 : signature.calls().get(0).slots().indexOf(slot);
    List<String> examples =
        index < 0
            ? List.of()
            : signature.examples().stream().map(values -> values.get(index)).toList();
    Term term = Term.of(slot.name());
    if (slot.depth() == 2) {
      keepRowsAlike(
          term, slot.kinds().get(1) == Kind.LIST && !slot.linked() ? examples : List.of());
    }
    for (; names.isList(term); term = term.item(Term.EACH)) {
      if (rules.options.stream().map(Rules.Options::term).anyMatch(term::equals)) return;
      bound(term.size(), 1);
    }
    Kind kind = names.kind(term);
    if (kind == Kind.CHAR && rules.options(term.beside(Term.INDEX)).isEmpty()) {
      String seen = String.join("", examples).replaceAll("\",\"|[\\[,]*\"[\\],]*|^\\[]$|\\\\.", "");
      rules.options.add(
          new Rules.Options(term, Alphabet.of(seen.isEmpty() ? Alphabet.LOWER : seen)));
      guessed.add("the characters of " + slot.name());
    } else if (kind == Kind.INT || kind == Kind.LONG || kind == Kind.DOUBLE) {
      long least = signature.examples().isEmpty() || examples.toString().contains("-") ? -GUESS : 0;
      Range width =
          term.path().size() == 2
              ? new Bounds(rules).range(term.parent().beside(Term.INDEX).size())
              : Range.ALL;
      if (!width.isPoint() || width.most() > 8) bound(term, least);
      for (int column = 0;
          width.isPoint() && width.most() <= 8 && column < width.most();
          column++) {
        bound(term.parent().item(column), least);
      }
    }
  }

  /** Rows stay as long as each other where the examples have them so, or grid[0] speaks for all. */
  private void keepRowsAlike(Term grid, List<String> examples) {
    Term first = grid.item(0).size();
    List<Set<Long>> widths =
        examples.stream()
            .map(
                example ->
                    Pattern.compile("\\[([^\\[\\]]*)]")
                        .matcher(example.substring(1))
                        .results()
                        .map(
                            row ->
                                row.group(1).isEmpty()
                                    ? 0
                                    : row.group(1).chars().filter(c -> c == ',').count() + 1)
                        .collect(Collectors.toSet()))
            .toList();
    Set<Long> all = widths.stream().flatMap(Set::stream).collect(Collectors.toSet());
    boolean alike = !all.isEmpty() && widths.stream().allMatch(own -> own.size() <= 1);
    if (all.size() == 1 && new Bounds(rules).range(first).most() == Range.HUGE) {
      rules.relate(first, "==", new Constant(all.iterator().next()));
    }
    if (alike || rules.relations.stream().anyMatch(relation -> relation.terms().contains(first))) {
      rules.relate(grid.item(Term.EACH).size(), "==", first);
    }
  }

  private void bound(Term term, long least) {
    Range range = new Bounds(rules).range(term.beside(Term.INDEX));
    boolean floored =
        term.length()
            ? range.least() > 0 || range.most() < Range.HUGE
            : range.least() > -Range.HUGE;
    if (!floored) rules.relate(term, ">=", new Constant(Math.min(least, range.most())));
    if (range.most() == Range.HUGE) {
      rules.relate(term, "<=", new Constant(Math.max(0, range.least()) + GUESS));
    }
    if (!floored || range.most() == Range.HUGE) guessed.add(term.toString());
  }

  /** The lines of the statement's constraints that are not understood. */
  public List<String> unknown() {
    return unknown;
  }

  /** Lines that leave no input together, and none of which can be spared for that. */
  public List<String> conflict(Predicate<Constraints> satisfiable) {
    Set<String> spared = new HashSet<>();
    for (String line : lines) {
      spared.add(line);
      if (satisfiable.test(new Constraints(signature, statement, spared))) spared.remove(line);
    }
    return lines.stream().filter(line -> !spared.contains(line)).toList();
  }

  /** What to say before a hunt. */
  public List<String> notes() {
    List<String> notes = new ArrayList<>();
    if (!unknown.isEmpty()) {
      notes.add("These constraints were not understood, so a finding may be illegal:");
    }
    unknown.forEach(line -> notes.add("  " + Text.show(line)));
    if (!guessed.isEmpty()) {
      notes.add(
          "Found no bounds for "
              + String.join(", ", guessed)
              + ", so the kit guesses, and a finding may be illegal.");
    }
    return notes;
  }

  /** What to say with a finding. */
  public List<String> caveat() {
    return List.of(
        notes().isEmpty()
            ? "The input meets the constraints. Check it against any promise in the statement's"
                + " prose."
            : "The input may be illegal: check it against what was not understood, above, or pass"
                + " --gen.");
  }

  public Signature signature() {
    return signature;
  }

  public Names names() {
    return names;
  }

  public Rules rules() {
    return rules;
  }
}
