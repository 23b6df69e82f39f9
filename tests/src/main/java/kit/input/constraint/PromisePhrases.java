package kit.input.constraint;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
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
  private PromisePhrases() {}

  static List<Phrase> all() {
    return List.of(
        new Phrase(
            ".*\\b(?:exactly|only) one (?:valid )?(?:solution|answer)\\b(?: exists|, and you may"
                + " not use the same element twice)?",
            (m, to) -> {
              // The kit can only make sure of one answer where it knows the question.
              NotUnderstood.unless(
                  to.prose.matches(
                      "(?i).*\\btwo (numbers|integers|elements)\\b[^.]*\\b(add|sum)s? (up"
                          + " )?to\\b.*"));
              onePair(to);
            }),
        new Phrase("just one pair of \\S+ adds up to \\S+", (m, to) -> onePair(to)),
        new Phrase(
            "(?:the |a )?majority element (?:always |will )?exists?(?: in (?:the array|\\S+))?",
            (m, to) -> to.add(new Promise.Majority(list(to)))),
        new Phrase(
            "\\S+ (?:is|was|are) (?:an ascending array that is possibly rotated|(?:guaranteed to be"
                + " |sorted and (?:then )?)rotated(?: at some pivot| between 1 and n times)?)",
            (m, to) -> to.add(new Sorted(List.of(list(to).each()), true, false, true))),
        new Phrase(
            "(.+?) (?:will )?exists? in (the tree|the BST|\\S+)",
            (m, to) ->
                to.each(
                    m.group(1),
                    node -> {
                      NotUnderstood.unless(node.is(Variable.Type.NODE));
                      to.add(new Promise.Member(to.names.linked(m.group(2)).get(0), node));
                    })),
        new Phrase(
            ".*(?:called on (?:a )?non-empty|at least one element in the).*|all (?:the )?calls to"
                + " (?:(?:pop|peek|top)(?:,? and |, )?)+ are valid",
            (m, to) -> neverEmpty(m.group(), to)),
        new Phrase(
            ".*\\b(?:increasing|non-decreasing|chronological)\\b.*",
            (m, to) -> {
              boolean strict =
                  !m.group().matches("(?i).*(non-? ?decreasing|monotonic|chronological).*")
                      || m.group().contains("strictly");
              to.add(new Sorted(argument(m.group(), to), true, strict, false));
            }),
        new Phrase(
            "(?:all|each|every) .*\\bcalls?\\b.* (?:unique|distinct) .*",
            (m, to) -> {
              List<Call> methods = named(m.group(), to);
              NotUnderstood.unless(methods.size() == 1);
              argument(m.group(), to).stream()
                  .filter(term -> methods.get(0).variables().anyMatch(term.variable()::equals))
                  .forEach(term -> to.add(new Distinct(List.of(term))));
            }));
  }

  /** The only list, which is of whole numbers. */
  private static Term list(Meaning to) {
    List<Term> lists = to.names.all(Term::isList);
    NotUnderstood.unless(
        lists.size() == 1
            && !lists.get(0).each().isList()
            && lists.get(0).variable().type().isWhole());
    return lists.get(0);
  }

  private static void onePair(Meaning to) {
    List<Term> targets = to.names.all(term -> !term.isList());
    NotUnderstood.unless(targets.size() == 1 && to.names.isLeetCode());
    to.add(new Promise.OnePair(list(to), targets.get(0)));
  }

  private static OneOf methods(Meaning to) {
    return to.layout
        .all(OneOf.class)
        .filter(any -> to.names.isLeetCode())
        .findFirst()
        .orElseThrow(NotUnderstood::new);
  }

  private static List<Call> named(String sentence, Meaning to) {
    return methods(to).parts().stream()
        .map(Call.class::cast)
        .filter(method -> List.of(sentence.split("[^\\w-]+")).contains(method.name()))
        .toList();
  }

  /** The one parameter that the sentence names, in each method that has it. */
  private static List<Term> argument(String sentence, Meaning to) {
    Function<Variable, String> name = variable -> variable.name().replaceFirst(".*\\.", "");
    List<Variable> named =
        methods(to)
            .variables()
            .filter(each -> List.of(sentence.split("\\W+")).contains(name.apply(each)))
            .toList();
    NotUnderstood.unless(
        named.stream().map(name).distinct().count() == 1
            && named.stream().noneMatch(each -> each.axes().size() > 1));
    return named.stream().map(Variable::term).toList();
  }

  /**
   * The methods that the sentence names need an item. Each other one with an argument stores one.
   */
  private static void neverEmpty(String sentence, Meaning to) {
    List<Call> needy = named(sentence, to);
    NotUnderstood.unless(
        !needy.isEmpty() && needy.stream().allMatch(method -> method.parts().isEmpty()));
    List<Integer> changes = new ArrayList<>();
    for (Node node : methods(to).parts()) {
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
    to.add(new NeverEmpty(methods(to), needy.stream().map(Call::name).toList(), changes));
  }
}
