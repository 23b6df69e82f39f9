package kit.start;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import kit.base.BadInput;
import kit.base.Data;
import kit.base.Text;
import kit.build.Outline;
import kit.build.Source;
import kit.problem.Judge;
import kit.problem.Settings.Key;

/** A folder to solve a problem in. Whatever is in it already stays as it is. */
public final class Folder {
  /** Where the starting file is to be written in. */
  private static final String MARK = "// Your solution goes here.";

  private static final String EMPTY_SOLUTION = "class Solution {\n  " + MARK + "\n}\n";

  static final String SETTINGS = "problem.properties";

  private final Path path;
  private final List<String> made = new ArrayList<>();
  private final List<String> kept = new ArrayList<>();

  public Folder(Path path) {
    this.path = path;
    if (Files.exists(path) && !Files.isDirectory(path)) {
      throw new BadInput(path, "found a file, expected a folder or nothing");
    }
  }

  /** The starting file, with this code where the solution goes. */
  public static String startingFile(String solution) {
    return Source.resource("start/Main").orElseThrow().text().replace(MARK, solution);
  }

  /** Adds a file to start from, and with stress also a brute force and what makes the inputs. */
  public void start(Optional<Judge> judge, Optional<Path> template, boolean stress) {
    boolean called = judge.equals(Optional.of(Judge.LEETCODE));
    // A template serves the kind of problem that it is written for.
    String code =
        template
            .map(Source::read)
            .filter(own -> new Outline(own).hasMain() != called)
            .map(Source::text)
            .orElse(called ? EMPTY_SOLUTION : startingFile(MARK));
    add(called ? "Solution.java" : "Main.java", code);
    if (called) add("statement.txt", "Paste the problem's statement here.\n");
    judge.ifPresent(row -> addKey(Key.JUDGE, row.toString()));
    if (!stress) return;
    add(
        "Brute.java",
        code.replace(MARK, "// The plainest solution that you trust, however slow.\n    " + MARK));
    if (!called) add("statement.txt", Source.resourceText("start/statement.txt").orElseThrow());
    if (!called) add("Gen.java", Source.resource("start/Gen").orElseThrow().text());
    addKey(Key.REFERENCE, "Brute.java");
    if (!called) addKey(Key.GENERATOR, "Gen.java");
  }

  /**
   * Whether the file is still as new wrote it, or is a starting file in which solve is still empty.
   */
  public static boolean isUntouched(Path file, Optional<Path> template) {
    String text = Text.read(file);
    return text.contains("solve() throws Exception {\n    " + MARK + "\n  }")
            && text.contains("solve();")
        || text.equals(EMPTY_SOLUTION)
        || template.filter(Files::exists).map(Text::read).filter(text::equals).isPresent();
  }

  /** Whether the file is the generator that new writes, but for its comments and blanks. */
  public static boolean isBlankGenerator(Path file) {
    UnaryOperator<String> code = text -> text.replaceAll("(?s)/\\*.*?\\*/|\\s", "");
    return file.toString().endsWith(".java")
        && code.apply(Text.read(file))
            .equals(code.apply(Source.resource("start/Gen").orElseThrow().text()));
  }

  void add(String name, String text) {
    add(name, Data.of(text));
  }

  void add(String name, Data content) {
    if (made.contains(name)) return;
    try {
      Files.createDirectories(path);
      Files.write(path.resolve(name), content.bytes(), CREATE_NEW);
      made.add(name);
    } catch (FileAlreadyExistsException e) {
      kept.add(name);
    } catch (IOException e) {
      throw BadInput.unwritable(path.resolve(name), e);
    }
  }

  void addKey(Key key, String value) {
    Path file = path.resolve(SETTINGS);
    String old = Files.exists(file) ? Text.read(file) : "";
    if (Pattern.compile("(?im)^\\s*" + key + "\\b").matcher(old).find()) return;
    try {
      Files.writeString(
          file,
          (old.isEmpty() || old.endsWith("\n") ? "" : "\n") + key + " = " + value + "\n",
          CREATE,
          APPEND);
    } catch (IOException e) {
      throw BadInput.unwritable(file, e);
    }
    if (!made.contains(SETTINGS)) made.add(SETTINGS);
  }

  public boolean isChanged() {
    return !made.isEmpty();
  }

  /** What has been written and what has been kept, in a line. */
  @Override
  public String toString() {
    return Text.show(path.toString())
        + ": "
        + Stream.of(list("wrote ", made), list("kept ", kept))
            .filter(part -> !part.isEmpty())
            .collect(joining("; "));
  }

  private static String list(String verb, List<String> names) {
    return names.isEmpty() ? "" : verb + String.join(", ", names);
  }
}
