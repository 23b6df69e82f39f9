package kit.stress.describe;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kit.base.Candidates;
import kit.leetcode.convention.Signature;
import kit.leetcode.convention.Signature.Kind;
import kit.leetcode.convention.Signature.Slot;
import kit.stress.describe.Expr.Term;

/** Tells which parts of a case a statement means by its names. */
public final class Names {
  /** The name of the number of calls in a design problem. */
  public static final String CALLS = "calls";

  /** As in edges[i] = [ai, bi], and point = [x, y]. */
  private static final Pattern ROW =
      Pattern.compile(
          "\\b(\\w+)((?:\\[[a-z]])*) ?(?:==?|is) ?(?:a pair |of the form )?[\\[(]([a-zA-Z]\\w*(?:,"
              + " ?[a-zA-Z]\\w*)+)[\\])]");

  private static final Pattern PATH =
      Pattern.compile("(\\w+)((?:\\[\\w+])*)(\\.(?:length|size|val)(?:\\(\\))?)?");

  private final Map<String, Slot> slots = new LinkedHashMap<>();
  private final Map<String, List<Term>> aliases = new HashMap<>();
  private final Set<String> symbols = new LinkedHashSet<>();

  /** Ends the reading of a line that is not understood. */
  static final class Unknown extends RuntimeException {
    private static final long serialVersionUID = 1;

    Unknown() {
      super(null, null, false, false);
    }
  }

  Names(Signature signature) {
    signature
        .calls()
        .forEach(call -> call.slots().forEach(slot -> slots.putIfAbsent(slot.name(), slot)));
  }

  /** Learns the names of columns, and with them how long the rows are. */
  void learnRows(String text, Rules rules) {
    for (MatchResult row : ROW.matcher(text).results().toList()) {
      if (!slots.containsKey(row.group(1))) continue;
      String[] columns = row.group(3).split(", ?");
      Term list = Term.of(row.group(1));
      for (int i = 0; i < row.group(2).length() / 3; i++) list = list.item(Term.EACH);
      while (kind(list.item(Term.EACH)) == Kind.LIST) list = list.item(Term.EACH);
      if (kind(list) != Kind.LIST || List.of(columns).contains("null")) continue;
      for (int i = 0; i < columns.length; i++) {
        if (!slots.containsKey(columns[i])) alias(columns[i], list.item(i));
      }
      // Rows of several forms may differ in length: the statement then gives that itself.
      long forms =
          ROW.matcher(text)
              .results()
              .filter(other -> other.group(1).equals(row.group(1)))
              .map(other -> other.group(3).split(",").length)
              .distinct()
              .count();
      if (forms == 1) rules.relate(list.size(), "==", new Expr.Constant(columns.length));
    }
  }

  /** Whether the line does no more than name columns. */
  static boolean isRow(String line) {
    return ROW.matcher(line).matches();
  }

  private void alias(String name, Term term) {
    List<Term> terms = aliases.computeIfAbsent(name, unused -> new ArrayList<>());
    if (!terms.contains(term)) terms.add(term);
  }

  /** Takes a word, such as n, for a number that is no argument but decides lengths. */
  void addSymbol(String name) {
    if (!isKnown(name)) symbols.add(name);
  }

  boolean isKnown(String name) {
    return slots.containsKey(name) || aliases.containsKey(name) || symbols.contains(name);
  }

  public Set<String> symbols() {
    return symbols;
  }

  Collection<Slot> slots() {
    return slots.values();
  }

  /** The lists and trees of nodes. */
  public List<Term> structures() {
    List<Term> found = new ArrayList<>();
    for (Slot slot : slots.values()) {
      if (slot.linked()) found.add(innermost(Term.of(slot.name())).parent());
    }
    return found;
  }

  static void require(boolean condition) {
    if (!condition) throw new Names.Unknown();
  }

  /** The linked lists or trees that the words name, or else all of them. */
  List<Term> structures(String words) {
    List<Term> all = structures();
    require(!all.isEmpty());
    String text = Objects.toString(words, "");
    require(
        text.isEmpty()
            || text.matches("(?i).*(tree|list|root|head|BST).*")
            || all.stream().anyMatch(each -> text.contains(each.name())));
    return Candidates.prefer(all, each -> List.of(text.split("\\W+")).contains(each.name()));
  }

  /** Null where the path is deeper than the type. */
  public Kind kind(Term term) {
    if (term.length() || !slots.containsKey(term.name())) return Kind.INT;
    List<Kind> kinds = slots.get(term.name()).kinds();
    return term.path().size() < kinds.size() ? kinds.get(term.path().size()) : null;
  }

  public boolean isList(Term term) {
    return kind(term) == Kind.LIST || kind(term) == Kind.TEXT || kind(term) == Kind.TREE;
  }

  /** The numbers or characters that it holds, at whatever depth. */
  Term innermost(Term term) {
    return isList(term) ? innermost(term.item(Term.EACH)) : term;
  }

  /** The terms that a name with its indices stands for: mostly one. */
  List<Term> terms(String text) {
    Matcher path = PATH.matcher(text);
    if (!path.matches()) throw new Unknown();
    String name = path.group(1);
    String ending = Objects.toString(path.group(3), "");
    List<Term> terms;
    if (ending.equals(".val") && name.matches("(?i)(tree|list)?node")) {
      terms = structures();
    } else if (slots.containsKey(name) || symbols.contains(name)) {
      terms = List.of(Term.of(name));
    } else {
      terms =
          aliases.getOrDefault(
              name,
              aliases.getOrDefault(
                  name.replaceFirst("j$", "i"),
                  aliases.getOrDefault(
                      name + "i", aliases.getOrDefault(name.replaceFirst("i$", "j"), List.of()))));
    }
    for (String index :
        path.group(2).isEmpty() ? new String[0] : path.group(2).substring(1).split("]\\[?")) {
      if (!index.matches("\\d{1,2}|[a-z]") || isKnown(index) && !index.matches("[ijkrc]")) {
        throw new Unknown();
      }
      terms =
          terms.stream()
              .map(term -> term.item(index.matches("\\d+") ? Integer.parseInt(index) : Term.EACH))
              .toList();
    }
    if (terms.isEmpty()
        || terms.stream()
            .anyMatch(
                term ->
                    kind(term) == null
                        || !slots.containsKey(term.name()) && !term.path().isEmpty())) {
      throw new Unknown();
    }
    if (ending.equals(".val")) return terms.stream().map(this::innermost).toList();
    if (!ending.isEmpty() && !terms.stream().allMatch(this::isList)) throw new Unknown();
    return ending.isEmpty() ? terms : terms.stream().map(Term::size).toList();
  }

  /** Those of several names, as in "s, t and words[i]". */
  List<Term> listed(String text) {
    return Arrays.stream(
            text.replaceFirst(
                    "^(?i:both|each|every|all|the) (the )?(given )?(strings? |arrays? )?", "")
                .split(",? and |, ?"))
        .flatMap(name -> terms(name).stream())
        .toList();
  }
}
