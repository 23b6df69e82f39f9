package kit.hunt.repair;

import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Future;
import java.util.function.BiFunction;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import kit.base.BadInput;
import kit.base.Progress;
import kit.exec.Parallel;
import kit.exec.Workspace;
import kit.hunt.search.Search;
import kit.hunt.shrink.Budget;
import kit.hunt.shrink.Work;
import kit.judge.Submission;
import kit.judge.why.Why;
import kit.problem.Fixture;

/**
 * Goes on from a hunt with small changes to the program: to mend a failure, or to find what the
 * samples leave open.
 */
public record Changes(Search search, Progress progress, Workspace workspace) {
  private static final long WORK = 10 * Work.SECOND;
  private static final Duration CLOCK = Duration.ofSeconds(60);
  private static final Pattern WORD = Pattern.compile("-?\\d{1,18}|\\w{1,20}");
  private static final int MAX_HINTS = 20;

  /**
   * The case is one that the attempt gets WA or RE on. The suspects are the lines that a watched
   * run has named.
   */
  public List<String> mend(Fixture failure, Set<Integer> suspects) {
    if (!search.trial().isAttemptQuick()) {
      return List.of(
          "Not tried: small changes to the program, as each run of it takes a JVM of its own.");
    }
    return inScratch(
        (scratch, budget) -> new Repairer(search, scratch, budget).mend(failure, suspects));
  }

  /** After a hunt that has had nothing to compare with, and has found nothing. */
  public List<String> doubts() {
    return search.trial().isAttemptQuick()
        ? inScratch((scratch, budget) -> new Survivors(search, scratch, budget).report())
        : List.of();
  }

  private List<String> inScratch(BiFunction<Workspace, Budget, List<String>> job) {
    progress.show("trying small changes to the program");
    try (Workspace scratch = workspace.part()) {
      return job.apply(scratch, new Budget(search.trial().work(), WORK, CLOCK));
    } catch (CancellationException e) {
      throw e;
    } catch (RuntimeException e) {
      // What the hunt has found stands, whatever goes wrong here.
      return List.of(
          "Not tried: small changes to the program, as the kit failed at them: "
              + BadInput.oneLine(BadInput.cause(e)));
    } finally {
      progress.clear();
    }
  }

  /**
   * Those to the lines that a version's program runs for these cases: first the usual cures, and
   * then the smallest.
   */
  static List<Change> to(
      Version version, Submission program, List<Fixture> cases, Workspace workspace) {
    Future<Set<Integer>> reached =
        Parallel.start(
            () ->
                new Why(program, workspace).linesRun(cases.stream().map(Fixture::input).toList()));
    Stream<String> statement =
        program.problem().statement().stream()
            .flatMap(own -> words(own.text()))
            .filter(word -> word.matches("\\d\\d+"));
    List<Object> hints =
        Stream.concat(cases.stream().flatMap(each -> words(each.answer().start())), statement)
            .distinct()
            .limit(MAX_HINTS)
            .<Object>map(word -> word.matches("-?\\d{1,18}") ? (Object) Long.valueOf(word) : word)
            .toList();
    return ChangeFinder.of(version.sources(), line -> Parallel.join(reached).contains(line), hints)
        .stream()
        .sorted(Comparator.comparing(change -> change.cure() ? 0 : change.size(version.text())))
        .toList();
  }

  private static Stream<String> words(String text) {
    return WORD.matcher(text).results().map(MatchResult::group);
  }
}
