package kit.check;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import kit.base.Data;
import kit.base.Text;
import kit.build.Tool;
import kit.exec.Child;
import kit.exec.Command;
import kit.exec.Limits;
import kit.exec.Run;
import kit.exec.Workspace;
import kit.run.Dialogue;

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
    boolean testlib = convention == Convention.TESTLIB;
    List<?> arguments =
        testlib
            ? List.of(workspace.file(input), workspace.file(output), workspace.file(answer))
            : arguments(input, answer, feedback);
    return finding(
        Child.run(tool.command().with(arguments), testlib ? Data.EMPTY : output, limits, workspace),
        feedback,
        "checker");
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
            ? List.of(workspace.file(input), log)
            : arguments(input, answer, feedback);
    Child interactor = new Child(tool.command().with(arguments), null, null, workspace);
    Dialogue dialogue =
        Dialogue.between(
            new Child(program, null, null, workspace),
            programs,
            cutoff,
            interactor,
            limits,
            convention.accepts());
    Run run = dialogue.program();
    boolean programFailedFirst =
        !run.finished()
            && !dialogue.interactorFirst()
            && !dialogue.interactor().ending().timedOut();
    Finding finding =
        programFailedFirst
            ? Finding.ACCEPTED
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
    if (verdict == Verdict.AC) return Finding.ACCEPTED;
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
    if (reason.isEmpty()) return Finding.of(verdict, "the " + role + " gives no reason");
    reason.set(0, "the " + role + " says: " + reason.get(0));
    return new Finding(verdict, 0, reason.stream().limit(MAX_REASON_LINES).toList());
  }
}
