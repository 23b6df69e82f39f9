package kit.hunt.repair;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Future;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import kit.base.Text;
import kit.exec.Parallel;
import kit.exec.Run;
import kit.exec.Workspace;
import kit.exec.run.child.Counters;
import kit.hunt.search.Search;
import kit.hunt.shrink.Budget;
import kit.input.choice.Extent;
import kit.judge.Submission;
import kit.problem.Fixture;

/**
 * Looks for a change with which the program agrees with the reference: a widening, one small
 * change, or two.
 */
final class Repairer {
  private static final int MAX_WIDENINGS = 4;

  /** A change that helps is judged on so many cases of each kind, and so many such are built on. */
  private static final int SAMPLED = 10;

  private static final int MAX_HELPERS = 3;
  private static final int A_PASS = 1000;

  private final Search search;
  private final Workspace workspace;
  private final Budget budget;
  private final Version original;
  private RegressionCases examples;
  private Scrutiny scrutiny;
  private int tried;
  private boolean whole = true;

  Repairer(Search search, Workspace workspace, Budget budget) {
    this.search = search;
    this.workspace = workspace;
    this.budget = budget;
    original = Version.of(search.trial().attempt().submission(), search.trial().work());
  }

  List<String> mend(Fixture failure, Set<Integer> suspects) {
    Submission attempt = original.attempt();
    Optional<Example> first = Example.of(failure, attempt, workspace);
    // An overflow is mended without these, which then are not worth the wait.
    Supplier<List<Change>> offered =
        () -> Changes.to(original, attempt, List.of(failure), workspace);
    Optional<Future<List<Change>>> ahead =
        first.filter(any -> suspects.isEmpty()).map(any -> Parallel.start(offered::get));
    examples = new RegressionCases(search, first, workspace);
    scrutiny = new Scrutiny(search, examples, failure, original, workspace);
    Optional<String> only = examples.onlyAnswer();
    if (only.isPresent()) {
      return List.of(
          "No change is shown: the reference gave \""
              + Text.show(only.get())
              + "\" for every input that was made up, so to agree with it means nothing. Are those"
              + " inputs legal?");
    }
    Optional<List<String>> report =
        widened(original, suspects, MAX_WIDENINGS).or(() -> readAsLong(failure));
    if (report.isPresent()) return report.get();
    if (first.isEmpty()) {
      return List.of(
          "Not tried: small changes to the program, as this input is too long or slow to run on"
              + " each.");
    }
    Version.Woven woven = original.woven(ahead.map(Parallel::join).orElseGet(offered), workspace);
    return single(original, woven)
        .or(() -> pair(woven.mutants()))
        .orElseGet(() -> List.of(inVain(woven.mutants(), first.get())));
  }

  /** With the overflows on these lines widened, and then those that this brings to light. */
  private Optional<List<String>> widened(Version version, Set<Integer> lines, int rounds) {
    if (lines.isEmpty() || rounds == 0) return Optional.empty();
    List<String> texts =
        ChangeFinder.reading(
            version.sources(),
            any -> true,
            finder ->
                Widening.ofOverflows(
                    finder,
                    site ->
                        IntStream.rangeClosed(
                                version.line(site.start()).number(),
                                version.line(site.end()).number())
                            .anyMatch(lines::contains)));
    Optional<Version> furthest = Optional.empty();
    Set<Integer> left = Set.of();
    for (String text : texts) {
      if (budget.isOver()) break;
      Scrutiny.Result result = scrutiny.of(version.with(text));
      if (!result.report().isEmpty()) return Optional.of(result.report());
      if (!result.overflows().isEmpty()) {
        furthest = Optional.of(version.with(text));
        left = result.overflows();
      }
    }
    return furthest.isEmpty() ? Optional.empty() : widened(furthest.get(), left, rounds - 1);
  }

  /** For an input with a number that may not fit the int that it is read into. */
  private Optional<List<String>> readAsLong(Fixture failure) {
    if (Extent.of(failure.input().start()).farthest() <= Integer.MAX_VALUE) return Optional.empty();
    return ChangeFinder.reading(original.sources(), any -> true, Widening::ofReads).stream()
        .takeWhile(any -> !budget.isOver())
        .flatMap(text -> checked(original.with(text)).stream())
        .findFirst();
  }

  /** The report on a version that passes, perhaps once it is widened too. */
  private Optional<List<String>> checked(Version version) {
    Scrutiny.Result result = scrutiny.of(version);
    return result.report().isEmpty()
        ? widened(version, result.overflows(), 1)
        : Optional.of(result.report());
  }

  private Optional<List<String>> single(Version version, Version.Woven woven) {
    whole &= woven.whole() || version != original;
    for (Mutant mutant : woven.mutants()) {
      if (budget.isOver()) {
        whole &= version != original;
        break;
      }
      if (version == original) tried++;
      if (examples.firstMiss(mutant).isPresent()) continue;
      Optional<List<String>> report =
          checked(version.with(mutant.change().appliedTo(version.text())));
      if (report.isPresent()) return report;
    }
    return Optional.empty();
  }

  /** A second change, on top of each of those that help the most. */
  private Optional<List<String>> pair(List<Mutant> mutants) {
    List<Example> failing = spread(examples.failing());
    List<Example> passing = spread(examples.passing());
    Map<Mutant, Integer> gains = new LinkedHashMap<>();
    List<Run> before =
        mutants.isEmpty()
            ? List.of()
            : unchanged(mutants).runWhile(failing, (example, run) -> true);
    for (Mutant mutant : mutants) {
      if (budget.isOver()) return Optional.empty();
      if (mutant.firstMiss(passing).isEmpty()) gains.put(mutant, gain(mutant, failing, before));
    }
    return gains.keySet().stream()
        .filter(mutant -> gains.get(mutant) > 0)
        .sorted(Comparator.comparing(mutant -> -gains.get(mutant)))
        .limit(MAX_HELPERS)
        .takeWhile(any -> !budget.isOver())
        .flatMap(mutant -> onTopOf(mutant).stream())
        .findFirst();
  }

  private static Mutant unchanged(List<Mutant> mutants) {
    return new Mutant(null, mutants.get(0).program(), 0, mutants.get(0).work());
  }

  private static List<Example> spread(List<Example> all) {
    return IntStream.range(0, all.size())
        .filter(i -> i % (1 + all.size() / SAMPLED) == 0)
        .mapToObj(all::get)
        .toList();
  }

  /**
   * A case that now passes counts most. If all outputs are shorter and end with their answers, a
   * stray print has gone.
   */
  private static int gain(Mutant mutant, List<Example> failing, List<Run> before) {
    List<Run> runs = mutant.runWhile(failing, (example, run) -> !run.ending().timedOut());
    int passes = 0;
    int nearer = 0;
    long spared = 0;
    for (int i = 0; i < runs.size(); i++) {
      Run run = runs.get(i);
      long shorter = before.get(i).output().size() - run.output().size();
      if (mutant.passes(failing.get(i), run)) passes++;
      if (run.finished()
          && shorter > 0
          && run.output().text().endsWith(failing.get(i).fixture().answer().text())) nearer++;
      spared += shorter;
    }
    return passes * A_PASS + (nearer == failing.size() ? (int) Math.min(spared, A_PASS - 1) : 0);
  }

  private Optional<List<String>> onTopOf(Mutant helper) {
    Version version = original.with(helper.change().appliedTo(original.text()));
    Optional<Example> miss = examples.firstMiss(helper);
    try (Workspace scratch = workspace.part()) {
      return miss.flatMap(
              example ->
                  version
                      .program(scratch)
                      .map(
                          program ->
                              Changes.to(version, program, List.of(example.fixture()), scratch)))
          .flatMap(changes -> single(version, version.woven(changes, scratch)));
    }
  }

  private String inVain(List<Mutant> mutants, Example failure) {
    Optional<String> forbidden =
        mutants.stream()
            .limit(1)
            .flatMap(any -> unchanged(mutants).run(List.of(failure)).get(0).notes().stream())
            .filter(note -> note.startsWith(Counters.FORBIDDEN))
            .findFirst();
    if (forbidden.isPresent()) {
      return "Not tried: small changes to the program, as "
          + forbidden.get()
          + ", which a changed program may not.";
    }
    return whole
        ? "No small change mends it: the kit has tried all %,d that it knows for these lines."
            .formatted(tried)
        : "The kit could try only %,d of the small changes that it knows, and none of those mends it."
            .formatted(tried);
  }
}
