package kit.stress.format;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import kit.base.BadInput;
import kit.base.Candidates;
import kit.leetcode.convention.Signature;
import kit.leetcode.convention.Signature.Call;
import kit.leetcode.convention.Signature.Kind;
import kit.leetcode.convention.Signature.Slot;
import kit.stress.describe.Expr.Term;
import kit.stress.describe.Names;
import kit.stress.format.Part.Repeat;
import kit.stress.format.Part.Word;

/** The names of a layout, each as the part of a case that it stands for. */
final class Glossary {
  /** The name by which the constraints' reader knows a graph. */
  private static final String EDGES = "edges";

  private static final String ARTICLE = "a (?!and |are |is |or |has |consists|contains)[a-z]{3}";
  private static final Pattern MENTION =
      Pattern.compile("\"[^\" ]*\"|(?<![A-Za-z.\\\\])(?!" + ARTICLE + ")" + Tex.VARIABLE);

  /** The repeats around it, outermost first. */
  record Variable(Word word, Term term, List<Repeat> repeats) {}

  private final Layout layout;
  private final List<Variable> all = new ArrayList<>();
  private final Map<Part, Term> terms = new IdentityHashMap<>();
  private final Map<Repeat, Term> lists = new LinkedHashMap<>();

  /** With graph, one list of rows is taken for its edges. */
  Glossary(Layout layout, boolean graph, String file) {
    this.layout = layout;
    List<Part> parts =
        Part.values(Stream.concat(layout.head().stream(), layout.each().stream()).toList());
    List<Part> tables =
        parts.stream()
            .filter(
                part ->
                    graph
                        && part instanceof Repeat repeat
                        && repeat.columns().size() > 1
                        && repeat.columns().get(1) instanceof Word)
            .toList();
    // Rows as many as the nodes are rather about the nodes.
    tables =
        Candidates.prefer(
            tables, table -> !((Repeat) table).length().equals(parts.get(0).toString()));
    Set<String> taken = new HashSet<>(Set.of(Names.CALLS));
    for (Part part :
        parts.stream().sorted(Comparator.comparing(Repeat.class::isInstance)).toList()) {
      String name =
          part instanceof Word
              ? part.toString().replaceAll("\\W", "_")
              : part.words().map(Word::name).collect(joining("_"));
      if (!tables.isEmpty() && part == tables.get(0)) name = EDGES;
      while (!taken.add(name)) name += "_";
      add(part, Term.of(name), List.of());
    }
    Set<List<Object>> seen = new HashSet<>();
    for (Variable each : all) {
      if (seen.add(
          List.of(
              each.repeats().isEmpty() ? each.word() : each.word().name(),
              each.repeats().size()))) {
        continue;
      }
      throw new BadInput(
          file,
          "found " + each.word().name() + " twice in the format, expected a name for each value");
    }
  }

  private void add(Part part, Term term, List<Repeat> around) {
    terms.put(part, term);
    if (part instanceof Word word) all.add(new Variable(word, term, around));
    if (!(part instanceof Repeat repeat)) return;
    lists.put(repeat, term);
    List<Repeat> deeper = Stream.concat(around.stream(), Stream.of(repeat)).toList();
    List<Part> columns = repeat.columns();
    for (int i = 0; i < columns.size(); i++) {
      add(
          columns.get(i),
          columns.size() > 1 ? term.item(Term.EACH).item(i) : term.item(Term.EACH),
          deeper);
    }
  }

  List<Variable> all() {
    return all;
  }

  Term term(Part part) {
    return terms.get(part);
  }

  /** The part of a case that each repeat fills. */
  Map<Repeat, Term> lists() {
    return lists;
  }

  /** The one in a list that has this name, and if there are several, so many indices. */
  Optional<Variable> listed(String name, int indices) {
    List<Variable> named =
        all.stream()
            .filter(each -> !each.repeats().isEmpty() && each.word().name().equals(name))
            .toList();
    return Candidates.prefer(named, each -> each.repeats().size() == indices).stream().findFirst();
  }

  /** Those in no list that have this name. */
  List<Variable> lone(String name) {
    return all.stream()
        .filter(each -> each.repeats().isEmpty() && each.word().name().equals(name))
        .toList();
  }

  /**
   * The text with each variable as the constraints' reader names it, and a sign for each product.
   */
  String named(String text) {
    String named =
        MENTION
            .matcher(text)
            .replaceAll(
                mention ->
                    Matcher.quoteReplacement(
                        mention.group(1) == null
                            ? mention.group()
                            : name(mention.group(1), mention.group(2)).orElse(mention.group())));
    String variable =
        all.stream()
            .map(each -> each.term().name())
            .distinct()
            .collect(joining("|", "(?:", ")\\b"));
    return named
        .replaceAll("(\\d|\\)|\\b" + variable + ") ?(?=" + variable + ")(?<![A-Za-z_]\\d)", "$1*")
        .replaceAll("(\\d|\\)|\\b" + variable + ")(?=\\()", "$1*");
  }

  private Optional<String> name(String name, String index) {
    List<String> indices = index == null ? List.of() : Folding.indices(index, false);
    Optional<Variable> lone =
        lone(name).stream()
            .filter(each -> String.join("", each.word().indices()).equals(String.join("", indices)))
            .findFirst();
    if (lone.isPresent()) return Optional.of(lone.get().term().name());
    Optional<Variable> listed = listed(name, indices.size());
    if (listed.isPresent()) return Optional.of(item(listed.get(), index));
    if (indices.size() == 1
        && lone(name).size() == 1
        && lone(name).get(0).word().indices().isEmpty()) {
      return Optional.of(name + (index.matches("[i-k]") ? "[i]" : "[?]")); // a string's character
    }
    boolean product =
        index == null
            && name.matches("[A-Z]{2,3}|[hmnw]{2}")
            && Stream.of(name.split("")).noneMatch(letter -> lone(letter).isEmpty());
    return product ? Optional.of(String.join("*", name.split(""))) : Optional.empty();
  }

  /** With fewer indices than it has, it is a list, or else a column. */
  private static String item(Variable variable, String index) {
    boolean two = variable.repeats().size() > 1 && index != null && index.matches("\\w\\w");
    List<String> indices = index == null ? List.of() : Folding.indices(index, two);
    if (indices.size() == 2
        && indices.get(0).matches("[a-z]")
        && indices.get(0).equals(indices.get(1))) return "?";
    List<Integer> path = variable.term().path();
    StringBuilder text = new StringBuilder(variable.term().name());
    int used = 0;
    for (int depth = 0; depth < path.size(); depth++) {
      if (path.get(depth) != Term.EACH) {
        text.append('[').append(path.get(depth)).append(']');
      } else if (used < indices.size()) {
        text.append('[')
            .append(position(indices.get(used), variable.repeats().get(used++)))
            .append(']');
      } else if (path.subList(depth, path.size()).stream().anyMatch(step -> step != Term.EACH)) {
        text.append("[i]");
      } else {
        break;
      }
    }
    // Any more are into a string.
    indices.stream().skip(used).forEach(more -> text.append(more.matches("[i-k]") ? "[j]" : "[?]"));
    return text.toString();
  }

  /** Counted from 0. A question mark is for what the constraints' reader cannot follow. */
  private static String position(String index, Repeat repeat) {
    if (index.matches("\\d+") && repeat.first().matches("\\d+")) {
      return String.valueOf(Long.parseLong(index) - Long.parseLong(repeat.first()));
    }
    return index.matches("[a-z]") && !index.equals(repeat.last()) ? "i" : "?";
  }

  /**
   * The length of a repeat, in the reader's names. A row may have a length of its own, as in k_1.
   */
  String length(Repeat repeat) {
    return named(repeat.length().replaceAll("_\\w+", "_{i}"));
  }

  /**
   * The kinds are the layers of each variable's own type, and the examples its values in samples.
   */
  Signature signature(
      String file,
      Function<Variable, List<Kind>> kinds,
      Function<Variable, List<String>> examples) {
    List<Call> calls = new ArrayList<>();
    for (List<Part> parts :
        layout.each().isEmpty() ? List.of(layout.head()) : List.of(layout.head(), layout.each())) {
      calls.add(
          new Call(
              "",
              Part.values(parts).stream()
                  .map(part -> slot(term(part).name(), part, kinds, examples))
                  .toList()));
    }
    return new Signature(file, calls.size() > 1, calls);
  }

  private Slot slot(
      String name,
      Part part,
      Function<Variable, List<Kind>> kinds,
      Function<Variable, List<String>> examples) {
    if (!(part instanceof Repeat repeat)) {
      Variable variable =
          all.stream().filter(each -> each.word() == part).findFirst().orElseThrow();
      return new Slot(name, kinds.apply(variable), false, List.of(), examples.apply(variable));
    }
    List<Slot> columns =
        repeat.columns().stream()
            .map(
                column ->
                    slot(column.words().findFirst().orElseThrow().name(), column, kinds, examples))
            .toList();
    List<Kind> layers =
        new ArrayList<>(Collections.nCopies(Math.min(2, columns.size()), Kind.LIST));
    layers.addAll(columns.get(0).kinds());
    return new Slot(
        name, layers, false, columns.size() > 1 ? columns : List.of(), columns.get(0).examples());
  }
}
