package kit.judge.why;

import static java.nio.charset.StandardCharsets.UTF_8;
import static kit.Support.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import kit.Suite;
import kit.Support;
import kit.Support.Output;
import kit.UserFolder;
import kit.cli.Kit;
import kit.exec.Jvm;
import kit.exec.Parallel;
import kit.problem.Templates;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The lines that say why, and the flags that look closer. */
class WhyTest {
  private UserFolder user;

  @BeforeEach
  void setUp(@TempDir Path folder) {
    user = new UserFolder(folder).pair("a", "100000\n", "right\n");
  }

  /** The body is on line 2, with ~ for a line end, and has the input in n. */
  private static String program(String body) {
    return "import java.util.*; class Main { static int[] table = new int[3]; static int f(int n) {"
        + " return f(n + 1) + 1; } public static void main(String[] args) { int n = new"
        + " Scanner(System.in).nextInt();\n"
        + body.replace('~', '\n')
        + "\n} }";
  }

  @Test
  void namesEachKindOfOverflow() {
    Map<String, String> kinds = new LinkedHashMap<>();
    kinds.put("long area = n * n;", "100000 * 100000 overflows an int");
    kinds.put("long cube = 1L * n * n * n * n;", "1000000000000000 * 100000 overflows a long");
    kinds.put("int i = Integer.MAX_VALUE; i++;", "2147483647 + 1 overflows an int");
    kinds.put("int least = Integer.MIN_VALUE; least = -least;", "-(-2147483648) overflows an int");
    kinds.put("Math.abs(least);", "Math.abs(-2147483648) overflows an int");
    kinds.put("int cut = (int) (1L * n * n);", "the cast of 10000000000 overflows an int");
    kinds.put("long bit = 1 << n / 2500;", "1 << 40 shifts by only 8, as an int has 32 bits");
    kinds.put("Arrays.stream(new int[] {least, -1}).sum();", "-2147483648 + -1 overflows an int");
    kinds.put(
        "List.of(least, -2).stream().reduce(Integer::sum);", "-2147483648 + -2 overflows an int");
    kinds.put(
        "double d = (1L << 53) + n + 1;",
        "9007199254840993 loses digits as a double, and becomes 9007199254840992");
    kinds.put(
        "Integer x = n, y = n; if (x == y) return;",
        "== finds two Integers of 100000 different, as they are two objects: use equals");
    Output output = user.judge(program(String.join("~", kinds.keySet())), "--debug");
    int line = 2;
    for (Map.Entry<String, String> kind : kinds.entrySet()) {
      output.assertVerdict(
          "WA", "Attempt.java:" + line++ + ": " + kind.getValue() + "\n    " + kind.getKey());
    }
  }

  @Test
  void leavesOutAHashAndStopsAtNoWhy() {
    user.pair("b", "7\n", "49\n");
    String code = program("int hash = n * 1_000_000_007;~System.out.println(n * n);");
    Output output = user.judge(code);
    output.assertVerdict("WA", "Attempt.java:3: 100000 * 100000");
    assertFalse(output.out().contains("Attempt.java:2"), output.out());
    assertFalse(user.judge(code, "--no-why").out().contains("overflows"));
  }

  @ParameterizedTest
  @Tag(Suite.SLOW)
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          RE  | int[] a = new int[5]; for (int i = 0; ; i++)~a[i] = table[0];   | :3: ArrayIndexOutOfBoundsException, with a.length = 5, i = 5, table.length = 3
          RE  | List<Long> b = new ArrayList<>(); try {~b.get(n);~} finally { n++; } | :3: IndexOutOfBoundsException, in ArrayList.get, with b.size() = 0, n = 100000
          RE  | int size = n * 30000;~table = new int[size];                    | :2: 100000 * 30000 overflows
          RE  | f(0);                                                           | :1: f calls itself, until the stack overflows at a depth of about
          MLE | long[][] grid = new long[n][1000];                              | :2: asks for 762 MB, and the heap of 256 MB runs out
          MLE | for (List<Long> b = new ArrayList<>(); ; )~b.add(0L);           | :3: asks for more when all of the heap of 256 MB is taken, in ArrayList.add
          TLE | List<Long> b = new ArrayList<>(Collections.nCopies(n * 30, 0L)); while (true)~b.remove(0); | remove(0) moves every other item
          TLE | for (String s = ""; ; )~s += n;                                 | += copies the whole String
          TLE | List<Long> b = new LinkedList<>(Collections.nCopies(n, 0L)); while (true)~b.get(n / 2); | % of the time, in LinkedList.get
          TLE | for (long end = System.nanoTime() + 400_000_000; System.nanoTime() < end; ) n++;~while (n != 0) n = n * 2 + 1; | :3: 100% of the time
          """)
  void namesTheLine(String verdict, String body, String said) {
    user.judge(program(body), "--time-limit", verdict.equals("TLE") ? "1" : Support.PATIENCE)
        .assertVerdict(verdict, said);
  }

  @Test
  void tracesCallsAndChangesOfALeetCodeFile() {
    String code =
        """
        class Solution {
          int seen;
          public int size(ListNode head) {
            if (head == null) return 0;
            seen++;
            int rest = size(head.next);
            return rest + 1;
          }
        }
        """;
    user.pair("a", "[7]", "1")
        .judge(code, "--trace")
        .assertVerdict(
            "AC",
            """
            Attempt.java:4: size(head = [7])
            Attempt.java:4:   if (head == null) return 0;
            Attempt.java:5:   seen++;   => seen = 1
            Attempt.java:6:   int rest = size(head.next);
            Attempt.java:4:   size(head = null)
            Attempt.java:4:     if (head == null) return 0;
            Attempt.java:4:   returns 0
            Attempt.java:6:   int rest = size(head.next);   => rest = 0
            Attempt.java:7:   return rest + 1;
            Attempt.java:7: returns 1
            """);
  }

  @Test
  @Tag(Suite.SLOW)
  void aTraceHasAnEndAndLeavesOutTheReader() {
    Output output =
        user.judge(
            Templates.startingFile("for (int n = in.nextInt(); n > 0; n--)\nout.print(1);"),
            "--trace");
    output.assertVerdict("WA", "=> n = 99999", "The trace stops after 1,000 steps.");
    assertFalse(output.out().contains("bytes["), output.out());
  }

  @Test
  @Tag(Suite.SLOW)
  void debuggingShowsAllOfStderrAndHasAssertions() {
    String code =
        program(
            "for (int i = 0; i < 99; i++) System.err.println(i +"
                + " System.getProperty(\"ONLINE_JUDGE\"));~assert n < 0;");
    Output output = user.judge(code, "--debug");
    output.assertVerdict("RE", ":3: AssertionError, with n = 100000");
    assertContains(output.err(), "0null\n1null", "98null");
    assertContains(
        UserFolder.inside(user.folder(), "1", "run", "Attempt.java").err(),
        "0true\n1true",
        "98true");
    user.pair("b", "", "").judge(code, "--debug").assertRefused("--only");
  }

  @Test
  @Tag(Suite.SLOW)
  @Timeout(value = 3, unit = TimeUnit.MINUTES)
  void jdbStopsInTheUsersOwnFile() throws Exception {
    String file =
        user.pair("a", "[7]", "7")
            .attempt("class Solution { public int f(int[] a) {\nreturn a[0]; } }");
    StringWriter out = new StringWriter();
    Future<Integer> kit =
        Parallel.start(
            () ->
                Kit.run(
                    new PrintWriter(out),
                    new PrintWriter(out),
                    "judge",
                    "--debugger",
                    "0",
                    file,
                    user.problem()));
    while (!out.toString().contains("Limits")) Thread.sleep(10);
    String address = out.toString().replaceAll("(?s).* on (127[\\d.:]+).*", "$1");
    StringBuilder said = new StringBuilder();
    while (!said.toString().contains("a[0] = 7")) {
      Process jdb =
          new ProcessBuilder(Jvm.tool("jdb"), "-attach", address).redirectErrorStream(true).start();
      try (PrintStream to = new PrintStream(jdb.getOutputStream(), true, UTF_8)) {
        said.setLength(0);
        List<String> talk =
            List.of(
                "main[1]", "stop at Solution:2\ncont", "line=2", "print a[0]", "a[0] = 7", "exit");
        for (int c, step = 0; (c = jdb.getInputStream().read()) >= 0; ) {
          if (step < talk.size() && said.append((char) c).toString().endsWith(talk.get(step))) {
            to.println(talk.get((step += 2) - 1));
          }
        }
      }
    }
    assertEquals(0, Parallel.join(kit), out.toString());
  }
}
