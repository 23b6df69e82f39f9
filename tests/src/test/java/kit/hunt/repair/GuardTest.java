package kit.hunt.repair;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import kit.Support;
import kit.base.Data;
import kit.base.Text;
import kit.exec.Run;
import kit.exec.Workspace;
import kit.exec.compile.Source;
import kit.hunt.shrink.Work;
import kit.judge.Submission;
import kit.judge.Submissions;
import kit.problem.Problem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * A changed program is stopped before it reaches outside itself, however it names the way there.
 */
class GuardTest {
  @TempDir Path folder;

  private Run run(String body) {
    String code =
        """
        import java.io.*; import java.nio.file.*; import java.util.*;
        class Main {
          interface Deletes { boolean delete(); }
          interface Opens { Object open(String p) throws Exception; }
          static class Mine extends File implements Deletes { Mine(String p) { super(p); } }
          public static void main(String[] a) {
            String p = "%s";
            try { %s } catch (Throwable t) {}
          }
        }
        """;
    try (Workspace scratch = Support.WORKSPACE.part()) {
      Submission attempt =
          Submissions.program(
              new Source("Main.java", code.formatted(folder.resolve("mine.txt"), body)),
              Problem.PLAIN,
              scratch);
      return Version.of(attempt, new Work())
          .program(scratch)
          .orElseThrow()
          .once(Data.EMPTY, scratch)
          .with(Data.EMPTY, List.of());
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "new PrintStream(p);",
        "new Formatter(p);",
        "new Mine(p).delete();",
        "Deletes d = new Mine(p); d.delete();",
        "Opens o = FileWriter::new; o.open(p);",
        "Files.delete(Paths.get(p));",
        "new ProcessBuilder(\"rm\", p).start().waitFor();",
        "File.class.getMethod(\"delete\").invoke(new File(p));"
      })
  void stops(String body) {
    Support.write(folder.resolve("mine.txt"), "mine");
    assertFalse(run(body).finished());
    assertEquals("mine", Text.read(folder.resolve("mine.txt")));
  }

  @Test
  void letsAnOrdinaryProgramRun() {
    String body =
        "if (new File(p).exists()) new PrintStream(p); new PrintWriter(new BufferedWriter(new"
            + " OutputStreamWriter(System.out))).flush(); new Scanner(new"
            + " FileInputStream(FileDescriptor.in)); new TreeMap<String,"
            + " int[]>().computeIfAbsent(String.format(\"%d\", 1), k -> new int[1].clone());";
    assertTrue(run(body).finished());
  }
}
