package kit.cli.start;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import kit.base.BadInput;
import kit.base.Data;
import kit.base.Folders;
import kit.exec.compile.Source;
import kit.input.format.Draft;
import kit.input.format.ProgramInput;
import kit.problem.Fixture;
import kit.problem.Judge;
import kit.problem.Problem;
import kit.problem.Settings.Key;
import kit.problem.Statement;
import kit.problem.document.Claim;
import kit.problem.document.Document;

/** Fills a new folder from a problem's page or PDF. */
public final class FromPage {
  private FromPage() {}

  /** The page itself goes in too, for what no key can say. Returns the judge that it is of. */
  public static Optional<Judge> fill(Folder folder, Path file, Problem page, boolean stress) {
    Statement statement = page.statement().orElseThrow(() -> page.cases().lack(true));
    if (statement.isLeetCodes()) {
      folder.add("statement.txt", Data.of(file));
      return Optional.of(Judge.LEETCODE);
    }
    List<Fixture> samples = page.cases().samples();
    if (samples.isEmpty() && !page.rules().isSaidToBeInteractive()) {
      throw new BadInput(
          file, "found no samples, expected such as 'Sample Input' and 'Sample Output'");
    }
    for (Fixture sample : samples) {
      folder.add(sample.name() + ".in", sample.input());
      folder.add(sample.name() + ".out", sample.answer());
    }
    boolean readable =
        statement.document().kind() != Document.Kind.PDF && showsFormat(statement, samples);
    folder.add(
        Folders.name(file).replaceFirst("^statement\\.txt$", readable ? "$0" : "page.txt"),
        Data.of(file));
    Stream.of(Key.PROBLEM, Key.TIME_LIMIT, Key.MEMORY_LIMIT, Key.TOLERANCE, Key.IGNORE_CASE)
        .forEach(key -> page.setting(key).ifPresent(value -> folder.addKey(key, value)));
    if (statement.says(Claim.SEVERAL_ANSWERS) && !page.rules().isSaidToBeInteractive()) {
      folder.add("Check.java", Source.resource("start/Check").orElseThrow().text());
      folder.addKey(Key.CHECKER, "Check.java");
    }
    if (stress) {
      folder.add(
          "statement.txt",
          readable
              ? Data.of(file)
              : Data.of(String.join("\n", Draft.text(statement, samples)) + "\n"));
    }
    return page.rules().judge();
  }

  /** Whether the page itself will do as statement.txt. */
  private static boolean showsFormat(Statement statement, List<Fixture> samples) {
    try {
      return statement.hasFormat() && !ProgramInput.read(statement, samples).isDrafted();
    } catch (BadInput e) {
      return false;
    }
  }
}
