package kit.stress.describe;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import kit.base.Candidates;
import kit.leetcode.convention.Signature.Kind;
import kit.stress.describe.Expr.Constant;
import kit.stress.describe.Expr.Operation;
import kit.stress.describe.Expr.Term;
import kit.stress.describe.Rules.Trait;

/** Turns what a sentence says of a graph into rules for its list of edges. */
record Graphs(Names names, Rules rules) {
  private static final String EDGES = "edges|roads|connections|highways|flights|paths";

  /** Teaches the reader its patterns. */
  static void learn(Sentences reader, Supplier<Graphs> graphs) {
    String graph =
        "(?:the |this )?(?:given |input )?(?:graph|edges|input)(?: given| represented by edges)?(?:"
            + " (?:in|as) (?:the )?input)?";
    reader.on(
        "(?:"
            + graph
            + "|(?:the )?(?:given )?(.+?)) (?:is|are|forms?|represents?|describes?|makes?)"
            + " (.*(?:trees?|simple|connected).*)",
        m -> {
          List<Term> lists =
              m.group(1) == null
                  ? List.of(graphs.get().edges("edges"))
                  : graphs.get().names.listed(m.group(1));
          lists.forEach(edges -> graphs.get().is(edges, m.group(2)));
        });
    reader.on(
        "(?:any|every|each|all|one can|it is possible to)"
            + " .*\\b(?:reach(?:ed|able)?|travel)\\b.*\\b(?:any|every|each) (?:other|two|\\w+"
            + " by).*",
        m -> graphs.get().is(graphs.get().edges("edges"), "connected"));
    reader.on(
        "there (?:are|is) no (?:repeated|duplicated?|multiple|parallel) (\\w+)|there is at most one"
            + " (\\w+) between (?:any|each|every) .*|no two \\w+ connect the same pair of \\w+",
        m ->
            graphs
                .get()
                .noRepeats(
                    m.group(1) != null
                        ? m.group(1)
                        : m.group(2) != null ? m.group(2) + "s" : "edges"));
    String fault =
        "(?:self[- ]?(?:loops|edges)|loops|(?:repeated|duplicate|multiple|parallel|multi)[-"
            + " ]edges)";
    reader.on(
        graph
            + " (?:is (?:un)?directed|(?:may|can) (?:contain|have) "
            + fault
            + "(?: (?:and|or) "
            + fault
            + ")?)",
        m -> graphs.get().edges("edges"));
    reader.on(
        "(?:there are|.* (?:has|contains|does)) (?:no|neither|not (?:have|contain)) ("
            + fault
            + "(?: (?:n?or|and)(?: no)? "
            + fault
            + ")?)(?: in the(?: given)? graph)?",
        m -> {
          if (m.group(1).matches(".*(self|loops).*")) {
            graphs.get().noLoops(graphs.get().edges("edges"));
          }
          if (m.group(1).matches(".*(?<!self)[- ]edges.*")) graphs.get().noRepeats("edges");
        });
  }

  /** The list of rows that has this name, or else the only one. */
  Term edges(String name) {
    List<Term> lists =
        names.slots().stream()
            .filter(
                slot ->
                    slot.kinds().size() == 3
                        && slot.kinds().get(1) == Kind.LIST
                        && slot.kinds().get(2).isWhole())
            .map(slot -> Term.of(slot.name()))
            .toList();
    lists = Candidates.prefer(lists, list -> list.name().equals(name));
    lists = Candidates.prefer(lists, list -> list.name().equals("edges"));
    Names.require(
        lists.size() == 1
            && (lists.get(0).name().equals(name) || name.matches("edges|roads|connections"))
            && !lists.get(0).name().equals("graph"));
    return lists.get(0);
  }

  void noRepeats(String name) {
    rules.add(edges(name), name.matches(EDGES) ? Trait.DISTINCT_EDGES : Trait.DISTINCT);
  }

  void noLoops(Term edges) {
    rules.relate(edges.item(Term.EACH).item(0), "!=", edges.item(Term.EACH).item(1));
  }

  /** The words are such as "a simple and connected graph". */
  void is(Term edges, String words) {
    Names.require(names.kind(edges.item(Term.EACH)) == Kind.LIST);
    for (String word : words.toLowerCase(Locale.ROOT).split("\\W+")) {
      switch (word) {
        case "tree", "trees" -> {
          rules.add(edges, Trait.TREE);
          rules.add(edges, Trait.CONNECTED);
        }
        case "connected" -> rules.add(edges, Trait.CONNECTED);
        case "simple" -> {
          rules.add(edges, Trait.DISTINCT_EDGES);
          noLoops(edges);
        }
        default -> Names.require(word.matches("an?|and|valid|undirected|weighted|weakly|graph"));
      }
    }
  }

  /** Bounds the number of edges by that of the nodes, once all else is known. */
  void countEdges() {
    for (Rules.Listed graph : List.copyOf(rules.traits)) {
      Term edges = graph.list();
      Optional<Expr> spanning =
          List.of(Trait.TREE, Trait.CONNECTED, Trait.DISTINCT_EDGES).contains(graph.trait())
              ? nodesLessOne(edges)
              : Optional.empty();
      if (spanning.isEmpty()) continue;
      Expr twicePairs =
          new Operation('*', spanning.get(), new Operation('+', spanning.get(), new Constant(1)));
      switch (graph.trait()) {
        case TREE -> rules.relate(edges.size(), "<=", spanning.get());
        case CONNECTED -> rules.relate(edges.size(), ">=", spanning.get());
        default ->
            rules.relate(edges.size(), "<=", new Operation('/', twicePairs, new Constant(2)));
      }
    }
  }

  /** The last node less the first, if a variable decides that. */
  private Optional<Expr> nodesLessOne(Term edges) {
    Term end = edges.item(0).item(1);
    long first = Math.max(0, new Bounds(rules).range(edges.item(0).item(0)).least());
    return rules.relations.stream()
        .filter(
            relation ->
                !relation.unequal() && relation.left() instanceof Term term && term.covers(end))
        .map(Rules.Relation::right)
        .filter(
            last ->
                last.terms().count() == 1
                    && last.terms()
                        .allMatch(term -> term.path().isEmpty() && !term.equals(Term.INDEX)))
        .findFirst()
        .map(last -> new Operation('-', last, new Constant(first)));
  }
}
