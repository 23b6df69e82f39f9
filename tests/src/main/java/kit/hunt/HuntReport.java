package kit.hunt;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import kit.base.Data;
import kit.hunt.shrink.Input;
import kit.hunt.shrink.Outcome;
import kit.hunt.shrink.Shrinker;
import kit.hunt.shrink.Weight;
import kit.problem.CaseSaver;
import kit.problem.Fixture;
import kit.problem.Problem;

/**
 * Prints what a hunt has found, and saves it.
 *
 * @param caveat what to say of an input, such as that it may be illegal
 * @param save whether to add the input to the problem's fixtures
 */
public record HuntReport(
    Problem problem,
    long seed,
    Function<Input, List<String>> caveat,
    boolean save,
    PrintWriter out) {
  /** Whether the find is easier to read than the fixture's input. */
  public static boolean isSmaller(Shrinker.Shrunk find, Fixture fixture) {
    String text = find.outcome().input().text();
    return fixture.input().size() > 10L * text.length() + Input.MAX_CHARACTERS
        || Weight.of(text).compareTo(Weight.of(new String(fixture.input().bytes(), UTF_8))) < 0;
  }

  /** Tells of a failure that is about to be shrunk. */
  void announce(Outcome outcome) {
    String first =
        outcome.finding().details().stream()
            .findFirst()
            .map(line -> ": " + line.strip())
            .orElse("");
    out.printf(
        "Found %s on %,d bytes%s%n",
        outcome.finding().verdict(), outcome.input().text().length(), first);
  }

  void print(Suspicion suspicion) {
    Input input = suspicion.input();
    List<String> legality = caveat.apply(input);
    print("A suspicion, " + suspicion.why() + ",", input, "");
    suspicion.lines().forEach(line -> out.println("  " + line));
    legality.forEach(out::println);
    if (input.isLong()) {
      out.println("Saved as " + problem.cases().saver().addInput(Data.of(input.text())));
    }
  }

  private void print(String what, Input input, String how) {
    String origin =
        Stream.of("seed " + seed, input.shape().filter(any -> input.isLong()).orElse(""), how)
            .filter(part -> !part.isEmpty())
            .collect(joining(", "));
    if (input.isLong()) {
      out.printf(
          "%s on an input of %,d bytes (%s):%n", what, input.text().getBytes(UTF_8).length, origin);
    } else {
      out.printf("%s on this input (%s):%n%s", what, origin, input.text());
    }
  }

  public void print(Shrinker.Shrunk find, List<String> why) {
    print(find, why, () -> {});
  }

  /** The sequel prints after the failure. It may take long, so the input is saved before it. */
  void print(Shrinker.Shrunk find, List<String> why, Runnable followUp) {
    Outcome outcome = find.outcome();
    List<String> legality = caveat.apply(outcome.input());
    Data text = Data.of(outcome.input().text());
    print(outcome.finding().verdict().toString(), outcome.input(), find.how());
    outcome.finding().and(why).details().forEach(line -> out.println("  " + line));
    List<String> saved = save(outcome, text, legality);
    followUp.run();
    Stream.of(legality, outcome.input().hint(outcome.finding()), saved)
        .flatMap(List::stream)
        .forEach(out::println);
  }

  /** Returns what to say of it. */
  private List<String> save(Outcome outcome, Data text, List<String> legality) {
    CaseSaver caseSaver = problem.cases().saver();
    List<String> lines = new ArrayList<>();
    if (save && outcome.expected().isPresent()) {
      lines.add(
          "Saved as "
              + caseSaver.addPair(text, outcome.expected().get(), legality)
              + ".in and "
              + caseSaver.answerEnding());
      if (caseSaver.besideZip()) {
        lines.add(
            "That is beside the zip, which is unchanged, in "
                + caseSaver.folder().toAbsolutePath().normalize()
                + ": unpack it and move the pair in to have it judged.");
      }
    } else if (save || outcome.input().isLong()) {
      lines.add(
          "Saved as "
              + caseSaver.addInput(text)
              + (save ? ", and not as a fixture: no reference gave its answer" : ""));
    }
    return lines;
  }
}
