package kit.cli.start;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import kit.base.BadInput;
import kit.base.Candidates;
import kit.base.Data;
import kit.base.Folders;
import kit.exec.compile.Source;
import kit.input.constraint.Tex;
import kit.problem.Fixture;
import kit.problem.Judge;
import kit.problem.Problem;
import kit.problem.Settings.Key;
import kit.problem.Statement;
import kit.problem.document.Claim;
import kit.problem.document.Document;
import kit.problem.document.Topic;

/** Fills a new folder from a problem's page or PDF. */
public final class FromPage {
  private static final String OPERAND =
      "[-\u2212]?[\\w|(\\\\][\\w|^{}()\\\\]*(?:(?:[.,]| ?[-+*\u00D7\u00B7\u22C5\u2212] ?|"
          + " ?\\\\(?:cdot|times) ?|, )[\\w|{(][\\w|^{}()]*)*";

  /** A chain of comparisons, as in 1 &lt;= n, m &lt;= 10^5. */
  private static final Pattern INEQUALITY =
      Pattern.compile(OPERAND + "(?: ?(?:<=?|>=?) ?" + OPERAND + ")+");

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
    boolean readable = statement.hasFormat() && statement.document().kind() != Document.Kind.PDF;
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
      folder.add("statement.txt", readable ? Data.of(file) : Data.of(template(statement)));
    }
    return page.rules().judge();
  }

  private static String template(Statement statement) {
    String text =
        Candidates.prefer(
                statement.sections(),
                section ->
                    List.of(Topic.INPUT, Topic.FORMAT, Topic.CONSTRAINTS).contains(section.topic()))
            .stream()
            .flatMap(section -> section.texts().stream())
            .map(Tex::plain)
            .collect(joining("; "))
            .replaceAll("(?<=[<>=]); |; (?=[<>])", " ");
    String constraints =
        INEQUALITY
            .matcher(text)
            .results()
            .map(
                found ->
                    found
                            .group()
                            .replaceFirst("^\\((?!.*\\).*<)(.*?)\\)?$", "$1")
                            .replaceFirst("^([^(]*)\\).*", "$1")
                            .replaceFirst("(, [a-z]{2,})+$", "")
                        + "\n")
            .distinct()
            .collect(joining());
    return "Format:\n"
        + "# Type the lines of an input here, such as 'n' and then 'a_1 ... a_n'.\n"
        + "Constraints:\n"
        + constraints;
  }
}
