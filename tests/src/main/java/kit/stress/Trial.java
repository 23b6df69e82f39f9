package kit.stress;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import kit.check.Finding;
import kit.exec.Parallel;
import kit.judge.Submission;
import kit.problem.Fixture;
import kit.puzzles.Puzzle;

/** Judges an attempt on made-up inputs, against the reference's answers. */
public record Trial(Puzzle puzzle, Submission attempt) {
  /** The cases of one input, and how the attempt failed on it. */
  public record Failure(List<String> cases, Finding finding) {}

  /** The first of the inputs that fails. They are judged side by side. */
  Optional<Failure> firstFailure(List<List<String>> inputs) {
    List<Failure> judged = new ArrayList<>();
    Parallel.map(
        inputs, cases -> new Failure(cases, attempt.judge(fixture(cases)).finding()), judged::add);
    return judged.stream().filter(failure -> !failure.finding().accepted()).findFirst();
  }

  private Fixture fixture(List<String> cases) {
    String expected = cases.stream().map(each -> puzzle.answer(each) + "\n").collect(joining());
    return new Fixture("stress", puzzle.input(cases), expected);
  }
}
