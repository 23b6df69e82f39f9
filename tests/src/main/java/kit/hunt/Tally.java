package kit.hunt;

import static java.util.stream.Collectors.joining;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import kit.base.BadInput;
import kit.base.Candidates;
import kit.base.Text;
import kit.exec.Run;
import kit.hunt.shrink.Input;
import kit.hunt.shrink.Outcome;
import kit.input.choice.Dice;
import kit.problem.Fixture;
import kit.problem.compare.Finding;
import kit.problem.compare.Verdict;

/** What a hunt has tried so far, and so how far it can be trusted. */
public final class Tally {
  private static final int KEPT = 16;

  /** So few comparisons prove nothing, if the reference has failed on more. */
  private static final int FEW = 100;

  private final Trial trial;
  private final Deque<Outcome> passed = new ArrayDeque<>();
  private final Deque<Outcome> plain = new ArrayDeque<>();
  private long tried;
  private long dropped;
  private long unanswered;
  private long answered;
  private Outcome undecided;
  private Suspicion suspicion;
  private boolean compared;
  private Outcome firstDropped;
  private Outcome slowest;
  private int longest;
  private int longestAnswered;
  private int largestSize;

  Tally(Trial trial) {
    this.trial = trial;
  }

  void note(Outcome outcome) {
    if (outcome.dropped()) {
      if (outcome.answer().isPresent() && dropped++ == 0) firstDropped = outcome;
      return;
    }
    tried += outcome.input().cases();
    longest = Math.max(longest, outcome.input().text().length());
    largestSize = Math.max(largestSize, outcome.input().size());
    if (outcome.expected().isPresent()) {
      answered++;
      if (undecided == null && outcome.finding().verdict() == Verdict.UNKNOWN) undecided = outcome;
      longestAnswered = Math.max(longestAnswered, outcome.input().text().length());
      compared = compared || !outcome.expected().get().start().isBlank();
      Deque<Outcome> kept = outcome.input().size() <= Dice.SMALL ? plain : passed;
      if (outcome.finding().accepted() && !outcome.input().isLong()) kept.push(outcome);
      if (kept.size() > KEPT) kept.removeLast();
    } else {
      unanswered++;
    }
    if (slowest == null || outcome.run().time().compareTo(slowest.run().time()) > 0) {
      slowest = outcome;
    }
  }

  /** Throws if a hunt that has found nothing could not have found anything. */
  void requireComparisons() {
    if (tried == 0 && dropped == 0) {
      throw new BadInput(
          trial.attempt().name(),
          "found no legal input to try. "
              + trial.filters().stream().map(Filter::note).collect(joining(" ")));
    }
    if (tried == 0) {
      throw new BadInput(reference(), "the reference answers none of the inputs: " + whyDropped());
    }
    if (answered < FEW && dropped > answered) {
      throw new BadInput(
          reference(),
          "the reference answers only %,d of %,d inputs, which is too few for a verdict: %s"
              .formatted(answered, answered + dropped, whyDropped()));
    }
    if (undecided != null) {
      throw new BadInput(
          "no verdict",
          "nothing crashed or passed a limit, but on "
              + Text.show(undecided.input().text().strip())
              + " the two differ: "
              + String.join(" ", undecided.finding().details()));
    }
    if (!compared && longestAnswered > 0) {
      throw new BadInput(
          reference(),
          "printed nothing on any input, nor did the attempt, so nothing was compared");
    }
  }

  private String reference() {
    return trial.reference().orElseThrow().name();
  }

  Input slowest() {
    return slowest.input();
  }

  /**
   * The last few inputs that it got right, to tell an overflow that is meant by. For a short
   * failure they have small values only, as extreme ones often overflow by the flaw and pass by
   * luck.
   */
  List<Fixture> passing(boolean isLong) {
    return Stream.concat(plain.stream(), isLong ? passed.stream() : Stream.empty())
        .map(outcome -> outcome.result().fixture())
        .toList();
  }

  long tried() {
    return tried;
  }

  /** The length of the longest input. */
  int longest() {
    return longest;
  }

  /** The greatest size that a generator was given. */
  int largestSize() {
    return largestSize;
  }

  public List<String> notes() {
    List<String> notes = new ArrayList<>();
    if (dropped > 0) {
      notes.add(
          "Dropped %,d inputs that %s could not answer. On the first: %s"
              .formatted(dropped, reference(), whyDropped()));
    }
    if (unanswered > 0 && trial.reference().isPresent() && !trial.isInteractive()) {
      notes.add(
          "On %,d inputs only crashes and limits counted, as they were too much for %s. It answered up to %,d bytes."
              .formatted(unanswered, reference(), longestAnswered));
    }
    trial.filters().forEach(filter -> notes.add(filter.note()));
    if (trial.attempt().isFresh()) {
      notes.add("Each case took a fresh JVM, as a reused one changed the outcome.");
    }
    return notes;
  }

  private String whyDropped() {
    Run run = firstDropped.answer().orElseThrow();
    List<String> said =
        Stream.concat(Finding.of(run, trial.limits()).details().stream(), run.notes().stream())
            .toList();
    return Candidates.prefer(said, line -> !run.thrown().isEmpty() && line.contains(run.thrown()))
        .stream()
        .findFirst()
        .orElse("")
        .strip();
  }

  /** Only the first is kept. */
  void suspect(Suspicion other) {
    if (suspicion == null) suspicion = other;
  }

  Optional<Suspicion> suspicion() {
    return Optional.ofNullable(suspicion);
  }

  /** The inputs that the reference has answered. */
  long compared() {
    return answered;
  }
}
