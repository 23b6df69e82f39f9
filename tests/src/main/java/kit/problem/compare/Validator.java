package kit.problem.compare;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import kit.base.BadInput;
import kit.base.Data;
import kit.base.Text;
import kit.exec.Child;
import kit.exec.Command;
import kit.exec.Limits;
import kit.exec.Run;
import kit.exec.Workspace;
import kit.exec.compile.Tool;
import kit.exec.run.Dialogue;

/**
 * A program that judges an output, or talks with the submission.
 *
 * @param flags a package's arguments for this case
 * @param workspace where its files go
 */
public record Validator(
    Tool tool, Convention convention, Limits limits, List<String> flags, Workspace workspace)
    implements Checker {
  private static final int MAX_REASON_LINES = 8;

  /** A dialogue, the interactor's finding, and the file that it wrote for a checker. */
  public record Interaction(Run program, Finding finding, Data log, List<String> transcript) {}

  @Override
  public Finding check(Data input, Data answer, Data output) {
    Path feedback = workspace.fill(folder -> {});
    Run run = run(input, answer, output, feedback);
    Finding finding = finding(run, feedback, "checker");
    if (!finding.accepted() || run.status() != Convention.POINTS) return finding;
    // All the points are those that the jury's answer gets.
    Run full = run(input, answer, answer, feedback);
    if (full.status() == Convention.POINTS && points(run) >= points(full)) return Finding.ACCEPTED;
    return Finding.of(
        Verdict.WA, "the checker gives it less than the answer: " + String.join(" ", run.said()));
  }

  private Run run(Data input, Data answer, Data output, Path feedback) {
    boolean testlib = convention == Convention.TESTLIB;
    List<?> arguments =
        testlib
            ? Stream.of(input, output, answer).map(workspace::file).toList()
            : arguments(input, answer, feedback);
    return Child.run(
        tool.command().with(arguments), testlib ? Data.EMPTY : output, limits, workspace);
  }

  private double points(Run run) {
    return run.said().stream()
        .flatMap(line -> Stream.of(line.split("\\s+")))
        .filter(Numbers::isNumber)
        .mapToDouble(Double::parseDouble)
        .findFirst()
        .orElseThrow(() -> new BadInput(tool.name(), "ends with status 7, but names no points"));
  }

  /**
   * Joins it to a program. Whichever side fails first is to blame, as the other then only finds
   * nobody to talk to; the finding is accepted if that is the program, whose run tells how.
   */
  public Interaction interact(
      Data input, Data answer, Command program, Limits programs, Duration cutoff) {
    Path feedback = workspace.fill(folder -> {});
    Path log = workspace.write("");
    List<?> arguments =
        convention == Convention.TESTLIB
            ? List.of(workspace.file(input), log, workspace.file(answer))
            : arguments(input, answer, feedback);
    Child interactor = new Child(tool.command().with(arguments), null, null, workspace);
    Dialogue dialogue =
        Dialogue.between(
            new Child(program, null, null, workspace),
            programs,
            cutoff,
            interactor,
            limits,
            convention::accepts);
    Run run = dialogue.program();
    boolean programFailedFirst =
        !run.finished()
            && !dialogue.interactorFirst()
            && !dialogue.interactor().ending().timedOut();
    Finding finding =
        programFailedFirst
            ? Finding.ACCEPTED.and(reason(dialogue.interactor(), feedback, "interactor"))
            : finding(dialogue.interactor(), feedback, "interactor");
    return new Interaction(run, finding, Data.of(log), dialogue.transcript());
  }

  private List<?> arguments(Data input, Data answer, Path feedback) {
    return Stream.concat(
            Stream.of(workspace.file(input), workspace.file(answer), feedback + "/"),
            flags.stream())
        .toList();
  }

  private Finding finding(Run run, Path feedback, String role) {
    Verdict verdict =
        convention
            .verdict(run)
            .orElseThrow(
                () -> tool.failure(convention == Convention.PACKAGE ? "validator" : role, run));
    if (verdict == Verdict.AC && run.status() != Convention.POINTS) return Finding.ACCEPTED;
    if (verdict == Verdict.AC && points(run) > 0) {
      return Finding.of(
          verdict, "warning: the kit cannot tell if " + points(run) + " points are all");
    }
    List<String> reason = reason(run, feedback, role);
    return new Finding(
        verdict == Verdict.AC ? Verdict.WA : verdict,
        0,
        reason.isEmpty() ? List.of("the " + role + " gives no reason") : reason);
  }

  private static List<String> reason(Run run, Path feedback, String role) {
    List<String> reason = new ArrayList<>();
    for (String name : List.of("judgemessage.txt", "teammessage.txt")) {
      Path file = feedback.resolve(name);
      if (Files.exists(file)) {
        new String(Data.of(file).bytes(0, 1 << 13), UTF_8)
            .lines()
            .map(Text::show)
            .forEach(reason::add);
      }
    }
    if (reason.isEmpty()) reason.addAll(run.said());
    reason.removeIf(String::isBlank);
    if (!reason.isEmpty()) reason.set(0, "the " + role + " says: " + reason.get(0));
    return reason.stream().limit(MAX_REASON_LINES).toList();
  }
}
