package kit.judge.archive;

import static kit.Support.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import kit.Suite;
import kit.Support;
import kit.UserFolder;
import kit.base.Progress;
import kit.base.Text;
import kit.exec.compile.Source;
import kit.judge.Report;
import kit.judge.Submission;
import kit.judge.Submissions;
import kit.problem.Fixture;
import kit.problem.Problem;
import kit.problem.Settings;
import kit.problem.Settings.Key;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A user's folder of solved problems, with a library. */
@Tag(Suite.SLOW)
class ArchiveTest {
  private static final String MAIN =
      "import sums.Sum;\n"
          + "public class Main { public static void main(String[] a) {\n"
          + "  System.out.println(Sum.twice(new java.util.Scanner(System.in).nextInt())); } }\n";

  @TempDir Path folder;

  private void write(String name, String text) {
    Support.write(folder.resolve(name), text);
  }

  private void problem(String name, long input) {
    write(name + "/1.in", input + "\n");
    write(name + "/1.out", 2 * input + "\n");
    write(name + "/problem.properties", "time-limit = " + Support.PATIENCE + "\n");
    write(name + "/Main.java", MAIN);
  }

  @BeforeEach
  void setUp() {
    write("kit.properties", "library = my lib\ntemplate = Start.java\njudge = codeforces\n");
    write("Start.java", "public class Main { public static void main(String[] mine) {} }\n");
    write(
        "my lib/sums/Sum.java",
        "package sums;\n"
            + "public class Sum {\n"
            + "  void spare() {}\n"
            + "  public static long twice(int n) {\n"
            + "    return n + n + 0 / n;\n"
            + "  }\n"
            + "}\n");
  }

  @Test
  void whatIsJudgedIsPackedAndItsLinesAreTheUsersOwn() {
    problem("a", 0);
    UserFolder.inside(folder.resolve("a"), "", "judge")
        .assertVerdict(
            "RE",
            "as on codeforces",
            "packed with its library",
            "at Sum.twice(../my lib/sums/Sum.java:5)",
            "at Main.main(Main.java:3)",
            "Sum.java:5: ArithmeticException, with n = 0");
    String packed = UserFolder.inside(folder.resolve("a"), "", "pack").out();
    assertTrue(packed.startsWith("public class Main") && !packed.contains("spare"), packed);
    assertEquals("8\n", UserFolder.inside(folder.resolve("a"), "4\n", "run").out());
  }

  @Test
  void everyFolderIsListedAndNoneStopsTheRest() {
    problem("2024/big", 2_000_000_000);
    problem("2024/broken", 1);
    write("2024/broken/2.in", "1\n");
    problem("odd", 1);
    write("odd/kit.properties", "library = no\0path\n");
    problem("small", 3);
    write("small/Helper.java", "class Helper {}");
    UserFolder.inside(folder, "", "new", "unsolved");
    assertContains(Text.read(folder.resolve("unsolved/Main.java")), "String[] mine");
    Support.Output all = UserFolder.inside(folder, "", "judge", "--all");
    all.assertVerdict(
        "WA",
        "WA   2024/big: on 1",
        "Sum.java:5: 2000000000 + 2000000000 overflows",
        "--   2024/broken: ",
        "--   odd: ",
        "AC   small: 1 of 1 passed",
        "--   unsolved: not solved",
        "WA on 2024/big (1 of 4 passed, 2 broken; 1 not judged)");
    problem("2024/big", 2);
    assertEquals(2, UserFolder.inside(folder, "", "judge", "--all").status());
    assertEquals(0, UserFolder.inside(folder, "", "judge", "--all", "small").status());
  }

  @Test
  void aProblemInTheLibraryIsJudgedAndCasesOfNoProblemAreListed() {
    problem("my lib/big", 2_000_000_000);
    write("my lib/sums/notes.md", "How to add.\n");
    for (String name : List.of("01", "01.a", "02", "02.a")) write("old/tests/" + name, "1\n");
    UserFolder.inside(folder, "", "judge", "--all", "--no-why")
        .assertVerdict(
            "WA",
            "--   old/tests: no solution is judged on 01 and 1 more",
            "WA on my lib/big (0 of 1 passed; 1 not judged)");
  }

  @Test
  void aPackagesSubmissionsAreHeldToTheirFolders() {
    write("p/problem.yaml", "limits:\n  time_limit: " + Support.PATIENCE + "\n");
    write("p/data/secret/1.in", "\n");
    write("p/data/secret/1.ans", "1\n");
    write("p/submissions/accepted/A.java", UserFolder.program("System.out.println(1);"));
    write("p/submissions/wrong_answer/B.java", UserFolder.program("System.out.println(2);"));
    UserFolder.inside(folder, "", "judge", "--all", "p")
        .assertVerdict("AC", "B.java: on data/secret/1, as its folder says");
    write("p/submissions/run_time_error/C.java", UserFolder.program("System.out.println(1);"));
    UserFolder.inside(folder, "", "judge", "--all", "p")
        .assertVerdict("WA", "C.java: 1 of 1 passed, which is not what its folder says");
  }

  @Test
  void aQuietReportCountsWhatPassesAndPrintsWhatFails() {
    List<Fixture> fixtures = List.of(new Fixture("good", "", "1\n"), new Fixture("bad", "", "2\n"));
    Submission submission =
        Submissions.compile(
            new Source("A.java", UserFolder.program("System.out.println(1);")),
            Problem.PLAIN.with(Settings.NONE.with(Key.TIME_LIMIT, "" + Support.PATIENCE)),
            Support.WORKSPACE);
    StringWriter lines = new StringWriter();
    StringWriter progress = new StringWriter();
    Report report =
        new Report(
            submission,
            fixtures,
            UnaryOperator.identity(),
            Optional.of(new Progress(new PrintWriter(progress), true)),
            new PrintWriter(lines));
    submission.judge(fixtures, report::add);
    assertContains(progress.toString(), "AC   1 of 2");
    assertTrue(
        lines.toString().contains("WA   bad") && !lines.toString().contains("good"),
        lines.toString());
  }
}
