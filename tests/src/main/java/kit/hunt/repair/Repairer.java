package kit.hunt.repair;

import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import kit.base.Text;
import kit.exec.Parallel;
import kit.exec.Workspace;
import kit.hunt.FinishedHunt;
import kit.hunt.shrink.Input;
import kit.hunt.shrink.Outcome;
import kit.judge.Result;
import kit.judge.Submission;
import kit.problem.Fixture;

/** Looks for a small change with which the program agrees with the reference. */
final class Repairer {
  private static final int CASES = 1000;
  private static final int MAX_SHOWN = 3;
  private static final int MAX_RETYPED = 12;
  private static final Duration SHORT = Duration.ofMillis(700);

  /** What is kept back to check a change, and what must be left to look for one more. */
  private static final Duration FOR_CHECKING = Duration.ofSeconds(2);

  private static final Duration FOR_ANOTHER = Duration.ofSeconds(7);

  private final FinishedHunt hunt;
  private final Submission attempt;
  private final Workspace workspace;
  private final Supplier<Duration> timeLeft;
  private final ChangePrinter printer;

  /** The failure first, and then those that have last rejected a change. */
  private final List<Example> cases = new ArrayList<>();

  /**
   * The reports, by their lines. A second change to one line mostly says the same in other words.
   */
  private final Map<Integer, List<String>> mends = new LinkedHashMap<>();

  /** The report of a change that mends the small inputs only. */
  private List<String> partial = List.of();

  private int tried;
  private boolean cut;

  Repairer(FinishedHunt hunt, Workspace workspace, Supplier<Duration> timeLeft) {
    this.hunt = hunt;
    this.workspace = workspace;
    this.timeLeft = timeLeft;
    attempt = hunt.attempt().within(workspace);
    printer = new ChangePrinter(attempt.built().sources().get(0));
  }

  List<String> mend(Fixture failure) {
    Optional<Example> first = Example.of(failure, hunt);
    if (first.isEmpty()) {
      return List.of(
          "Not tried: small changes to the program, as this input is too long or slow to run on"
              + " each.");
    }
    Future<List<Change>> offered =
        Parallel.start(() -> Changes.to(attempt, List.of(failure), workspace));
    gatherCases(first.get());
    List<Change> changes = Parallel.join(offered);
    // What only a long input shows is most often an overflow.
    List<Consumer<List<Change>>> ways =
        failure.input().size() > Input.MAX_CHARACTERS
            ? List.of(this::retype, this::switchOn)
            : List.of(this::switchOn, this::retype);
    ways.stream().takeWhile(any -> mends.isEmpty()).forEach(way -> way.accept(changes));
    if (!mends.isEmpty()) return mends.values().stream().flatMap(List::stream).toList();
    if (tried == 0 && cut) {
      return List.of("Not tried: small changes to the program, as it runs or compiles too slowly.");
    }
    return !partial.isEmpty()
        ? partial
        : List.of(
            "No small change mends it, of the %,d that were tried%s."
                .formatted(tried, cut ? " before the time ran out" : ""));
  }

  private void gatherCases(Example failure) {
    List<Example> others = new ArrayList<>();
    hunt.fixtures().forEach(fixture -> Example.of(fixture, hunt).ifPresent(others::add));
    hunt.sample(CASES, text -> true, SHORT).stream()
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
    cut =
        timeLeft.get().compareTo(mends.isEmpty() && partial.isEmpty() ? FOR_CHECKING : FOR_ANOTHER)
            < 0;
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

  private void switchOn(List<Change> changes) {
    for (Mutant mutant : Mutant.woven(attempt, changes, this::goesOn)) {
      if (!goesOn()) return;
      if (!mends.containsKey(line(mutant.change())) && survives(mutant)) {
        Mutant.real(attempt, mutant.change()).ifPresent(this::check);
      }
    }
  }

  /** Each of these takes a compilation and a JVM of its own. */
  private void retype(List<Change> changes) {
    for (Change change :
        changes.stream()
            .filter(each -> each.site().form() == Change.Form.DECLARATION)
            .limit(MAX_RETYPED)
            .toList()) {
      if (!mends.isEmpty() || !goesOn()) return;
      try (Workspace scratch = workspace.part()) {
        Mutant.real(attempt.within(scratch), change).filter(this::survives).ifPresent(this::check);
      }
    }
  }

  /**
   * The variant is compiled from real source. It must pass in fresh JVMs, and withstand a hunt of
   * its own.
   */
  private void check(Mutant mutant) {
    try (Workspace scratch = workspace.part()) {
      Submission changed = mutant.program().within(scratch);
      List<Fixture> fixtures =
          Stream.concat(Stream.of(cases.get(0).fixture()), hunt.fixtures().stream()).toList();
      List<Result> failures = new ArrayList<>();
      changed.judge(fixtures, result -> result.finding().accepted() || !failures.add(result));
      if (!failures.isEmpty()) return;
      FinishedHunt.Retrial again = hunt.retry(changed, SHORT, scratch);
      Optional<Outcome> failure = again.failure();
      if (failure.isEmpty()) {
        mends.put(
            line(mutant.change()),
            report(
                mutant.change(),
                "all %,d inputs tried%s"
                    .formatted(again.tried(), again.large() ? "" : ", none of them large")));
      } else if (again.large() && failure.get().input().isLong()) {
        if (partial.isEmpty()) {
          partial =
              report(
                  mutant.change(),
                  "all %,d small inputs tried, but gets %s on one of %,d bytes"
                      .formatted(
                          again.tried(),
                          failure.get().finding().verdict(),
                          failure.get().input().text().length()));
        }
      } else if (failure.get().expected().isPresent()) {
        cases.add(1, Example.of(failure.get()).withAtLeast(cases.get(0).steps()));
      }
    }
  }

  private List<String> report(Change change, String inputs) {
    String head =
        "%s:%d: with this change it agrees with %s on %s"
            .formatted(
                Text.show(attempt.name()),
                line(change),
                Text.show(hunt.reference().orElseThrow()),
                inputs);
    return Stream.concat(Stream.of(head), printer.diff(change).stream()).toList();
  }

  private int line(Change change) {
    return printer.line(change.start()).number();
  }
}
