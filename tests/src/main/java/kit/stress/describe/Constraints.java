package kit.stress.describe;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import kit.base.Text;
import kit.leetcode.convention.Signature;

/** What a statement says of the inputs, and what it says that the kit does not understand. */
public final class Constraints {
  private static final Pattern PROMISE =
      Pattern.compile(
          "(?i)\\b(guarantee[ds]?|(may|can|safely) assume|assume that|generated (such|so)"
              + " that|always (exists?|valid|possible))\\b");

  /**
   * What is given has an order or a form, which is a promise too unless the kit has a rule for it.
   */
  private static final Pattern ORDERLY =
      Pattern.compile(
          "(?i)\\bgiven\\b((?!\\b(return|find|determine|check|print|count)\\b).)*\\b(sorted|permutation|distinct|unique|valid|balanced|complete|perfect|acyclic|connected)\\b");

  private final Signature signature;
  private final Description description;
  private final Names names;
  private final Rules rules = new Rules();
  private final Map<String, Rules> understood = new LinkedHashMap<>();
  private final List<String> unknown = new ArrayList<>();
  private final List<String> promises = new ArrayList<>();
  private final List<String> guessed;

  public Constraints(Signature signature, Description description) {
    this.signature = signature;
    this.description = description;
    names = new Names(signature);
    List<String> lines = description.lines();
    names.learnRows(description.prose() + "\n" + String.join("\n", lines), rules);
    if (signature.design()) names.addSymbol(Names.CALLS);
    Sentences sentences = new Sentences(names, description.prose());
    List<String> implied = new ArrayList<>(description.given());
    implied.addAll(
        new Prose(description.prose(), names)
            .implied(Stream.concat(lines.stream(), implied.stream()).toList()));
    for (String line : lines) {
      if (Names.isRow(line) && names.isKnown(line.split("\\W")[0])) continue;
      if (!read(line, sentences)) unknown.add(line);
    }
    List<String> prose =
        Stream.of(description.prose().split("(?<=\\.) (?=[A-Z])"))
            .map(sentence -> sentence.strip().replaceFirst("\\.$", ""))
            .toList();
    for (String line : prose) {
      if (PROMISE.matcher(line).find() && !read(line, sentences)) promises.add(line);
    }
    unknown.stream().filter(PROMISE.asPredicate()).forEach(promises::add);
    implied.forEach(line -> sentences.read(line).ifPresent(rules::addAll));
    if (rules.traits.isEmpty()) {
      prose.stream()
          .filter(ORDERLY.asPredicate())
          .filter(line -> !promises.contains(line))
          .forEach(promises::add);
    }
    new Graphs(names, rules).countEdges();
    guessed = Gaps.fill(names, rules, signature.design());
  }

  private boolean read(String line, Sentences sentences) {
    Rules own = new Rules();
    for (String part : description.dialect().apply(line)) {
      Optional<Rules> read = sentences.read(part);
      if (read.isEmpty()) return false;
      own.addAll(read.get());
    }
    understood.put(line, own);
    rules.addAll(own);
    return true;
  }

  /** The rules of each line that is understood. */
  public Map<String, Rules> understood() {
    return understood;
  }

  /** The lines of the statement's constraints that are not understood. */
  public List<String> unknown() {
    return unknown;
  }

  /** The sentences that promise something, and are not understood. */
  public List<String> promises() {
    return promises;
  }

  /** Whether any bound is the kit's own. */
  public boolean guesses() {
    return !guessed.isEmpty();
  }

  /** Whether an edge's two ends, and the numbers of the nodes, may have a meaning. */
  public boolean isDirected() {
    return Pattern.compile("(?i)(?<!bi-)\\b(directed|parent|child|one-way|unidirectional)")
        .matcher(description.prose() + description.lines())
        .find();
  }

  /** Lines that leave no input together, and none of which can be spared for that. */
  public List<String> conflict(Predicate<Constraints> satisfiable) {
    Set<String> spared = new HashSet<>();
    for (String line : description.lines()) {
      spared.add(line);
      if (satisfiable.test(new Constraints(signature, description.without(spared)))) {
        spared.remove(line);
      }
    }
    return description.without(spared).lines();
  }

  /** What to say before a hunt. */
  public List<String> notes() {
    List<String> notes = new ArrayList<>();
    if (!unknown.isEmpty()) {
      notes.add("These constraints were not understood, so a finding may be illegal:");
    }
    unknown.forEach(line -> notes.add("  " + Text.show(line)));
    if (guesses()) {
      notes.add(
          "Found no bounds for "
              + String.join(", ", guessed)
              + ", so the kit guesses, and a finding may be illegal.");
    }
    return notes;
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
