package kit.cli.start;

import static java.nio.charset.StandardCharsets.UTF_8;
import static kit.Support.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.Gson;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import kit.Support;
import kit.base.Folders;
import kit.base.Text;
import kit.exec.Limits;
import kit.exec.Parallel;
import kit.problem.Problem;
import kit.problem.Settings.Key;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Problems as Competitive Companion sends them, to a listener of the test's own on loopback. */
@Timeout(value = 2, unit = TimeUnit.MINUTES)
class ListenerTest {
  @TempDir Path folder;

  private static String page(String name, String url, int batch) {
    return """
    {"name": %s, "url": "%s", "timeLimit": 1500, "memoryLimit": 64, "batch": {"id": "x", "size": %d},
     "tests": [{"input": "1\\n", "output": "2\\n"}]}
    """
        .formatted(new Gson().toJson(name), url, batch);
  }

  private static int post(int port, String origin, String body) throws IOException {
    try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
      String head =
          "POST / HTTP/1.1\r\nOrigin: %s\r\nContent-Length: %d\r\n\r\n"
              .formatted(origin, body.length());
      socket.getOutputStream().write((head + body).getBytes(UTF_8));
      return Integer.parseInt(
          new String(socket.getInputStream().readNBytes(12), UTF_8).substring(9));
    }
  }

  @Test
  void takesAWholeBatchAndRefusesAllElse() throws Exception {
    StringWriter out = new StringWriter();
    Future<Boolean> done =
        Parallel.start(
            () -> {
              new Listener(folder, false, new PrintWriter(out), new PrintWriter(out))
                  .run(List.of(0));
              return true;
            });
    while (!out.toString().contains(":")) Thread.sleep(5);
    int port = Integer.parseInt(out.toString().replaceAll("\\D", ""));
    String own = "moz-extension://1";
    assertEquals(403, post(port, "https://example.org", page("A", "", 1)));
    assertEquals(413, post(port, own, " ".repeat((16 << 20) + 1)));
    for (String body : List.of("", "[", "{}", "{\"name\": \"A\", \"tests\": [{}]}")) {
      assertEquals(400, post(port, own, body));
    }
    assertEquals(List.of(), Folders.entries(folder));
    assertEquals(200, post(port, own, page("A. Sum", "", 2)));
    assertEquals(200, post(port, own, page("B. Sum", "", 2)));
    assertTrue(Parallel.join(done));
    assertEquals(
        List.of("a-sum", "b-sum"), Folders.entries(folder).stream().map(Folders::name).toList());
    assertEquals(
        Set.of("Main.java", "problem.properties", "sample-1.in", "sample-1.out"),
        Folders.files(folder.resolve("a-sum")).keySet());
  }

  @ParameterizedTest
  @CsvSource({
    "https://onlinejudge.org/x, exact comparison",
    "https://open.kattis.com/problems/x, 'comparing tokens, ignoring case'",
    "https://codeforces.com/x, comparing tokens",
    "https://notonlinejudge.org/x, comparing tokens"
  })
  void theFolderHasTheJudgesLimitsAndComparison(String url, String comparison) {
    Page.parse(page("A", url, 1)).save(folder, Optional.empty(), false);
    Problem problem = Problem.open(folder.resolve("a"), Support.WORKSPACE);
    assertContains(
        problem.allowance().describe(),
        url.contains("//onlinejudge") ? "1.5 s of CPU" : "1.5 s of CPU, 64 MB");
    assertEquals(
        comparison, problem.rules().comparison(problem.cases().named("sample-1")).toString());
    assertEquals(Optional.of(url), problem.setting(Key.LINK));
  }

  @Test
  void aNameStaysTextAndNothingIsOverwritten() {
    String name = "../../$(x) \\u12\nchecker = evil";
    Path made = folder.resolve("x-u12-checker-evil");
    Page.parse(page(name, "a", 1)).save(folder, Optional.empty(), false);
    assertEquals(Optional.empty(), Problem.open(made, Support.WORKSPACE).rules().checker());
    Support.write(made.resolve("Main.java"), "mine");
    Page.parse(page(name, "a", 1)).save(folder, Optional.empty(), true);
    Page.parse(page(name, "b", 1)).save(folder, Optional.empty(), false);
    assertEquals("mine", Text.read(made.resolve("Main.java")));
    assertEquals(List.of(made, Path.of(made + "-2")), Folders.entries(folder));
  }

  @ParameterizedTest
  @CsvSource({
    "https://onlinejudge.org/external/1/100.pdf, 2000",
    "https://usaco.training/usacoprob2, 2000",
    "https://onlinejudge.org/index.php, 1500"
  })
  void aPlaceholderOfTheExtensionsIsNoLimit(String url, long millis) {
    assertContains(
        Page.parse(page("A", url, 1)).save(folder, Optional.empty(), false).toString(),
        "does not know this judge's");
    assertEquals(
        new Limits(Duration.ofMillis(millis), 256, 64),
        Problem.open(folder.resolve("a"), Support.WORKSPACE).allowance().limits());
  }
}
