package kit.cli.start;

import static java.nio.charset.StandardCharsets.UTF_8;
import static kit.Support.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintStream;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import kit.Support;
import kit.exec.Jvm;
import kit.exec.Run;
import kit.exec.compile.Source;
import kit.judge.Program;
import kit.judge.Submission;
import kit.judge.Submissions;
import kit.problem.Fixture;
import kit.problem.Templates;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The starting file's reader and writer, against the JDK's. */
class StartingFileTest {
  /** Each call is a letter, and its result is printed on a line. The calls are the first line. */
  private static final Submission PROGRAM =
      compile(
          """
          Locale.setDefault(Locale.GERMANY);
          for (char call : in.nextLine().toCharArray()) {
            if (call == 'i') out.println(in.nextInt());
            if (call == 'l') out.println(in.nextLong());
            if (call == 'd') out.println(in.nextDouble());
            if (call == 'f') out.printf("%.2f\\n", in.nextDouble());
            if (call == 'w') out.println(in.next());
            if (call == 'L') out.println("<" + in.nextLine() + ">");
            if (call == 'h') out.println(in.hasNext());
            if (call == 'c') out.println(in.next().charAt(0));
            if (call == 'e') for (char c : in.next().toCharArray()) out.print(c);
            if (call == 'b') while (in.hasNext()) out.print(in.nextLine());
            if (call == 'r') out.println(new Object() { int to(int n) { return n == 0 ? 0 : 1 + to(n - 1); } }.to(in.nextInt()));
          }
          """);

  private static Submission compile(String solution) {
    Source source = new Source("Main.java", Templates.startingFile(solution));
    return Submissions.program(source, Support.problem("uva-10651"), Support.WORKSPACE);
  }

  @Test
  void agreesWithTheJdkOnSeededTokens() {
    Random random = new Random(1);
    List<String> gaps = List.of(" ", " ", "\n", "\r\n", "\t", " \n\n  ");
    StringBuilder calls = new StringBuilder();
    StringBuilder input = new StringBuilder();
    StringBuilder expected = new StringBuilder();
    for (int i = 0; i < 100_000; i++) {
      char call = "illdw".charAt(random.nextInt(5));
      long edge = random.nextBoolean() ? Long.MIN_VALUE : (long) Math.pow(10, random.nextInt(19));
      long number =
          random.nextBoolean() ? random.nextLong() >> random.nextInt(64) : edge - random.nextInt(2);
      String token =
          switch (call) {
            case 'i' -> ((int) number > 0 && i % 9 == 0 ? "+00" : "") + (int) number;
            case 'l' -> "" + (i % 2 == 0 ? number : -number);
            case 'd' ->
                i % 2 == 0
                    ? "" + Double.longBitsToDouble(random.nextLong())
                    : number + "." + random.nextLong(1L << 60);
            default -> "\u00E9".repeat(i % 20_000 < 5 ? 70_000 : i % 3) + Long.toString(number, 36);
          };
      calls.append(call);
      input.append(gaps.get(random.nextInt(gaps.size()))).append(token);
      expected
          .append(
              call == 'd'
                  ? "" + Double.parseDouble(token)
                  : call == 'w' ? token : "" + Long.parseLong(token))
          .append('\n');
    }
    Support.assertAccepted(
        PROGRAM.judge(new Fixture("tokens", calls + "\n" + input, expected.toString())));
  }

  @Test
  void readsLinesAsPeopleMeanThem() {
    Run run =
        Support.run(
            PROGRAM,
            "\uFEFFiLLiLhLcfrhwh\r\n1 \r\n a b\r\n\r\n2  rest\r\n\n\u00E9 1.005e1 2000000 end");
    Support.assertRun(
        run, 0, "1 < a b> <> 2 <rest> true <> \u00E9 10.05 2000000 true end false", "");
  }

  @ParameterizedTest
  @CsvSource({
    "ii, '1 ', NoSuchElement",
    "iL, 1, NoSuchElement",
    "ii, 1 2147483648, overflow",
    "il, 1 2x, NumberFormat",
    "il, 1 123:56789, NumberFormat",
    "il, 1 1234567/9, NumberFormat",
    "il, 1 1\u00E9456789, NumberFormat"
  })
  void badInputIsACrashThatLosesNoOutput(String calls, String input, String cause) {
    Run run = Support.run(PROGRAM, calls + "\n" + input);
    assertEquals("1\n", run.output().text());
    assertEquals(1, run.status());
    assertContains(run.notes().toString(), cause);
  }

  @Test
  @Timeout(value = 2, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void neverWaitsForMoreThanItNeeds() throws IOException {
    Process process =
        new ProcessBuilder(
                ((Program) PROGRAM.built())
                    .command(PROGRAM.built().classes(), Jvm.USUAL, Support.WORKSPACE)
                    .words())
            .start();
    try (PrintStream to = new PrintStream(process.getOutputStream(), true, UTF_8);
        BufferedReader from = process.inputReader()) {
      to.println("iLwdl");
      for (String said : List.of("1", "a b", "c", "2.5", "3")) {
        to.println(said);
        assertContains(from.readLine(), said);
      }
    } finally {
      process.destroy();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"\uFEFF 7", "\uFEFF\n7\n", "\uFEFF7"})
  void aByteOrderMarkIsNoToken(String input) {
    for (String call : List.of("nextInt", "next")) {
      Support.assertRun(Support.run(compile("out.println(in." + call + "());"), input), 0, "7", "");
    }
  }

  @Test
  void printsCharByCharAsAWholeStringWould() {
    String text = "a\uD83D\uDE00\u00E9\uD83D\uDE01".repeat(20_000);
    assertEquals(text, Support.run(PROGRAM, "e\n" + text).output().text());
  }

  /** A quadratic reader would take hours. */
  @Test
  void looksAtEachBlankLineOnce() {
    Support.assertRun(Support.run(PROGRAM, "b\n" + "\n".repeat(5_000_000) + "end\n"), 0, "end", "");
  }
}
