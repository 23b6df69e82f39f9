package kit.problem;

import static kit.Support.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import kit.Support;
import kit.base.BadInput;
import kit.base.Data;
import kit.base.Text;
import kit.problem.Settings.Key;
import kit.problem.compare.Verdict;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What kit.properties sets, and what the folders of a package's submissions expect. */
class PreferencesTest {
  @TempDir Path folder;

  private Preferences read(String text) {
    Support.write(folder.resolve("kit.properties"), text);
    return Preferences.find(folder.resolve("a/b"));
  }

  @Test
  void pathsAreFromTheFileAsAnySystemWritesThem() {
    Preferences read =
        read(
            "\uFEFFLibrary = my lib, ..\\shared\\src,\r\ntemplate = \"Start.java\"\r\njudge =\r\n");
    assertEquals(
        List.of(folder.resolve("my lib"), folder.resolveSibling("shared/src")), read.library());
    assertEquals(Optional.of(folder.resolve("Start.java")), read.template());
    assertEquals(Optional.empty(), read.appliedTo(Problem.PLAIN).rules().judge());
  }

  @Test
  void theJudgeIsOnlyForAProblemWithNoRulesOfItsOwn() {
    Preferences read = read("judge = kattis");
    assertEquals(Optional.of(Judge.KATTIS), read.appliedTo(Problem.PLAIN).rules().judge());
    assertEquals(
        Optional.of(Judge.UVA),
        read.appliedTo(Problem.PLAIN.with(Settings.NONE.with(Key.JUDGE, "uva"))).rules().judge());
    assertEquals(
        Optional.empty(),
        read.appliedTo(Problem.PLAIN.with(Settings.NONE.with(Key.METHOD, "f"))).rules().judge());
    Support.write(folder.resolve("statement.txt"), "Input: n = 1\nOutput: 1\n");
    assertEquals(
        Optional.empty(), read.appliedTo(Problem.open(folder, Support.WORKSPACE)).rules().judge());
    Support.write(folder.resolve("statement.txt"), "Format:\nn\n");
    assertEquals(
        Optional.of(Judge.KATTIS),
        read.appliedTo(Problem.open(folder, Support.WORKSPACE)).rules().judge());
  }

  @Test
  void refusesWhatItDoesNotKnow() {
    assertContains(
        assertThrows(BadInput.class, () -> read("libary = lib")).getMessage(),
        "kit.properties",
        "libary");
    assertContains(
        assertThrows(BadInput.class, () -> read("judge = mine")).getMessage(),
        "kit.properties: judge");
  }

  @Test
  void aPackageListsItsProgramsAndWhatIsExpectedOfThem() {
    for (String name :
        List.of(
            "problem.yaml",
            "data/sample/1.in",
            "submissions/accepted/A.java",
            "submissions/accepted/README.md",
            "input_validators/v.py")) {
      Support.write(folder.resolve(name), "");
    }
    Support.write(folder.resolve("data/testdata.yaml"), "input_validator_flags: --max 5\n");
    PackagePrograms programs = Problem.open(folder, Support.WORKSPACE).programs().orElseThrow();
    assertTrue(
        ProblemFolder.at(folder).isProblem()
            && !ProblemFolder.at(folder.resolve("data/sample")).isProblem());
    assertEquals(List.of(folder.resolve("submissions/accepted/A.java")), programs.submissions());
    assertEquals(List.of(folder.resolve("input_validators/v.py")), programs.inputValidators());
    assertEquals(List.of(List.of("--max", "5")), programs.inputValidatorArguments());
    assertEquals(Optional.of(Set.of(Verdict.RE, Verdict.MLE)), Expectation.of("run_time_error"));
    assertEquals(Optional.empty(), Expectation.of("slow"));
  }

  @Test
  void aShelfOverwritesNothing() {
    CaseSaver caseSaver = Problem.open(folder, Support.WORKSPACE).cases().saver();
    Support.write(folder.resolve("stress-1.ans"), "mine");
    assertEquals(
        folder.resolve("stress-2"), caseSaver.addPair(Data.of("1"), Data.of("2"), List.of()));
    assertEquals("2", Text.read(folder.resolve("stress-2.out")));
  }
}
