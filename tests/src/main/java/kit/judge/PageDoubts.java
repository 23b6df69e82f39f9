package kit.judge;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.Predicate;
import kit.base.Data;
import kit.base.Text;
import kit.problem.Fixture;
import kit.problem.JudgingRules;
import kit.problem.Problem;
import kit.problem.Settings.Key;
import kit.problem.compare.Comparison;
import kit.problem.compare.Finding;
import kit.problem.compare.Tolerance;
import kit.problem.compare.Verdict;
import kit.problem.document.Claim;
import kit.problem.document.Label;
import kit.problem.document.Sample;

/** Withholds a verdict where its problem's page leaves a doubt. No verdict is given on a guess. */
record PageDoubts(Problem problem) {
  private static final String TYPE_IT = "to be sure, type the sample as 1.in and 1.out";

  /** The loosest tolerance that counts as a difference in late digits. */
  private static final Tolerance LATE_DIGITS = Tolerance.of("1e-2");

  /** Of any failure, on a sample that may have been misread. */
  Finding ofRun(Finding failure, Fixture fixture) {
    return problem
        .cases()
        .sample(fixture)
        .flatMap(Sample::doubt)
        .map(doubt -> failure.withheld("the sample may be misread: " + doubt, TYPE_IT))
        .orElse(failure);
  }

  /**
   * Of a comparison. It goes by how the output differs, and asks only that the page touches that
   * subject.
   */
  Finding ofOutput(Finding finding, Fixture fixture, Data output) {
    if (finding.accepted()) return ofAccepted(finding, fixture, output);
    if (finding.verdict() != Verdict.WA) return finding;
    JudgingRules rules = problem.rules();
    Comparison usual = rules.comparison(fixture);
    Predicate<Comparison> passes =
        looser -> looser.check(fixture.input(), fixture.answer(), output).accepted();
    if (rules.leavesOpen(Claim.ABOUT_CASE, Key.IGNORE_CASE)
        && passes.test(
            new Comparison(Comparison.Spacing.TOKENS, true, usual.tolerance(), usual.anyOrder()))) {
      return finding.undecided(
          "the statement speaks of letter case",
          "pass --ignore-case if any will do, or else --ignore-case=false");
    }
    if (rules.leavesOpen(Claim.ABOUT_ERROR, Key.TOLERANCE)
        && passes.test(
            new Comparison(
                Comparison.Spacing.TOKENS,
                usual.ignoreCase(),
                Optional.of(LATE_DIGITS),
                usual.anyOrder()))) {
      return finding.undecided(
          "the statement speaks of precision",
          "pass --tolerance with the error that it allows, or else --compare tokens");
    }
    if (rules.allowsSeveralAnswers() && !decidesOtherwise(fixture.answer(), output)) {
      return finding.undecided(
          "the statement allows several answers",
          "to check, pass --checker with a program as testlib has them, which gets INPUT OUTPUT"
              + " ANSWER");
    }
    return problem
        .cases()
        .sample(fixture)
        .map(sample -> ofSample(finding, sample, output))
        .orElse(finding);
  }

  /**
   * The key tolerance allows an absolute or a relative error, and a page may allow only one. Where
   * a sample's end is a guess, AC comes with a warning.
   */
  private Finding ofAccepted(Finding finding, Fixture fixture, Data output) {
    Optional<Tolerance> stated = problem.rules().statedTolerance();
    if (stated.isPresent()) {
      Comparison usual = problem.rules().comparison(fixture);
      Finding strict =
          new Comparison(usual.spacing(), usual.ignoreCase(), stated, usual.anyOrder())
              .check(fixture.input(), fixture.answer(), output);
      if (!strict.accepted()) {
        return strict.withheld(
            "it is outside only the statement's " + stated.get(),
            "pass --tolerance if the error may be absolute or relative");
      }
    }
    return finding.and(
        problem
            .cases()
            .sample(fixture)
            .flatMap(Sample::leftOut)
            .map(line -> "the sample is taken to end before '" + Text.show(line) + "': " + TYPE_IT)
            .stream()
            .toList());
  }

  /** Whether the first difference is such as YES for NO, which no choice among answers explains. */
  private static boolean decidesOtherwise(Data answer, Data output) {
    String[] wanted = tokens(answer).split(" ");
    String[] got = tokens(output).split(" ");
    int at = Arrays.mismatch(wanted, got, String.CASE_INSENSITIVE_ORDER);
    return at >= 0
        && at < Math.min(wanted.length, got.length)
        && Label.DECISION.is(wanted[at])
        && Label.DECISION.is(got[at]);
  }

  private static Finding ofSample(Finding finding, Sample sample, Data output) {
    String wanted = tokens(Data.of(sample.answer())) + " ";
    String got = tokens(output) + " ";
    return switch (sample.fidelity()) {
      case VISIBLE, TOKENS -> finding;
      case WRAPPED -> isWrapping(sample.answer(), got.strip()) ? Finding.ACCEPTED : finding;
      case OPEN_END ->
          !got.isBlank() && (wanted.startsWith(got) || got.startsWith(wanted))
              ? finding.undecided("its text does not show where the sample ends", TYPE_IT)
              : finding;
    };
  }

  /** Whether the lines, joined with or without a space, give this text. */
  private static boolean isWrapping(String lines, String text) {
    int at = 0;
    for (String line : lines.lines().map(each -> tokens(Data.of(each))).toList()) {
      if (text.startsWith(" ", at)) at++;
      if (!text.startsWith(line, at)) return false;
      at += line.length();
    }
    return at == text.length();
  }

  private static String tokens(Data data) {
    return new String(data.bytes(), UTF_8).replaceAll("\\s+", " ").strip();
  }
}
