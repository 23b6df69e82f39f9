package kit.exec;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import kit.exec.child.Reaper;

/** Sees to it that no helper outlives the kit. A JVM needs no help: its gauge ends it. */
final class StrayProcesses {
  private static PrintStream reaper;

  private StrayProcesses() {}

  static synchronized void watch(Process helper) {
    try {
      if (reaper == null) {
        ProcessBuilder builder =
            new ProcessBuilder(
                Jvm.tool("java"),
                "-Xmx16m",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-XX:-UsePerfData",
                "-cp",
                Jvm.kitClassPath(),
                Reaper.class.getName());
        builder.environment().keySet().removeAll(Jvm.OPTION_VARIABLES);
        builder
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .redirectError(ProcessBuilder.Redirect.DISCARD);
        reaper = new PrintStream(builder.start().getOutputStream(), true, UTF_8);
      }
      reaper.println(helper.pid());
    } catch (IOException e) {
      throw new UncheckedIOException(e.getMessage(), e);
    }
  }
}
