package kit.leetcode;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import kit.exec.Workspace;
import kit.problem.Settings;
import kit.source.Compiler;
import kit.source.Outline;
import kit.source.Source;

/** Compiles a file with what LeetCode gives it unasked: imports and a few classes. */
public final class Environment {
  private static final String IMPORTS =
      Stream.of(
              "io",
              "math",
              "text",
              "util",
              "util.concurrent",
              "util.concurrent.atomic",
              "util.concurrent.locks",
              "util.function",
              "util.regex",
              "util.stream")
          .map(name -> "import java." + name + ".*;")
          .collect(joining());
  private static final List<String> SUPPLIED = List.of("TreeNode", "ListNode", "Pair");

  private Environment() {}

  /** Returns the folder of classes. The extras are more Java resources, as in zuma/ZumaTimer. */
  public static Path compile(
      Outline outline, Settings settings, Workspace workspace, String... extras) {
    List<Source> sources = new ArrayList<>(List.of(outline.importing(IMPORTS)));
    for (String name : SUPPLIED) {
      if (outline.source().text().contains(name) && !outline.classes().contains(name)) {
        sources.add(resource("leetcode/" + name, outline));
      }
    }
    for (String extra : extras) sources.add(resource(extra, outline));
    return Compiler.compile(sources, settings, workspace);
  }

  private static Source resource(String path, Outline beside) {
    String header = beside.packageName().isEmpty() ? "" : "package " + beside.packageName() + ";";
    try (InputStream file = Environment.class.getResourceAsStream("/kit/" + path + ".java")) {
      String text = new String(file.readAllBytes(), StandardCharsets.UTF_8);
      return new Source(Path.of(path).getFileName() + ".java", header + text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
