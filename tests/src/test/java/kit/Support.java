package kit;

import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import kit.base.Data;
import kit.cli.Kit;
import kit.exec.Run;
import kit.exec.Workspace;
import kit.judge.Result;
import kit.judge.Submission;
import kit.judge.Submissions;
import kit.problem.Fixture;
import kit.problem.Home;
import kit.problem.Problem;
import kit.problem.Settings;
import kit.problem.Settings.Key;
import kit.problem.compare.Comparison;
import kit.problem.compare.Finding;

/** What the tests share. */
public final class Support {
  /** Lasts until the JVM ends, which cleans it up. */
  public static final Workspace WORKSPACE = new Workspace();

  /** In a test a time limit only guards against a hang. */
  public static final String PATIENCE = "120";

  private static final Map<String, Submission> PROGRAMS = new ConcurrentHashMap<>();

  static {
    System.setProperty("kit.cache", WORKSPACE.fill(folder -> {}).toString());
  }

  private Support() {}

  /** What a command printed, and its exit status. */
  public record Output(int status, String out, String err) {
    public String lastLine() {
      List<String> lines = out.lines().toList();
      return lines.isEmpty() ? "" : lines.get(lines.size() - 1);
    }

    /** Asserts the overall verdict, its exit status, and that stdout has each of the parts. */
    public void assertVerdict(String verdict, String... parts) {
      assertTrue(lastLine().startsWith(verdict + " "), out + err);
      assertEquals(verdict.equals("AC") ? 0 : 1, status);
      assertContains(out, parts);
    }

    /** Asserts status 2, and one line of stderr with each of the parts. */
    public void assertRefused(String... parts) {
      assertEquals(2, status, out + err);
      assertEquals(1, err.lines().count(), err);
      assertContains(err, parts);
    }
  }

  /** Runs a command in this JVM. */
  public static Output kit(String... args) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    int status = Kit.run(new PrintWriter(out), new PrintWriter(err), args);
    return new Output(status, out.toString(), err.toString());
  }

  /** A problem with a time limit that only guards against a hang. */
  public static Problem problem(String name) {
    return Home.problem(name, WORKSPACE).with(Settings.NONE.with(Key.TIME_LIMIT, PATIENCE));
  }

  /** The kit's solution to the problem, as a program. */
  public static Submission program(String problem) {
    return PROGRAMS.computeIfAbsent(
        problem,
        name -> Submissions.program(Home.solution(problem(name)), problem(name), WORKSPACE));
  }

  public static Run run(Submission submission, String input) {
    return submission.run(Data.of(input), WORKSPACE);
  }

  /** Asserts that the text is the fixture's answer. */
  public static void assertAnswer(Fixture fixture, String output) {
    assertAccepted(
        Comparison.EXACT.check(fixture.input(), Data.of(fixture.answer().text()), Data.of(output)));
  }

  public static void assertAccepted(Result result) {
    assertAccepted(result.finding());
  }

  /** Writes the file, and returns its path. */
  public static String write(Path file, String text) {
    try {
      Files.createDirectories(file.getParent());
      return Files.writeString(file, text).toString();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static void assertContains(String text, String... parts) {
    for (String part : parts) {
      if (!text.contains(part)) fail("expected '" + part + "' in:\n" + text);
    }
  }

  public static void assertAccepted(Finding finding) {
    if (!finding.accepted()) fail(finding.verdict() + ": " + String.join("\n", finding.details()));
  }

  /** Asserts that a solution printed these answers, and exactly one line on stderr or none. */
  public static void assertRun(Run run, int status, String answers, String complaint) {
    assertEquals(answers, run.output().text().replace('\n', ' ').strip());
    assertEquals(status, run.status());
    assertEquals(complaint, run.notes().stream().skip(1).map(String::strip).collect(joining("\n")));
  }
}
