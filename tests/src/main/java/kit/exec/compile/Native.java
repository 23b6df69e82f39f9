package kit.exec.compile;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import kit.base.BadInput;
import kit.exec.Command;
import kit.exec.Workspace;

/** Builds C and C++. */
final class Native {
  private static final Pattern INCLUDE =
      Pattern.compile("(?m)^\\s*#\\s*include\\s*[\"<]([\\w./ -]+)[\">]");

  /** The newest first. Old code may use what that has dropped, and old compilers lack it. */
  private static final List<String> STANDARDS = List.of("gnu++2b", "gnu++17");

  /** Where headers lie: beside the source, as Polygon has them, and as library-checker has. */
  private static final List<String> HEADERS =
      List.of("", "files", "../files", "common", "../common", "../../common", "../../../common");

  private Native() {}

  static Command build(Path path, List<Path> sources, boolean cpp, Workspace workspace) {
    Path beside = Files.isDirectory(path) ? path.toAbsolutePath() : sources.get(0).getParent();
    List<Path> folders = HEADERS.stream().map(beside::resolve).filter(Files::isDirectory).toList();
    Set<Path> inputs = new LinkedHashSet<>();
    sources.forEach(source -> addWithHeaders(source, folders, inputs));
    Workspace.Filler compiler =
        folder -> {
          Command command =
              Command.of(
                      Tool.installed(path, cpp ? "g++" : "gcc"),
                      "-O2",
                      "-o",
                      "run.exe",
                      "-x",
                      cpp ? "c++" : "c")
                  .with(folders.stream().map(each -> "-I" + each).toList())
                  .with(sources)
                  .with(List.of("-lm"));
          List<BadInput> errors = new ArrayList<>();
          for (String standard : cpp ? STANDARDS : List.of("gnu17")) {
            try {
              Tool.make(path, command.with(List.of("-std=" + standard)), folder, workspace);
              return;
            } catch (BadInput e) {
              errors.add(e);
            }
          }
          throw errors.get(0);
        };
    return Command.of(
        Cache.folder("native", inputs, workspace, compiler).resolve("run.exe").toString());
  }

  private static void addWithHeaders(Path file, List<Path> folders, Set<Path> found) {
    if (!Files.isRegularFile(file) || !found.add(file.normalize())) return;
    for (MatchResult include :
        INCLUDE.matcher(Tool.head(file, Integer.MAX_VALUE)).results().toList()) {
      addWithHeaders(file.resolveSibling(include.group(1)), folders, found);
      folders.forEach(folder -> addWithHeaders(folder.resolve(include.group(1)), folders, found));
    }
  }
}
