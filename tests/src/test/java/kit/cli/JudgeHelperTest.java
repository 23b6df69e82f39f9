package kit.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.nio.file.Path;
import java.util.List;
import kit.Suite;
import kit.Support;
import kit.base.Text;
import kit.build.Tool;
import kit.problem.Home;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Checkers, interactors and a package's validators, at work. */
class JudgeHelperTest {
  private static final String ECHO = Desk.program("System.in.transferTo(System.out);");

  /** Guesses its number by halves; FLUSH stands for the flush. */
  private static final String GUESSER =
      Desk.program(
          """
          var in = new java.util.Scanner(System.in);
          var out = new java.io.PrintWriter(System.out);
          for (int step = 4, guess = 8; ; step /= 2) {
            out.println(guess); FLUSH;
            String reply = in.next();
            if (reply.equals("right")) return;
            guess += reply.equals("higher") ? step : -step;
          }
          """);

  private static final String SECRET =
      """
      #!/bin/sh
      read -r secret <"$1"
      for try in 1 2 3 4; do
        read -r guess || { echo "no guess" >&2; exit NO; }
        if [ "$guess" -eq "$secret" ]; then echo right; exit YES; fi
        if [ "$guess" -lt "$secret" ]; then echo higher; else echo lower; fi
      done
      echo "too many guesses" >&2; exit NO
      """;

  private Desk desk;

  @BeforeEach
  void setUp(@TempDir Path folder) {
    desk = new Desk(folder);
  }

  private static String checkerInTheDocs() {
    return Text.read(Home.ROOT.resolve("docs/checkers.md")).split("```java\n")[1].split("```")[0];
  }

  @Test
  void theCheckerInTheDocsTakesAnyRightAnswerAndItsCrashIsNoVerdict() {
    desk.file("Check.java", checkerInTheDocs());
    desk.settings("checker = Check.java").pair("a", "12\n", "2 6\n").pair("b", "35\n", "5 7\n");
    desk.judge(Desk.program("System.out.println(\"3 4\");"))
        .assertVerdict(
            "WA",
            "checked by the checker Check.java",
            "AC   a",
            "the checker says: the product is 12");
    desk.pair("a", "twelve\n", "")
        .judge(Desk.program("System.out.println(\"3 4\");"), "--only=a")
        .assertRefused("Check.java: the checker crashed", "InputMismatch");
  }

  @ParameterizedTest
  @Tag(Suite.SLOW)
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          c.py  | import sys; sys.exit(int(open(sys.argv[2]).read()))
          c.cpp | #include <fstream>~int main(int, char** a) { int n; std::ifstream(a[2]) >> n; return n; }
          c     | #!/bin/sh~exit $(cat "$2")
          """)
  void theStatusOfACheckerInAnyLanguageIsTheVerdict(String name, String code) {
    String checker = desk.file(name, code.replace('~', '\n'));
    desk.pair("a", "0", "x").pair("b", "1", "x").pair("c", "2", "x");
    desk.judge(ECHO, "--checker", checker).assertVerdict("WA", "AC   a", "WA   b", "PE   c");
    desk.pair("a", "3", "x")
        .judge(ECHO, "--checker", checker)
        .assertRefused("failed with exit status 3");
  }

  @Test
  @Tag(Suite.SLOW)
  void aCheckerThatCannotRunGivesNoVerdict() {
    desk.pair("a", "", "");
    desk.judge(ECHO, "--checker", desk.file("c.py", "1 / 0"))
        .assertRefused("crashed: ZeroDivisionError");
    desk.judge(ECHO, "--checker", desk.file("c.cpp", "int main( {"))
        .assertRefused("c.cpp: does not build");
    desk.judge(ECHO, "--checker", desk.file("C.java", "class C {"))
        .assertRefused("C.java does not compile");
    desk.judge(ECHO, "--checker", desk.file("c", "#!/bin/sh\nsleep 600"))
        .assertRefused("the checker hangs");
  }

  @Test
  @Tag(Suite.SLOW)
  void aCheckerIsBuiltAgainOnlyIfItOrItsHeaderChanges() {
    Path checker = Path.of(desk.file("c.cpp", "#include \"c.h\"\nint main() { return STATUS; }"));
    desk.file("c.h", "#define STATUS 0");
    Tool first = Tool.build(checker, Support.WORKSPACE);
    assertEquals(first, Tool.build(checker, Support.WORKSPACE));
    desk.file("c.h", "#define STATUS 1");
    assertNotEquals(first, Tool.build(checker, Support.WORKSPACE));
  }

  @Test
  void aPackagesValidatorGetsItsFlagsAndGivesItsReason() {
    desk.file("problem.yaml", "validation: custom\nvalidator_flags: good");
    desk.file(
        "output_validators/v/run",
        "#!/bin/sh\n"
            + "read -r word\n"
            + "[ \"$word\" = \"$4\" ] && exit 42\n"
            + "echo \"not $4\" >\"$3judgemessage.txt\"; exit 43");
    for (String name : List.of("1.in", "1.ans", "2.in", "2.ans")) {
      desk.file("data/secret/" + name, name.equals("1.in") ? "good\n" : "bad\n");
    }
    desk.judge(ECHO)
        .assertVerdict("WA", "the package's validator v", "AC   data/secret/1", "says: not good");
  }

  @Test
  void showsBothSidesOfAFailedDialogue() {
    desk.pair("a", "3\n", "").pair("b", "99\n", "");
    desk.judge(
            GUESSER.replace("FLUSH", "out.flush()"),
            "--interactor",
            desk.file("talk", SECRET.replace("YES", "0").replace("NO", "1")))
        .assertVerdict("WA", "AC   a", "too many guesses", "program: 8", "judge:   higher");
  }

  @Test
  @Tag(Suite.SLOW)
  void blamesWhicheverSideFailsFirst() {
    desk.file("problem.yaml", "problem_format_version: 2025-09\ntype: interactive");
    desk.file("output_validator/run", SECRET.replace("YES", "42").replace("NO", "43"));
    desk.file("data/secret/1.in", "3\n");
    desk.judge(GUESSER.replace("FLUSH", "out.flush()")).assertVerdict("AC");
    desk.judge(GUESSER.replace("FLUSH", ""), "--time-limit", "2")
        .assertVerdict("TLE", "forget to flush");
    desk.judge(Desk.program("throw new Error();")).assertVerdict("RE");
    desk.judge(Desk.program("System.out.print(\"1\\n\".repeat(4)); while (true) {}"))
        .assertVerdict("WA");
    desk.file("output_validator/run", "#!/bin/sh\nexit 0");
    desk.judge(GUESSER.replace("FLUSH", "out.flush()"))
        .assertRefused("the validator failed with exit status 0");
  }
}
