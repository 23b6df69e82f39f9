package kit.input.constraint;

import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import kit.base.Candidates;
import kit.base.Patterns;
import kit.input.model.Axis;
import kit.input.model.Expr;
import kit.input.model.Graph;
import kit.input.model.Graph.Trait;
import kit.input.model.Node.Repeat;
import kit.input.model.Relation;
import kit.input.model.Term;

/** What statements say of a graph. */
final class GraphPhrases {

  private static final String GRAPH =
      "(?:the |this )?(?:given |input )?(?:graph|edges|input)(?: given| represented by edges)?(?:"
          + " (?:in|as) (?:the )?input)?";
  private static final String FAULT =
      "(?:self[- ]?(?:loops|edges)|loops|(?:repeated|duplicate|multiple|parallel|multi)[- ]edges)";
  private static final String FAULTS = FAULT + "(?: (?:n?or|and)(?: no)? " + FAULT + ")?";

  private GraphPhrases() {}

  static List<Phrase> all() {
    return List.of(
        new Phrase(
            "(?:(?:it|"
                + GRAPH
                + "|(?:the )?(?:given )?(.+?)) (?:is|are|forms?|represents?|describes?|makes?)"
                + " )?(.*?\\b(?:trees?|simple|connected|DAG|acyclic|graph)\\b.*?)(?:,? with no ("
                + FAULTS
                + "))?",
            (m, to) ->
                graphs(m.group(1), to)
                    .forEach(graph -> is(graph, m.group(2), Objects.toString(m.group(3), ""), to))),
        new Phrase(
            "(?:any|every|each|all|one can|it is possible to)"
                + " .*\\b(?:reach(?:ed|able)?|travel)\\b.*\\b(?:any|every|each) (?:other|two|\\w+"
                + " by).*",
            (m, to) -> is(theGraph("edges", to), "connected", "", to)),
        new Phrase(
            "(?:(?:there are |(?:(?:the )?(?:given )?graph |G )?(?:has|contains|does)"
                + " )?(?:no|neither|not (?:have|contain))) ("
                + FAULTS
                + ")(?: in the(?: given)? graph)?",
            (m, to) -> is(theGraph("edges", to), "graph", m.group(1), to)),
        new Phrase(
            "there (?:are|is) no (?:repeated|duplicated?|multiple|parallel) (\\w+)|there is at most"
                + " one (\\w+) between (?:any|each|every) .*|no two \\w+ connect the same pair of"
                + " \\w+",
            (m, to) -> {
              String name =
                  m.group(1) != null ? m.group(1) : m.group(2) != null ? m.group(2) + "s" : "edges";
              if (name.matches("edges|roads|connections|highways|flights|paths")) {
                is(theGraph(name, to), "graph", "repeated edges", to);
              } else {
                to.read(name + " are distinct");
              }
            }),
        new Phrase(
            GRAPH + " (?:is (?:un)?directed|(?:may|can) (?:contain|have) " + FAULTS + ")",
            (m, to) -> {}));
  }

  /** The words name two columns, or LeetCode's lists of edges, or are null for "the graph". */
  private static List<Graph> graphs(String words, Meaning to) {
    if (words == null || words.equals("G") && !to.names.isKnown(words)) {
      return List.of(theGraph("edges", to));
    }
    if (!words.matches("\\(.*\\)")) {
      return to.names.listed(words).stream().map(list -> rows(list, to)).toList();
    }
    List<Term> ends =
        to.names.listed(words.substring(1, words.length() - 1)).stream()
            .map(Term::innermost)
            .toList();
    NotUnderstood.unless(
        ends.size() == 2
            && ends.stream()
                .allMatch(end -> end.lastFree() >= 0 && end.variable().type().isWhole()));
    return List.of(graph(ends.get(0), ends.get(1), to));
  }

  private static Graph graph(Term from, Term end, Meaning to) {
    boolean directed =
        Patterns.of("(?i)(?<!bi-)\\b(directed|parent|child|one-way|unidirectional)")
            .matcher(to.prose)
            .find();
    return new Graph(from, end, directed ? Set.of(Trait.DIRECTED) : Set.of());
  }

  private static Graph rows(Term list, Meaning to) {
    NotUnderstood.unless(isTable(list) && !list.variable().name().equals("graph"));
    return graph(list.each().item(Expr.of(0)), list.each().item(Expr.of(1)), to);
  }

  private static boolean isTable(Term term) {
    return term.variable().axes().size() == term.subscripts().size() + 2
        && term.variable().type().isWhole()
        && term.axis().style().isLeetCodes();
  }

  /** The one pair of columns that can be meant. */
  private static Graph theGraph(String name, Meaning to) {
    NotUnderstood.unless(to.others != null);
    if (to.names.isLeetCode()) {
      List<Term> tables =
          Candidates.prefer(
              Candidates.prefer(
                  to.names.all(GraphPhrases::isTable), list -> list.toString().equals(name)),
              list -> list.toString().equals("edges"));
      NotUnderstood.unless(
          tables.size() == 1
              && (tables.get(0).toString().equals(name)
                  || name.matches("edges|roads|connections")));
      return rows(tables.get(0), to);
    }
    // The two ends of an edge lie in one row, and have the number of nodes as their bound.
    Map<List<Object>, List<Term>> groups =
        to.names.all(term -> term.variable().type().isWhole()).stream()
            .map(Term::innermost)
            .filter(
                column ->
                    column.lastFree() >= 0
                        && column.upTo(column.lastFree()).axis().style() != Axis.Style.CASES)
            .collect(
                Collectors.groupingBy(
                    column ->
                        List.of(
                            column.variable().axes(),
                            Relation.ceiling(column, to.others).map(last -> last.terms().toList())),
                    LinkedHashMap::new,
                    Collectors.toList()));
    List<List<Term>> pairs =
        Candidates.prefer(
            List.copyOf(groups.values()),
            group -> group.size() > 1 && Relation.ceiling(group.get(0), to.others).isPresent());
    pairs = Candidates.prefer(pairs, group -> group.size() > 1);
    pairs = Candidates.prefer(pairs, group -> isSpanning(group.get(0), to));
    if (pairs.size() != 1 || pairs.get(0).size() != 2) {
      throw new NotUnderstood("name the graph's two columns, as in '(u, v) is a tree'");
    }
    return graph(pairs.get(0).get(0), pairs.get(0).get(1), to);
  }

  /** Whether its rows are one fewer than a number, as the edges of a tree are. */
  private static boolean isSpanning(Term column, Meaning to) {
    Repeat rows = to.layout.repeat(column.upTo(column.lastFree()).axis());
    return rows.last() != null && rows.count().plus(1) instanceof Term;
  }

  /**
   * The words are such as "a simple and connected graph". The faults are what it lacks, such as
   * "loops".
   */
  private static void is(Graph graph, String words, String faults, Meaning to) {
    Set<Trait> traits = EnumSet.noneOf(Trait.class);
    traits.addAll(graph.traits());
    for (String word : words.toLowerCase(Locale.ROOT).split("\\W+")) {
      switch (word) {
        case "tree", "trees" -> traits.add(Trait.TREE);
        case "connected" -> traits.add(Trait.CONNECTED);
        case "directed" -> traits.add(Trait.DIRECTED);
        case "undirected" -> traits.remove(Trait.DIRECTED);
        case "dag", "acyclic" -> {
          NotUnderstood.unless(word.equals("dag") || traits.contains(Trait.DIRECTED));
          traits.addAll(List.of(Trait.DIRECTED, Trait.ACYCLIC));
        }
        case "simple" -> {
          traits.add(Trait.NO_REPEATS);
          to.relate(graph.from(), "!=", graph.to());
        }
        default -> NotUnderstood.unless(word.matches("an?|and|valid|weighted|weakly|graph"));
      }
    }
    if (faults.matches("(?i).*(self|loops).*")) to.relate(graph.from(), "!=", graph.to());
    if (faults.matches("(?i).*(?<!self)[- ]edges.*")) traits.add(Trait.NO_REPEATS);
    if (traits.stream().anyMatch(trait -> trait != Trait.DIRECTED)) {
      to.add(new Graph(graph.from(), graph.to(), traits));
    }
  }
}
