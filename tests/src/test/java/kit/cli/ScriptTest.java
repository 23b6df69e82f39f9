package kit.cli;

import static kit.Support.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import kit.Suite;
import kit.Support;
import kit.Support.Output;
import kit.UserFolder;
import kit.base.Folders;
import kit.base.Text;
import kit.exec.Parallel;
import kit.problem.Home;
import kit.problem.leetcode.literal.Literal;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** run-tests.sh and the jar as real processes, from a copy of the kit in a path with spaces. */
@Tag(Suite.SLOW)
@Timeout(value = 10, unit = TimeUnit.MINUTES)
@Execution(ExecutionMode.SAME_THREAD)
class ScriptTest {
  private static final String JAVA =
      Path.of(System.getProperty("java.home"), "bin", "java").toString();

  private static Path home;
  private static String script;
  private static String jar;

  @TempDir private Path folder;

  @BeforeAll
  static void copyAndBuild(@TempDir Path temporary) throws Exception {
    home = temporary.resolve("the kit");
    try (Stream<Path> files = Files.walk(Home.ROOT)) {
      for (Path file : files.map(Home.ROOT::relativize).toList()) {
        if (file.startsWith(".git") || file.startsWith("tests/target")) continue;
        Files.copy(Home.ROOT.resolve(file), home.resolve(file));
      }
    }
    script = home.resolve("run-tests.sh").toString();
    Output built = run(temporary, script, "jar");
    assertEquals(0, built.status(), built.err());
    jar = Files.copy(Path.of(built.lastLine()), temporary.resolve("moved.jar")).toString();
  }

  private static Output run(Path directory, String... command) {
    return UserFolder.process(directory, "", List.of(command));
  }

  @Test
  void judgesRelativePathsFromAnyFolderWithoutBuildingAgain() throws Exception {
    new UserFolder(folder)
        .pair("a", "", "1\n")
        .attempt(UserFolder.program("System.out.println(1);"));
    Output output =
        run(
            folder,
            script,
            "judge",
            "Attempt.java",
            "my problem",
            "--time-limit",
            Support.PATIENCE);
    output.assertVerdict("AC");
    assertFalse(output.err().contains("Building"), output.err());
  }

  @Test
  void theOracleHasTheLastWordWhenTheKitsOwnSolutionIsBroken() throws Exception {
    Path own = home.resolve("Zuma.java");
    String right = Text.read(own);
    String attempt = Support.write(folder.resolve("Right.java"), right);
    try {
      Support.write(own, right.replace("return budget;", "return budget == 2 ? -1 : budget;"));
      assertContains(
          run(home, script, "stress", "Zuma.java", "leetcode-488").out(), "expected 2, got -1");
      assertEquals(0, run(home, script, "stress", attempt, "leetcode-488", "--seconds=1").status());
      assertContains(
          run(home, script, "stress", attempt, "leetcode-488", "--against=Zuma.java").err(),
          "Zuma.java: the reference gets WA");
    } finally {
      Support.write(own, right);
    }
  }

  @Test
  void theEnvironmentChangesNoVerdictAndHidesNoDifference() throws Exception {
    UserFolder user = new UserFolder(folder).pair("a", "0.5", "h\u00E9llo\n");
    String file =
        user.attempt(
            UserFolder.program(
                "new java.util.Scanner(System.in).nextDouble();"
                    + " System.out.println(\"h\u00E1llo\");"));
    run(
            folder,
            "env",
            "LC_ALL=C",
            "JAVA_TOOL_OPTIONS=-XX:+UseG1GC",
            "_JAVA_OPTIONS=-Duser.language=de",
            script,
            "judge",
            file,
            user.problem())
        .assertVerdict("WA", "expected \"h\u00E9llo\", got \"h\u00E1llo\"");
    run(
            folder,
            "sh",
            "-c",
            "d=$(printf 'caf\\303\\251'); mkdir $d; LC_ALL=C exec \"$0\" judge Attempt.java $d",
            script)
        .assertRefused("locale");
  }

  @Test
  void aSecondBuildWaitsForTheFirst() throws Exception {
    Files.delete(home.resolve("tests/target/build.stamp"));
    Future<Output> first = Parallel.start(() -> run(folder, script, "--help"));
    Output second = run(folder, script, "--help");
    assertEquals(List.of(0, 0), List.of(Parallel.join(first).status(), second.status()));
    assertContains(Parallel.join(first).err() + second.err(), "Waiting for another build");
  }

  @Test
  void judgingStopsWhenNobodyReads() throws Exception {
    UserFolder user = new UserFolder(folder);
    for (int i = 0; i < 200; i++) user.pair("" + i, "", "");
    Path runs = Files.createDirectory(folder.resolve("runs"));
    String file =
        user.attempt(
            UserFolder.program(
                "java.io.File.createTempFile(\"run\", \"\", new java.io.File(\"" + runs + "\"));"));
    assertContains(
        run(folder, "sh", "-c", "\"$0\" \"$@\" | head -1", script, "judge", file, user.problem())
            .out(),
        "Limits");
    assertTrue(Folders.entries(runs).size() < 200);
  }

  @Test
  void largeFixturesFitASmallHeap() throws Exception {
    UserFolder user =
        new UserFolder(folder)
            .pair("0", "1 2 3 4 5\n".repeat(1 << 20), "1 2 3 4 5\r\n".repeat(1 << 20));
    for (int i = 2; i < 80; i++) {
      String ending = i % 2 == 0 ? ".in" : ".out";
      Files.createLink(
          Path.of(user.problem(), i / 2 + ending), Path.of(user.problem(), 0 + ending));
    }
    String file = user.attempt(UserFolder.program("System.in.transferTo(System.out);"));
    run(folder, JAVA, "-Xmx128m", "-jar", jar, "judge", file, user.problem())
        .assertVerdict("AC", "40 of 40");
  }

  @Test
  void aNamePicksTheTests() throws Exception {
    assertEquals("2 passed, 0 failed", run(folder, script, "test", "PasteTest").lastLine());
    run(folder, script, "test", "no such test").assertRefused("found no test");
  }

  @Test
  void saysWhatToInstall() throws Exception {
    run(folder, "env", "JAVA_HOME=" + folder, script).assertRefused("no java", "install JDK 17");
  }

  @Test
  void aBrokenFolderOrAWrongGoldenFileFailsTheTests() throws Exception {
    Path wrong = home.resolve("judge-inputs/uva-10651/mine");
    Support.write(Path.of(wrong + ".in"), "2\noo----------\no-o---------\n");
    Support.write(Path.of(wrong + ".out"), "1\n3\n");
    Files.createDirectory(home.resolve("judge-inputs/bare"));
    Output output = run(folder, script);
    assertEquals(1, output.status());
    assertContains(
        output.out(),
        "mine",
        "line 2: expected \"3\", got \"2\"",
        "found no .in and .out pairs",
        "at kit.golden.FixturesTest");
    assertTrue(output.lastLine().matches("\\d+ passed, 3 failed"), output.out());
  }

  @Test
  void theJarCarriesTheProblemsAndTheirSolutions() throws Exception {
    assertContains(
        run(folder, JAVA, "-jar", jar, "explain", "leetcode-488", "RR", "R").out(), "1 ball");
    String wrong = home.resolve("tests/wrong-solutions/RunCompletion.java").toString();
    run(folder, JAVA, "-jar", jar, "judge", wrong, "leetcode-488").assertVerdict("WA");
    assertEquals(
        1, run(folder, JAVA, "-jar", jar, "stress", wrong, "leetcode-488", "--save").status());
    assertTrue(Files.exists(folder.resolve("leetcode-488/stress-1.out")));
  }

  /**
   * The JVM treats TERM as it does Ctrl-C, and a background job cannot inherit a deafness to it.
   */
  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void neitherASignalNorATimeOutLeavesAnythingBehind(boolean signal) throws Exception {
    UserFolder user = new UserFolder(folder).pair("a", "", "1\n");
    String file =
        user.attempt(
            UserFolder.program("new ProcessBuilder(\"sleep\", \"600\").start().waitFor();"));
    File temporary = Files.createDirectory(folder.resolve("tmp")).toFile();
    Process kit =
        new ProcessBuilder(
                JAVA,
                "-Djava.io.tmpdir=" + temporary,
                "-jar",
                jar,
                "judge",
                file,
                user.problem(),
                "--time-limit",
                signal ? "600" : "5")
            .start();
    List<ProcessHandle> children = new ArrayList<>();
    while (children.size() < 2 && kit.isAlive()) {
      Thread.sleep(50);
      children = kit.descendants().toList();
    }
    assertEquals(2, children.size());
    if (signal) kit.toHandle().destroy();
    assertEquals(signal ? 143 : 1, kit.waitFor());
    for (ProcessHandle child : children) awaitEnd(child);
    assertEquals(List.of(), List.of(temporary.list()));
  }

  @Test
  void whatAKilledKitLeavesEndsAndIsRemoved() throws Exception {
    UserFolder user = new UserFolder(folder).pair("a", "", "1\n");
    File temporary = Files.createDirectory(folder.resolve("tmp")).toFile();
    String option = "-Djava.io.tmpdir=" + temporary;
    Process kit =
        new ProcessBuilder(
                JAVA,
                option,
                "-jar",
                jar,
                "judge",
                user.attempt(UserFolder.program("while (true) {}")),
                user.problem(),
                "--time-limit=600")
            .start();
    while (kit.children().findAny().isEmpty()) Thread.sleep(50);
    ProcessHandle child = kit.children().findAny().orElseThrow();
    kit.destroyForcibly().waitFor();
    awaitEnd(child);
    run(folder, JAVA, option, "-jar", jar, "new", "x");
    assertEquals(List.of(), List.of(temporary.list()));
  }

  /** A killed orphan counts as alive until someone reaps it, but it has no command any more. */
  private static void awaitEnd(ProcessHandle process) throws InterruptedException {
    for (int i = 0; i < 100 && process.info().command().isPresent(); i++) Thread.sleep(100);
    assertTrue(process.info().command().isEmpty(), process.info().toString());
  }

  @Test
  void aPythonHelperEndsWithAKilledKit() throws Exception {
    UserFolder user = new UserFolder(folder).pair("a", "", "1\n");
    Path mark = folder.resolve("pid");
    String checker =
        user.file(
            "c.py",
            "import os, sys\nopen(%s, 'w').write(str(os.getpid()))\nwhile True: pass"
                .formatted(Literal.quote(mark.toString())));
    Process kit =
        new ProcessBuilder(
                JAVA,
                "-jar",
                jar,
                "judge",
                user.attempt(UserFolder.program("")),
                user.problem(),
                "--checker",
                checker)
            .start();
    while (kit.isAlive() && mark.toFile().length() == 0) Thread.sleep(50);
    ProcessHandle helper = ProcessHandle.of(Long.parseLong(Text.read(mark))).orElseThrow();
    kit.destroyForcibly().waitFor();
    awaitEnd(helper);
  }
}
