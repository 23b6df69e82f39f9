package kit.input.constraint;

import static kit.input.constraint.Phrase.IS;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import kit.input.model.Axis;
import kit.input.model.Distinct;
import kit.input.model.NeverEmpty;
import kit.input.model.Node;
import kit.input.model.Node.Call;
import kit.input.model.Node.OneOf;
import kit.input.model.Promise;
import kit.input.model.Sorted;
import kit.input.model.Term;
import kit.input.model.Variable;

/** What LeetCode's statements promise of the answer, or of the order of calls. */
final class PromisePhrases {
  private static final String CALLS =
      " all/each/every? of? the? call/calls ( to | made to | of ) <methods> ";
  private static final String RISING =
      " strictly/monotonically? increasing/nondecreasing/chronological ";

  private PromisePhrases() {}

  static List<Phrase> all() {
    return Stream.concat(ofLists().stream(), ofCalls().stream()).toList();
  }

  private static List<Phrase> ofLists() {
    return List.of(
        new Phrase(
            "[ each input would have | there is | there will be | the tests are generated such that"
                + " there is ] exactly/only one valid? solution/answer exists? [ , and you may not"
                + " use the same element twice ]",
            clause -> {
              // The kit can only make sure of one answer where it knows the question.
              NotUnderstood.unless(
                  clause.meaning.prose.matches(
                      "(?i).*\\btwo (numbers|integers|elements)\\b[^.]*\\b(add|sum)s? (up"
                          + " )?to\\b.*"));
              List<Term> targets = clause.names.all(term -> !term.isList());
              NotUnderstood.unless(targets.size() == 1 && clause.names.isLeetCode());
              clause.add(new Promise.OnePair(list(clause), targets.get(0)));
            }),
        new Phrase(
            "just one pair of <terms> adds up to <target>",
            clause -> {
              NotUnderstood.unless(clause.names.isLeetCode() && !clause.term("<target>").isList());
              clause.add(new Promise.OnePair(list(clause), clause.term("<target>")));
            }),
        new Phrase(
            "the/a? majority element always/will? exist/exists [ in <terms> | in the array ]",
            clause -> clause.add(new Promise.Majority(list(clause)))),
        new Phrase(
            "<terms> is/was/are ( an ascending array that is possibly rotated | ( guaranteed to be"
                + " | sorted and then? ) rotated [ at some pivot | between <least> and <most> times"
                + " ] )",
            clause -> {
              NotUnderstood.unless(
                  !clause.has("<least>")
                      || Token.joined(clause.tokens("<least>")).equals("1")
                          && Token.joined(clause.tokens("<most>")).equals("n"));
              clause.add(new Sorted(List.of(list(clause).each()), true, false, true));
            }),
        new Phrase(
            "<terms> will? exist/exists in <trees>",
            clause -> {
              for (Term node : clause.terms()) {
                NotUnderstood.unless(node.is(Variable.Type.NODE));
                clause.add(
                    new Promise.Member(clause.names.linked(clause.tokens("<trees>")).get(0), node));
              }
            }));
  }

  private static List<Phrase> ofCalls() {
    return List.of(
        new Phrase(
            "<methods> ( will always? be | is/are always? ) called on a? nonempty"
                + " stack/stacks/queue/queues/store/stores only? |"
                + CALLS
                + "are valid | there will be at least one element in the ( stack/queue | data"
                + " structure ) when/before calling? <methods> [ is/are called ]",
            PromisePhrases::neverEmpty),
        new Phrase(
            "all? the? timestamps/values? <terms> [ of <methods> ]"
                + IS
                + "in?"
                + RISING
                + "order? |"
                + CALLS
                + "( will be | are/is ) made with"
                + RISING
                + "value/values of <terms> | each test? testcase/case will call <methods> with"
                + RISING
                + "values of <terms>",
            clause -> {
              methods(clause);
              clause.add(
                  new Sorted(
                      arguments(clause),
                      true,
                      !clause.has("nondecreasing", "monotonically", "chronological")
                          || clause.has("strictly"),
                      false));
            }),
        new Phrase(
            CALLS + "will? have/has a? unique/distinct [ value/values for/of ] <terms>",
            clause -> {
              List<Call> named = methods(clause);
              NotUnderstood.unless(named.size() == 1);
              arguments(clause).stream()
                  .filter(term -> named.get(0).variables().anyMatch(term.variable()::equals))
                  .forEach(term -> clause.add(new Distinct(List.of(term))));
            }));
  }

  /** The only list, which is of whole numbers. The clause may name it. */
  private static Term list(Clause clause) {
    List<Term> lists = clause.names.all(Term::isList);
    NotUnderstood.unless(
        lists.size() == 1
            && !lists.get(0).each().isList()
            && lists.get(0).variable().type().isWhole());
    NotUnderstood.unless(
        !clause.has("<terms>") || clause.term("<terms>").variable() == lists.get(0).variable());
    return lists.get(0);
  }

  private static OneOf calls(Clause clause) {
    return clause
        .meaning
        .layout
        .all(OneOf.class)
        .filter(any -> clause.names.isLeetCode())
        .findFirst()
        .orElseThrow(NotUnderstood::new);
  }

  /** Those that the clause lists. Each other word there is a filler, or a parameter's name. */
  static List<Call> methods(Clause clause) {
    List<Token> words = clause.tokens("<methods>");
    List<Call> named =
        calls(clause).parts().stream()
            .map(Call.class::cast)
            .filter(method -> words.stream().anyMatch(word -> word.text().equals(method.name())))
            .toList();
    for (Token word : words) {
      boolean filler =
          word.isAny(
              "[,()]|and|or|the|each|of|all|any|both|these|methods?|functions?|operations?|five|four|three|two");
      NotUnderstood.unless(
          filler
              || clause.names.isKnown(word.text())
              || named.stream().anyMatch(method -> method.name().equals(word.text())));
    }
    return named;
  }

  /** The one parameter that the clause names, in each method that has it. */
  private static List<Term> arguments(Clause clause) {
    List<Term> terms = clause.terms();
    NotUnderstood.unless(
        terms.stream()
            .allMatch(
                term ->
                    term.variable().axes().size() == 1
                        && term.variable().axes().get(0).style() == Axis.Style.CALLS));
    return terms;
  }

  /** The methods that the clause names need an item. Each other one with an argument stores one. */
  private static void neverEmpty(Clause clause) {
    List<Call> needy = methods(clause);
    NotUnderstood.unless(
        !needy.isEmpty() && needy.stream().allMatch(method -> method.parts().isEmpty()));
    NotUnderstood.unless(
        !clause.has("valid")
            || needy.stream().allMatch(method -> method.name().matches("pop|peek|top")));
    List<Integer> changes = new ArrayList<>();
    for (Node node : calls(clause).parts()) {
      Call method = (Call) node;
      NotUnderstood.unless(
          method.parts().isEmpty() || method.name().matches("(push|add|offer|enqueue).*"));
      changes.add(
          !method.parts().isEmpty()
              ? 1
              : needy.contains(method)
                      && method.name().matches("(pop|poll|remove|delete|dequeue).*")
                  ? -1
                  : 0);
    }
    clause.add(new NeverEmpty(calls(clause), needy.stream().map(Call::name).toList(), changes));
  }
}
