package kit.exec;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The command that starts a class with a judge's flags. */
public final class Jvm {
  /** What the JVM itself says of a full heap: a program cannot catch and hide that. */
  static final String OUT_OF_MEMORY = "Terminating due to java.lang.OutOfMemoryError";

  /** These would add to the flags, and so could change a verdict. */
  static final List<String> OPTION_VARIABLES =
      List.of("JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "JDK_JAVA_OPTIONS");

  /** Stack traces are cut to this depth, so that the tail of stderr still has the exception. */
  private static final int TRACE_DEPTH = 12;

  private Jvm() {}

  public static List<String> command(
      int memoryMb, Object classPath, String main, String... arguments) {
    List<String> command = new ArrayList<>();
    command.add(tool("java"));
    command.addAll(
        List.of("-Xss64m", "-XX:+UseSerialGC", "-Xmx" + memoryMb + "m", "-DONLINE_JUDGE=true"));
    command.addAll(
        List.of("-XX:+ExitOnOutOfMemoryError", "-XX:+DisplayVMOutputToStderr", "-Xlog:disable"));
    command.add("-XX:MaxJavaStackTraceDepth=" + TRACE_DEPTH);
    // No file outside the workspace, and the same output whatever the user's locale.
    command.addAll(List.of("-XX:-UsePerfData", "-Djava.io.tmpdir=.", "-Dline.separator=\n"));
    command.addAll(List.of("-Duser.language=en", "-Duser.country=US"));
    command.addAll(
        List.of("-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8"));
    command.addAll(List.of("-cp", classPath.toString(), main));
    command.addAll(List.of(arguments));
    return command;
  }

  /** The path of a program of the JDK that runs the kit. */
  public static String tool(String name) {
    return Path.of(System.getProperty("java.home"), "bin", name).toString();
  }

  /** The kit's own class path, for a child that runs a class of the kit. */
  public static String kitClassPath() {
    return Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
        .map(entry -> Path.of(entry).toAbsolutePath().toString())
        .collect(joining(File.pathSeparator));
  }
}
