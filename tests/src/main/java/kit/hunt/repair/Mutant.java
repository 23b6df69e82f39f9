package kit.hunt.repair;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import kit.exec.Run;
import kit.exec.compile.Classes;
import kit.exec.compile.Compiler;
import kit.exec.compile.Source;
import kit.exec.run.SearchOptions;
import kit.exec.run.child.Counters;
import kit.exec.run.child.Objection;
import kit.hunt.shrink.Work;
import kit.judge.Submission;
import kit.problem.Fixture;

/** A changed program, ready to search in. */
record Mutant(Change change, Submission program, int number, Work work) {
  private static final int MAX_COMPILES = 12;
  private static final long COMPILATION = 200 * Work.MILLISECOND;

  /** A changed program may take so many times the steps of the unchanged one, and so many more. */
  private static final int SLOWER = 10;

  private static final int MORE_STEPS = 50_000;

  /**
   * The changes that a switch can make, in as few programs as compile. It leaves out those that do
   * not.
   */
  static List<Mutant> woven(Submission attempt, List<Change> changes, Work work) {
    Map<Change, Mutant> mutants = new HashMap<>();
    Deque<List<Change>> waiting =
        new ArrayDeque<>(
            List.of(
                changes.stream()
                    .filter(change -> change.site().form() != Change.Form.DECLARATION)
                    .toList()));
    for (int compiles = 0; !waiting.isEmpty() && compiles < MAX_COMPILES; compiles++) {
      List<Change> part = new ArrayList<>(waiting.pop());
      SwitchedSource switched = new SwitchedSource(attempt.built().sources().get(0).text(), part);
      Compiler.Compilation outcome = compile(attempt, switched.text(), work);
      if (outcome.errors().isEmpty()) {
        Submission program = with(attempt, outcome.classes());
        for (int i = 0; i < part.size(); i++) {
          mutants.put(
              switched.numbered().get(i),
              new Mutant(switched.numbered().get(i), program, i + 1, work));
        }
      } else if (part.removeAll(
          outcome.errors().stream()
              .flatMap(offset -> switched.blamed(offset).stream())
              .collect(Collectors.toSet()))) {
        waiting.push(part);
      } else if (part.size() > 1) {
        // No change is to blame by its place, as when a method has grown too large.
        part.sort(Comparator.comparing(Change::start));
        waiting.add(part.subList(0, part.size() / 2));
        waiting.add(part.subList(part.size() / 2, part.size()));
      }
    }
    return changes.stream().map(mutants::get).filter(Objects::nonNull).toList();
  }

  /** The program as it would be if the user made the change, if that compiles. */
  static Optional<Mutant> real(Submission attempt, Change change, Work work) {
    return Optional.of(
            compile(attempt, change.appliedTo(attempt.built().sources().get(0).text()), work))
        .filter(outcome -> outcome.errors().isEmpty())
        .map(outcome -> new Mutant(change, with(attempt, outcome.classes()), 0, work));
  }

  private static Compiler.Compilation compile(Submission attempt, String text, Work work) {
    work.add(COMPILATION);
    List<Source> sources = new ArrayList<>(attempt.built().sources());
    sources.set(0, new Source(sources.get(0).name(), text));
    sources.add(SwitchedSource.STUB);
    Compiler.Compilation outcome =
        Compiler.attempt(sources, "-parameters", "-XDstringConcat=inline");
    outcome
        .classes()
        .files()
        .keySet()
        .removeAll(List.of(Counters.class.getName(), Objection.class.getName()));
    return outcome;
  }

  private static Submission with(Submission attempt, Classes classes) {
    return attempt.with(
        new Submission.Setup(classes, attempt.setup().jvm(), attempt.setup().limits()));
  }

  /**
   * Its runs on the first of these cases, and perhaps on more. Each may take some times the steps
   * of the unchanged program.
   */
  List<Run> run(List<Example> cases) {
    long steps = cases.stream().mapToLong(Example::steps).max().orElseThrow();
    List<Run> runs =
        program.search(
            cases.stream().map(each -> each.fixture().input()).toList(),
            program.setup().limits().time(),
            new SearchOptions(MORE_STEPS + SLOWER * steps, number));
    runs.forEach(run -> work.add(Work.of(run)));
    return runs;
  }

  /** The first of the cases that it fails. It tries a few first, as most changes fail at once. */
  Optional<Example> firstMiss(List<Example> cases) {
    for (int done = 0; done < cases.size(); ) {
      for (Run run : run(cases.subList(done, Math.min(cases.size(), 4 * done + 1)))) {
        if (!passes(cases.get(done++), run)) return Optional.of(cases.get(done - 1));
      }
    }
    return Optional.empty();
  }

  boolean passes(Example example, Run run) {
    Fixture fixture = example.fixture();
    return run.finished()
        && (run.output().mismatch(fixture.answer()) < 0 || program.grade(fixture, run).accepted());
  }
}
