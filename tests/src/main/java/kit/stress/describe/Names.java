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

  private final Signature signature;
  private final Map<String, Slot> slots = new LinkedHashMap<>();
  private final Map<String, List<Term>> aliases = new HashMap<>();
  private final Set<String> symbols = new LinkedHashSet<>();

  /** Ends the reading of a line that is not understood. */
  public static final class Unknown extends RuntimeException {
    private static final long serialVersionUID = 1;

    public Unknown() {
      super(null, null, false, false);
    }
  }

  public Names(Signature signature) {
    this.signature = signature;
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
    Slot column = column(term);
    List<Kind> kinds = (column != null ? column : slots.get(term.name())).kinds();
    int depth = term.path().size() - (column != null ? 2 : 0);
    return depth < kinds.size() ? kinds.get(depth) : null;
  }

  /** The named column that it lies in, or null. */
  private Slot column(Term term) {
    List<Slot> columns =
        slots.containsKey(term.name()) ? slots.get(term.name()).columns() : List.of();
    if (term.path().size() < 2 || term.path().get(1) >= columns.size() || columns.isEmpty()) {
      return null;
    }
    return columns.get(Math.max(0, term.path().get(1)));
  }

  /** As the user knows it. */
  String show(Term term) {
    if (column(term) == null) return term.toString();
    List<Integer> path = new ArrayList<>(term.path());
    path.remove(1);
    return new Term(column(term).name(), path, term.length()).toString();
  }

  /** The methods of a design problem. */
  List<Signature.Call> methods() {
    return signature.methods();
  }

  /** All strings, at whatever depth. */
  List<Term> texts() {
    List<Term> found = new ArrayList<>();
    for (Slot slot : slots.values()) {
      if (slot.kinds().contains(Kind.TEXT)) found.add(innermost(Term.of(slot.name())).parent());
    }
    return found;
  }

  public boolean isList(Term term) {
    return kind(term) == Kind.LIST || kind(term) == Kind.TEXT || kind(term) == Kind.TREE;
  }

  /** The numbers or characters that it holds, at whatever depth. */
  Term innermost(Term term) {
    return isList(term) ? innermost(term.item(Term.EACH)) : term;
  }

  /** Whether the name with its indices stands for a string, or for a list. */
  public boolean isText(String text) {
    try {
      return terms(text).stream().allMatch(this::isList);
    } catch (Unknown e) {
      return false;
    }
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
    if (text.matches("(?i)(all|each|every) (the )?(given |input )?strings?")
        && !texts().isEmpty()) {
      return texts();
    }

    return Arrays.stream(
            text.replaceFirst(
                    "^(?i:both|each|every|all|the) (the )?(given )?(strings? |arrays? )?", "")
                .split(",? and (?:each )?|, ?(?:each )?"))
        .flatMap(name -> terms(name).stream())
        .toList();
  }
}
