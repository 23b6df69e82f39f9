package kit.exec;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import kit.base.BadInput;
import kit.base.Candidates;
import kit.base.Data;
import kit.base.Folders;
import kit.base.Text;
import kit.source.Classes;
import kit.source.CompileError;
import kit.source.Compiler;
import kit.source.Source;

/**
 * A helper program, built and ready to run: a checker, an interactor or a generator.
 *
 * @param name its file or folder, for messages
 */
public record Tool(String name, List<String> command) {
  private static final int MEMORY_MB = 2048;
  private static final Limits BUILD = new Limits(Duration.ofMinutes(3), MEMORY_MB, 64);
  private static final Pattern INCLUDE =
      Pattern.compile("(?m)^\\s*#\\s*include\\s*[\"<]([\\w./ -]+)[\">]");

  /** Java and Python end with status 1 after an exception, which a checker means as a verdict. */
  private static final Pattern EXCEPTION =
      Pattern.compile(
          "(Exception in thread \"|Traceback \\(most recent call last\\)"
              + "|(Syntax|Indentation|Tab)Error: ).*");

  /** What a helper may use. */
  public static Limits limits(Duration time) {
    return new Limits(time, MEMORY_MB, 512);
  }

  /** From a file, or a folder of one program: Java, C++, C, Python, scripts, or an executable. */
  public static Tool build(Path path, Workspace workspace) {
    if (!Files.exists(path)) throw new BadInput(path, "no such file");
    Path at = path.toAbsolutePath();
    List<Path> files =
        Files.isDirectory(at) ? List.copyOf(Folders.files(at).values()) : List.of(at);
    List<Path> cpp = ending(files, "cc|cpp|cxx|c\\+\\+|C");
    List<Path> python = ending(files, "py|py2|py3");
    List<String> command;
    if (Files.exists(at.resolve("build")) || Files.exists(at.resolve("run"))) {
      command = scripted(path, files, workspace);
    } else if (!cpp.isEmpty() || !ending(files, "c").isEmpty()) {
      command =
          compiled(
              path,
              cpp.isEmpty() ? ending(files, "c") : cpp,
              cpp.isEmpty() ? "gcc" : "g++",
              workspace);
    } else if (!ending(files, "java").isEmpty()) {
      command = java(path, ending(files, "java"), workspace);
    } else if (!python.isEmpty()) {
      command = python(path, python);
    } else if (files.size() == 1 && Files.isExecutable(files.get(0))) {
      command = List.of(files.get(0).toString());
    } else {
      throw new BadInput(path, "found no program, expected Java, C++, Python or an executable");
    }
    return new Tool(path.toString(), command);
  }

  public List<String> with(List<?> arguments) {
    return Stream.concat(command.stream(), arguments.stream().map(String::valueOf)).toList();
  }

  /** Whether the run ended in an uncaught exception. */
  public static boolean threw(Run run) {
    return run.status() != 0
        && run.notes().stream().anyMatch(line -> EXCEPTION.matcher(line.strip()).matches());
  }

  /** The error for a run of the tool that came to no result. */
  public BadInput failure(String role, Run run) {
    String how =
        run.ending().timedOut()
            ? "hangs"
            : threw(run) ? "crashed" : "failed with exit status " + run.status();
    List<String> said = run.notes().stream().skip(1).map(String::strip).toList();
    List<String> causes =
        said.stream().filter(line -> !line.matches("at .*|\\.\\.\\. .*")).toList();
    String cause = causes.isEmpty() ? "" : ": " + causes.get(causes.size() - 1);
    return new BadInput(name, "the " + role + " " + how + cause);
  }

  private static List<Path> ending(List<Path> files, String endings) {
    return files.stream()
        .filter(file -> Folders.name(file).matches("(?s).*\\.(" + endings + ")"))
        .toList();
  }

  private static List<String> java(Path path, List<Path> files, Workspace workspace) {
    try {
      Path built =
          Cache.folder(
              "java " + Compiler.LOCAL,
              files,
              workspace,
              folder -> {
                Classes classes = Compiler.compile(Source.readAll(path), Compiler.LOCAL);
                classes.write(folder);
                Files.writeString(
                    folder.resolve("main"), classes.main(Folders.name(path), Compiler.LOCAL));
              });
      return Jvm.command(MEMORY_MB, built, Text.read(built.resolve("main")));
    } catch (CompileError e) {
      throw e.asBadInput(path);
    }
  }

  private static List<String> python(Path path, List<Path> files) {
    List<Path> mains =
        Candidates.prefer(files, file -> Folders.name(file).matches("(__)?main(__)?\\.py.?"));
    mains = Candidates.prefer(mains, file -> head(file, 1 << 20).contains("sys.argv"));
    if (mains.size() > 1) {
      throw new BadInput(path, "found several Python files, expected a main.py among them");
    }
    boolean old =
        mains.get(0).toString().endsWith(".py2")
            || head(mains.get(0), 80).matches("(?s)#![^\n]*python2.*");
    return List.of(installed(old ? "python2" : "python3", path), "-B", mains.get(0).toString());
  }

  private static List<String> compiled(
      Path path, List<Path> sources, String compiler, Workspace workspace) {
    Path beside = Files.isDirectory(path) ? path.toAbsolutePath() : sources.get(0).getParent();
    Set<Path> inputs = new LinkedHashSet<>();
    sources.forEach(source -> addWithHeaders(source, beside, inputs));
    Path built =
        Cache.folder(
            compiler,
            inputs,
            workspace,
            folder -> {
              List<String> command =
                  new ArrayList<>(
                      List.of(installed(compiler, path), "-O2", "-I" + beside, "-o", "run"));
              sources.forEach(source -> command.add(source.toString()));
              command.add("-lm");
              if (compiler.equals("g++")) command.add("-std=gnu++20");
              make(path, command, folder, workspace);
            });
    return List.of(built.resolve("run").toString());
  }

  private static void addWithHeaders(Path file, Path beside, Set<Path> found) {
    if (!Files.isRegularFile(file) || !found.add(file.normalize())) return;
    for (MatchResult include : INCLUDE.matcher(head(file, Integer.MAX_VALUE)).results().toList()) {
      addWithHeaders(file.resolveSibling(include.group(1)), beside, found);
      addWithHeaders(beside.resolve(include.group(1)), beside, found);
    }
  }

  /** A package's own way: an optional build script, which leaves a run script or program. */
  private static List<String> scripted(Path path, List<Path> files, Workspace workspace) {
    Path built =
        Cache.folder(
            "scripts",
            files,
            workspace,
            folder -> {
              for (Map.Entry<String, Path> file : Folders.files(path).entrySet()) {
                Path copy = folder.resolve(file.getKey());
                Files.createDirectories(copy.getParent());
                Files.write(copy, Files.readAllBytes(file.getValue())).toFile().setExecutable(true);
              }
              if (Files.exists(folder.resolve("build"))) {
                make(path, List.of("sh", "-c", "./build"), folder, workspace);
              }
              if (!Files.exists(folder.resolve("run"))) {
                throw new BadInput(path, "its build script left no run");
              }
            });
    return List.of(built.resolve("run").toString());
  }

  private static void make(Path path, List<String> command, Path folder, Workspace workspace)
      throws IOException {
    Path log = workspace.write("");
    ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
    builder
        .redirectErrorStream(true)
        .redirectOutput(log.toFile())
        .redirectInput(new File("/dev/null"));
    builder.environment().put("TMPDIR", log.getParent().toString());
    if (new Child(builder, log, workspace).await(BUILD, BUILD.time()).finished()) return;
    List<String> lines =
        Candidates.prefer(head(log, 1 << 16).lines().toList(), line -> line.contains("error"));
    throw new BadInput(
        path,
        "does not build"
            + (lines.isEmpty() ? "" : ": " + Text.show(lines.get(0), Integer.MAX_VALUE / 2)));
  }

  private static String installed(String program, Path needer) {
    return Arrays.stream(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
        .map(folder -> new File(folder, program).getAbsoluteFile())
        .filter(file -> file.isFile() && file.canExecute())
        .findFirst()
        .orElseThrow(() -> new BadInput(needer, "needs " + program + ", which is not on the PATH"))
        .toString();
  }

  private static String head(Path file, int most) {
    return new String(Data.of(file).bytes(0, most), UTF_8);
  }
}
