package kit.hunt.repair;

import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import kit.base.Text;
import kit.exec.Parallel;
import kit.exec.Workspace;
import kit.hunt.search.Contestant;
import kit.hunt.search.Search;
import kit.hunt.shrink.Budget;
import kit.hunt.shrink.Outcome;
import kit.hunt.shrink.Work;
import kit.judge.Result;
import kit.judge.Submission;
import kit.problem.Fixture;

/** Looks for a small change with which the program agrees with the reference. */
final class Repairer {
  private static final int MAX_SHOWN = 3;
  private static final int MAX_RETYPED = 12;
  private static final long GATHERING = 400 * Work.MILLISECOND;
  private static final long CHECKING = 700 * Work.MILLISECOND;
  private static final Duration CLOCK = Duration.ofSeconds(20);

  /** What must be left to look for one more change. */
  private static final long FOR_ANOTHER = 7 * Work.SECOND;

  private final Search search;
  private final Submission attempt;
  private final Workspace workspace;
  private final Work work;
  private final Budget budget;
  private final ChangePrinter printer;

  /** The failure first, and then those that have last rejected a change. */
  private final List<Example> cases = new ArrayList<>();

  /**
   * The reports, by their lines. A second change to one line mostly says the same in other words.
   */
  private final Map<Integer, List<String>> mends = new LinkedHashMap<>();

  private int tried;
  private boolean cut;

  Repairer(Search search, Workspace workspace, Budget budget) {
    this.search = search;
    this.workspace = workspace;
    this.budget = budget;
    work = search.trial().work();
    attempt = search.trial().attempt().submission();
    printer = new ChangePrinter(attempt.built().sources().get(0));
  }

  List<String> mend(Fixture failure) {
    Optional<Example> first = Example.of(failure, attempt, workspace);
    if (first.isEmpty()) {
      return List.of(
          "Not tried: small changes to the program, as this input is too long or slow to run on"
              + " each.");
    }
    Future<List<Change>> offered =
        Parallel.start(() -> Changes.to(attempt, List.of(failure), workspace));
    gatherCases(first.get());
    List<Change> changes = Parallel.join(offered);
    for (Mutant mutant : Mutant.woven(attempt.within(workspace), changes, work)) {
      if (goesOn() && !mends.containsKey(line(mutant.change())) && survives(mutant)) {
        Mutant.real(attempt, mutant.change(), work).ifPresent(this::check);
      }
    }
    // Each of these takes a compilation and a JVM of its own.
    for (Change change :
        changes.stream()
            .filter(each -> each.site().form() == Change.Form.DECLARATION)
            .limit(MAX_RETYPED)
            .toList()) {
      if (!mends.isEmpty() || !goesOn()) break;
      try (Workspace scratch = workspace.part()) {
        Mutant.real(attempt.within(scratch), change, work)
            .filter(this::survives)
            .ifPresent(this::check);
      }
    }
    if (!mends.isEmpty()) return mends.values().stream().flatMap(List::stream).toList();
    return List.of(
        "No small change mends it, of the %,d that were tried%s."
            .formatted(tried, cut ? " before the work ran out" : ""));
  }

  private void gatherCases(Example failure) {
    List<Example> others = new ArrayList<>();
    attempt
        .fixtures(false)
        .forEach(fixture -> Example.of(fixture, attempt, workspace).ifPresent(others::add));
    search.run(new Budget(work, GATHERING, CLOCK), false, outcome -> true);
    search.pool().examples().stream()
        .filter(outcome -> outcome.expected().isPresent() && !outcome.run().ending().timedOut())
        .map(Example::of)
        .forEach(others::add);
    long usual =
        others.stream()
            .mapToLong(Example::steps)
            .sorted()
            .skip(others.size() / 2)
            .findFirst()
            .orElse(0);
    Stream.concat(Stream.of(failure), others.stream())
        .forEach(each -> cases.add(each.withAtLeast(usual)));
  }

  private boolean goesOn() {
    cut = budget.isOver() || !mends.isEmpty() && budget.left() < FOR_ANOTHER;
    return !cut && mends.size() < MAX_SHOWN;
  }

  private boolean survives(Mutant mutant) {
    tried++;
    Optional<Example> miss = mutant.firstMiss(cases);
    miss.filter(example -> example != cases.get(0))
        .ifPresent(
            example -> {
              cases.remove(example);
              cases.add(1, example);
            });
    return miss.isEmpty();
  }

  /**
   * The change is compiled from real source. It must pass in fresh JVMs, and withstand a search of
   * its own.
   */
  private void check(Mutant mutant) {
    try (Workspace scratch = workspace.part()) {
      Submission changed = mutant.program().within(scratch);
      List<Result> failures = new ArrayList<>();
      changed.judge(
          Stream.concat(Stream.of(cases.get(0).fixture()), attempt.fixtures(false).stream())
              .toList(),
          result -> result.finding().accepted() || !failures.add(result));
      if (!failures.isEmpty()) return;
      Search again = search.in(new Contestant(attempt.name(), changed, scratch), tried);
      List<Outcome> failed = new ArrayList<>();
      again.run(
          new Budget(work, CHECKING, CLOCK),
          true,
          outcome -> !outcome.failed() || !failed.add(outcome));
      if (failed.isEmpty()) {
        String head =
            "%s:%d: with this change it agrees with %s on all %,d inputs tried"
                .formatted(
                    Text.show(attempt.name()),
                    line(mutant.change()),
                    Text.show(search.trial().reference().orElseThrow().name()),
                    again.tally().answered());
        mends.put(
            line(mutant.change()),
            Stream.concat(Stream.of(head), printer.diff(mutant.change()).stream()).toList());
      } else if (failed.get(0).expected().isPresent() && !failed.get(0).input().isLong()) {
        cases.add(1, Example.of(failed.get(0)).withAtLeast(cases.get(0).steps()));
      }
    }
  }

  private int line(Change change) {
    return printer.line(change.start()).number();
  }
}
