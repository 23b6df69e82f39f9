package kit.stress.describe;

import java.util.List;
import java.util.function.Supplier;
import kit.leetcode.convention.Signature.Call;
import kit.leetcode.convention.Signature.Slot;
import kit.stress.describe.Expr.Term;
import kit.stress.describe.Rules.Across;
import kit.stress.describe.Rules.Habit;
import kit.stress.describe.Rules.Trait;

/** Turns what a sentence promises of the answer, or of the order of calls, into rules. */
record Promises(Names names, Rules rules, String prose) {
  /** Teaches the reader its patterns. */
  static void learn(Sentences reader, Supplier<Promises> promises) {
    reader.on(
        ".*\\b(?:exactly|only) one (?:valid )?(?:solution|answer)\\b(?: exists|, and you may not"
            + " use the same element twice)?",
        m -> promises.get().oneAnswer());
    reader.on(
        "(?:the |a )?majority element (?:always |will )?exists?(?: in the array)?",
        m -> promises.get().rules.add(promises.get().list(), Rules.Trait.MAJORITY));
    reader.on(
        "\\w+ (?:is|was) (?:an ascending array that is possibly rotated|(?:guaranteed to be |sorted"
            + " and (?:then )?)rotated(?: at some pivot| between 1 and n times)?)",
        m -> promises.get().rotated());
    reader.on(
        ".*(?:called on (?:a )?non-empty|at least one element in the).*|all (?:the )?calls to"
            + " (?:(?:pop|peek|top)(?:,? and |, )?)+ are valid",
        m -> promises.get().notEmpty(m.group()));
    reader.on(
        ".*\\b(?:increasing|non-decreasing|chronological)\\b.*",
        m -> promises.get().rising(m.group()));
    reader.on(
        "(?:all|each|every) .*\\bcalls?\\b.* (?:unique|distinct) .*",
        m -> promises.get().unique(m.group()));
  }

  /** The only list of numbers. */
  Term list() {
    List<Slot> lists = names.slots().stream().filter(slot -> slot.depth() > 0).toList();
    Names.require(
        lists.size() == 1 && lists.get(0).depth() == 1 && lists.get(0).kinds().get(1).isWhole());
    return Term.of(lists.get(0).name());
  }

  /** The kit can only make sure of one answer where it knows the question. */
  void oneAnswer() {
    Names.require(
        prose.matches(
                "(?i).*\\btwo (numbers|integers|elements)\\b[^.]*\\b(add|sum)s? (up )?to\\b.*")
            && names.slots().size() == 2);
    rules.add(list(), Trait.ONE_PAIR);
  }

  void rotated() {
    rules.add(list(), Trait.RISING);
    rules.add(list(), Trait.ROTATED);
  }

  /** The methods that the sentence names need an item. Each other one has to store one. */
  void notEmpty(String sentence) {
    Names.require(!named(sentence).isEmpty());
    for (Call method : names.methods()) {
      boolean needy = named(sentence).contains(method);
      if (needy) {
        Names.require(method.slots().isEmpty());
        rules.habits.add(new Across(Habit.NEEDS_ITEM, method.name(), ""));
        if (method.name().matches("(pop|poll|remove|delete|dequeue).*")) {
          rules.habits.add(new Across(Habit.REMOVES, method.name(), ""));
        }
      } else if (!method.slots().isEmpty()) {
        Names.require(method.name().matches("(push|add|offer|enqueue).*"));
        rules.habits.add(new Across(Habit.ADDS, method.name(), ""));
      }
    }
  }

  /** The one argument that the sentence names rises from call to call. */
  void rising(String sentence) {
    Slot argument = argument(sentence);
    Names.require(argument.kinds().get(0).isWhole());
    boolean strict =
        !sentence.matches("(?i).*(non-? ?decreasing|monotonic|chronological).*")
            || sentence.contains("strictly");
    rules.habits.add(new Across(strict ? Habit.RISES_STRICTLY : Habit.RISES, "", argument.name()));
  }

  void unique(String sentence) {
    Names.require(named(sentence).size() == 1);
    rules.habits.add(
        new Across(Habit.UNIQUE, named(sentence).get(0).name(), argument(sentence).name()));
  }

  private List<Call> named(String sentence) {
    List<String> words = List.of(sentence.split("\\W+"));
    return names.methods().stream().filter(method -> words.contains(method.name())).toList();
  }

  private Slot argument(String sentence) {
    List<String> words = List.of(sentence.split("\\W+"));
    List<Slot> slots =
        names.methods().stream()
            .flatMap(method -> method.slots().stream())
            .filter(slot -> words.contains(slot.name()))
            .distinct()
            .toList();
    Names.require(slots.size() == 1);
    return slots.get(0);
  }
}
