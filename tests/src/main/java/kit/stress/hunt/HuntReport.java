package kit.stress.hunt;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE_NEW;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import kit.base.BadInput;
import kit.base.Data;
import kit.check.Finding;
import kit.problem.Fixture;
import kit.problem.Problem;
import kit.stress.shrink.Input;
import kit.stress.shrink.Outcome;
import kit.stress.shrink.Shrinker;
import kit.stress.shrink.Weight;

/**
 * Prints what a hunt has found, and saves it. No file is ever overwritten.
 *
 * @param caveat what to say of any input, such as that it may be illegal
 * @param save whether to add the input to the problem's fixtures
 */
public record HuntReport(
    Problem problem, long seed, List<String> caveat, boolean save, PrintWriter out) {
  /** Whether the find is easier to read than the fixture's input. */
  public static boolean isSmaller(Shrinker.Shrunk find, Fixture fixture) {
    String text = find.outcome().input().text();
    return fixture.input().size() > 10L * text.length() + Input.MAX_CHARACTERS
        || Weight.of(text).compareTo(Weight.of(new String(fixture.input().bytes(), UTF_8))) < 0;
  }

  public void print(Shrinker.Shrunk find, List<String> why) {
    Outcome outcome = find.outcome();
    String text = outcome.input().text();
    Finding finding = outcome.finding();
    boolean paired = save && outcome.expected().isPresent();
    if (outcome.input().isLong()) {
      out.printf(
          "%s on an input of %,d bytes (seed %d, %s):%n",
          finding.verdict(), text.getBytes(UTF_8).length, seed, find.how());
    } else {
      out.printf("%s on this input (seed %d, %s):%n", finding.verdict(), seed, find.how());
      out.print(text);
    }
    // A LeetCode finding starts by quoting its case, which here is the input.
    finding.and(why).details().stream()
        .filter(line -> outcome.input().cases() > 1 || !line.startsWith("case 1, at line 1: "))
        .forEach(line -> out.println("  " + line));
    caveat.forEach(out::println);
    outcome.input().hint(finding).forEach(out::println);
    if (paired) {
      Path stem =
          write(
              problem.caseFolder(),
              List.of(".in", problem.answerEnding()),
              List.of(Data.of(text), outcome.expected().get()));
      out.println("Saved as " + stem + ".in and " + problem.answerEnding());
      if (problem.isZip()) {
        out.println(
            "That is beside the zip, which is unchanged, in "
                + problem.caseFolder().toAbsolutePath().normalize()
                + ": unpack it and move the pair in to have it judged.");
      }
    } else if (save || outcome.input().isLong()) {
      // Not as .in, which would be half a pair.
      out.println(
          "Saved as "
              + write(Path.of(""), List.of(".txt"), List.of(Data.of(text)))
              + ".txt"
              + (save ? ", and not as a fixture: no reference gave its answer" : ""));
    }
  }

  /** Under the first free name, which it returns without an ending. */
  private Path write(Path folder, List<String> endings, List<Data> contents) {
    for (int number = 1; ; number++) {
      String name = problem.casePrefix() + number;
      if (Stream.of(".in", ".out", ".ans", ".txt")
          .anyMatch(end -> Files.exists(folder.resolve(name + end)))) {
        continue;
      }
      try {
        Files.createDirectories(folder.toAbsolutePath());
        for (int i = 0; i < endings.size(); i++) {
          Files.write(folder.resolve(name + endings.get(i)), contents.get(i).bytes(), CREATE_NEW);
        }
        return folder.resolve(name).normalize();
      } catch (IOException e) {
        throw BadInput.unwritable(folder.toAbsolutePath(), e);
      }
    }
  }
}
