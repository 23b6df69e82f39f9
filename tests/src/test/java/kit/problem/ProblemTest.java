package kit.problem;

import static java.nio.charset.StandardCharsets.UTF_8;
import static kit.Support.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import kit.Support;
import kit.base.BadInput;
import kit.base.Data;
import kit.base.Folders;
import kit.exec.Limits;
import kit.problem.Settings.Key;
import kit.problem.compare.Comparison;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Plain folders and their settings. */
class ProblemTest {
  @TempDir private Path folder;

  private void touch(String... files) {
    for (String file : files) Support.write(folder.resolve(file), file);
  }

  private Problem open() {
    return Problem.open(folder, Support.WORKSPACE);
  }

  private List<String> cases() {
    return open().cases().inFiles(false).stream()
        .map(each -> each.name() + " " + each.input().text() + " " + each.answer().text())
        .toList();
  }

  private String refusal() {
    return assertThrows(BadInput.class, this::cases).getMessage();
  }

  @Test
  void findsPairsInANaturalOrder() {
    touch("10.in", "10.out", "2.IN", "2.ans", "2.out", "sample.in", "sample.out", "notes.txt");
    touch("more/a.in", "more/a.ans", "beyond-limits/b.in", "beyond-limits/b.out", "._2.in");
    assertEquals(
        List.of(
            "sample sample.in sample.out",
            "2 2.IN 2.ans",
            "10 10.in 10.out",
            "more/a more/a.in more/a.ans"),
        cases());
    assertEquals("beyond-limits/b", open().cases().inFiles(true).get(4).name());
    assertEquals("beyond-limits/b", open().cases().named("b").name());
    assertEquals(List.of(), open().notes());
  }

  @ParameterizedTest
  @CsvSource({
    "a_01, in/a_01.txt, out/a_01.txt",
    "x/big, x/in/big.in, x/out/big.out",
    "00, input/input00.txt, output/output00.txt",
    "1, in1.txt, ans1.txt",
    "12, input12.txt, output12.txt",
    "tests/01, tests/01, tests/01.a"
  })
  void knowsEachNaming(String name, String input, String answer) {
    touch(input, answer, "stress-1.in", "stress-1.out", "README.txt");
    assertEquals(
        Set.of(name + " " + input + " " + answer, "stress-1 stress-1.in stress-1.out"),
        Set.copyOf(cases()));
  }

  @Test
  void knowsWhichFilesAVerdictDependsOn() {
    touch("a.in", "a.in~", "ans1.txt", "Check.java", "run.log");
    assertEquals(
        List.of("Check.java", "a.in", "ans1.txt"),
        ProblemFolder.filesOf(folder).stream().map(Folders::name).toList());
    assertEquals(
        List.of(folder.resolve("run.log")), ProblemFolder.filesOf(folder.resolve("run.log")));
  }

  @Test
  void aStatementStandsAloneOrInAFolder() {
    assertEquals(Optional.empty(), open().statement());
    touch("statement.txt");
    Problem alone = Problem.open(folder.resolve("statement.txt"), Support.WORKSPACE);
    assertEquals("statement.txt", alone.statement().orElseThrow().text());
    assertEquals("statement.txt", open().statement().orElseThrow().text());
    assertEquals(Optional.empty(), Problem.PLAIN.statement());
    assertEquals(
        List.of(folder, folder, folder),
        List.of(alone.cases().saver().folder(), open().cases().saver().folder(), open().path()));
    assertEquals(".out", open().cases().saver().answerEnding());
    assertThrows(BadInput.class, () -> open().cases().named("none"));
  }

  @Test
  void dataFoldersAloneMakeNoPackage() {
    touch("data/secret/1.in", "data/secret/1.out");
    Fixture fixture = open().cases().named("data/secret/1");
    assertEquals(Comparison.EXACT, open().rules().comparison(fixture));
    assertEquals(fixture, open().cases().cleaned(fixture, Support.WORKSPACE));
    assertEquals(
        Optional.of("T"), open().with(Settings.NONE.with(Key.TITLE, "T")).setting(Key.TITLE));
  }

  @Test
  void saysWhatItLeavesOut() {
    touch("a.in", "a.out", "in1.txt", "ans1.txt", "problem.yaml", "check.cpp");
    assertEquals(List.of("a a.in a.out"), cases());
    assertContains(
        open().notes().toString(),
        "not the 1 named otherwise",
        "problem.yaml is not applied",
        "check.cpp is not applied");
    assertEquals(2, open().with(Settings.NONE.with(Key.CHECKER, "check.cpp")).notes().size());
  }

  @ParameterizedTest
  @CsvSource({
    "INPUT, 1.in",
    "ANSWER, 1.ans",
    "BY_PRODUCT, 1.out",
    "STATEMENT, statement.txt",
    "PAGE, p.pdf",
    "TEXT, README.md",
    "SETTINGS, problem.properties",
    "JAVA, inner/Main.java",
    "AUXILIARY, check.py",
    "UNPAIRED, input.txt",
    "NESTED, inner/1.in",
    "NOT_ASKED_FOR, far/1.in",
    "TOOL_TEST, checker-tests/01",
    "GENERATOR_INPUT, gen/example.in",
    "NAMED_OTHERWISE, ans1.txt in1.txt",
    "SAVED_INPUT, stress-1.txt",
    "UNKNOWN, run.log"
  })
  void eachFileHasOneRole(Role role, String files) {
    touch("1.in", "1.ans", "1.out", "statement.txt", "p.pdf", "README.md", "problem.properties");
    touch("inner/Main.java", "inner/1.in", "check.py", "input.txt", "far/1.in", "checker-tests/01");
    touch("gen/example.in", "ans1.txt", "in1.txt", "stress-1.txt", "run.log");
    assertEquals(
        Stream.of(files.split(" ")).map(folder::resolve).toList(),
        Scan.whole(folder, path -> !path.startsWith("far/")).files(role));
  }

  @Test
  void forgivesFilesSavedOnWindows() {
    Support.write(folder.resolve("a.in"), "1\r\n".repeat(5000) + "\n\r");
    Support.write(folder.resolve("a.out"), "\uFEFF2\n");
    Support.write(folder.resolve("problem.properties"), "\uFEFFtime-limit =\u00A01.5 \r\n");
    Fixture clean = open().cases().cleaned(open().cases().named("a"), Support.WORKSPACE);
    assertEquals("1\n".repeat(5000) + "\n\n", new String(clean.input().bytes(), UTF_8));
    assertEquals("2\n", new String(clean.answer().bytes(), UTF_8));
    assertEquals(new Limits(Duration.ofMillis(1500), 256, 64), open().allowance().limits());
    assertEquals("1.5 s of CPU, 256 MB (the kit's guess)", open().allowance().describe());
  }

  @Test
  void theKeysSayHowAFileIsEntered() {
    assertEquals(new Entry.Open(), open().rules().entry());
    assertEquals(
        new Entry.Stdin("Main"),
        open().with(Settings.NONE.with(Key.CLASS, "Main")).rules().entry());
    assertEquals(
        new Entry.Call("", "f"), open().with(Settings.NONE.with(Key.METHOD, "f")).rules().entry());
    Support.write(
        folder.resolve("problem.properties"), "interactor = talk.py\njava-release = 8\nchecker =");
    touch("a.in");
    assertEquals(new Entry.Stdin(""), open().rules().entry());
    assertEquals(
        List.of(folder.resolve("talk.py")), open().rules().interactor().orElseThrow().programs());
    assertEquals(Optional.empty(), open().rules().checker());
    assertEquals(Optional.of(8), open().rules().javaRelease());
    assertEquals(List.of("a a.in "), cases());
  }

  @ParameterizedTest
  @CsvSource({
    "a.in a.out b.in, b.in: found no .out or .ans",
    "a.in a.out b.out, b.out: found no .in",
    "in1.txt ans1.txt in2.txt, in2.txt: found no answer"
  })
  void refusesHalfAPair(String files, String cause) {
    touch(files.split(" "));
    assertContains(refusal(), cause);
  }

  @Test
  void refusesUtf16() throws IOException {
    touch("a.in");
    Files.writeString(folder.resolve("a.out"), "1\n", StandardCharsets.UTF_16);
    assertContains(
        assertThrows(
                BadInput.class,
                () -> open().cases().cleaned(open().cases().named("a"), Support.WORKSPACE))
            .getMessage(),
        "a.out",
        "UTF-16");
  }

  @ParameterizedTest
  @CsvSource({
    "timelimit = 2, unknown setting 'timelimit'",
    "time-limit = soon, time-limit: found 'soon'",
    "time-limit = 3601, time-limit: found '3601'",
    "memory-limit = 7, memory-limit: found '7'",
    "java-release = 8.5, java-release: found '8.5'",
    "compare = loosely, expected exact or tokens"
  })
  void refusesABadSetting(String line, String cause) {
    Support.write(folder.resolve("problem.properties"), line);
    assertContains(refusal(), "problem.properties", cause);
  }

  @Test
  void takesTheEndsOfEachRange() {
    Settings ends = Settings.NONE.with(Key.TIME_LIMIT, "3600").with(Key.MEMORY_LIMIT, "8");
    assertEquals("3600 s of CPU, 8 MB", open().with(ends).allowance().describe());
  }

  @ParameterizedTest
  @CsvSource({"statement.txt, stress-1", "two-sum.txt, two-sum-stress-1"})
  void aLoneStatementHasOnlyTheCasesThatWereSavedForIt(String name, String saved) {
    touch(name);
    if (!name.equals("statement.txt")) {
      touch("other-stress-1.in", "other-stress-1.out", "1.in", "1.out");
    }
    Problem problem = Problem.open(folder.resolve(name), Support.WORKSPACE);
    assertEquals(
        folder.resolve(saved),
        problem.cases().saver().addPair(Data.of("1"), Data.of("2"), List.of()));
    assertEquals(
        List.of(saved), problem.cases().inFiles(false).stream().map(Fixture::name).toList());
    assertFalse(problem.cases().saver().besideZip());
  }

  @Test
  void aNameMeansABundledProblemAndAPathOnlyItself() {
    touch("uva-10651/1.in");
    Problem bundled = Home.problem("uva-10651", Support.WORKSPACE);
    assertTrue(Home.holds(bundled));
    assertEquals(Home.source("Main.java"), Home.solution(bundled));
    assertFalse(
        Home.holds(Home.problem(folder.resolve("uva-10651").toString(), Support.WORKSPACE)));
    assertContains(
        assertThrows(BadInput.class, () -> Home.locate("uva")).getMessage(), "uva-10651");
  }
}
