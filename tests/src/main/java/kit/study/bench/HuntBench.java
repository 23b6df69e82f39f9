package kit.study.bench;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import kit.base.BadInput;
import kit.exec.Jvm;
import kit.exec.Run;
import kit.exec.Workspace;
import kit.exec.compile.Compiler;
import kit.exec.compile.Source;

/**
 * How fast stress searches, and how well it shrinks. Each method returns whether it did its job.
 */
public record HuntBench(int rounds, Workspace workspace, PrintWriter out) {
  private static final int SEEDS = 10;
  private static final int SECONDS = 10;
  private static final int LOOP_CASES = 40;

  /** As people write it, with a program that calls the same generator. */
  private static final String LOOP =
      """
      cd "$0" && for i in $(seq %d); do
        "$1" -cp gen Seeded $i >in && "$1" -cp main Main <in >out && "$1" -cp brute Main <in >ans && cmp out ans || exit
      done
      """
          .formatted(LOOP_CASES);

  private static final Source SEEDED =
      new Source(
          "Seeded.java",
          "class Seeded { public static void main(String[] a) { System.out.print(Gen.generate(new"
              + " java.util.Random(Long.parseLong(a[0])), 10)); } }");

  /** The kit's time is that of the whole command, and the loop's leaves out compiling. */
  public boolean rate() {
    Exercise right = Exercise.table("rate").get(0);
    Path folder =
        workspace.fill(
            made -> {
              Function<String, Source> file = name -> new Source(name, right.files().get(name));
              Compiler.compile(List.of(file.apply("Gen.java"), SEEDED), Compiler.LOCAL)
                  .write(made.resolve("gen"));
              Compiler.compile(List.of(file.apply("Main.java")), Compiler.LOCAL)
                  .write(made.resolve("main"));
              Compiler.compile(List.of(file.apply("Brute.java")), Compiler.LOCAL)
                  .write(made.resolve("brute"));
            });
    List<Double> ours = new ArrayList<>();
    List<Double> loops = new ArrayList<>();
    for (int round = 0; round < (rounds + 2) / 3; round++) {
      Run hunt =
          Shell.kit(
              Stream.concat(right.command(workspace).stream(), Stream.of("--seconds=" + SECONDS))
                  .toList(),
              workspace);
      Matcher cases =
          Pattern.compile("No disagreement in ([\\d,]+) cases").matcher(hunt.output().text());
      Run loop =
          Shell.run(List.of("sh", "-c", LOOP, folder.toString(), Jvm.tool("java")), workspace);
      if (!cases.find() || !loop.finished()) {
        throw new BadInput("the benchmark of stress", "failed: " + hunt.notes() + loop.notes());
      }
      ours.add(
          Long.parseLong(cases.group(1).replace(",", "")) * 1e9 / hunt.used().clock().toNanos());
      loops.add(LOOP_CASES * 1e9 / loop.used().clock().toNanos());
    }
    out.printf("stress: cases a second in the starting file (median of %d)%n", ours.size());
    out.printf(
        "  stress        %,9.1f%n  a shell loop  %,9.1f%n  ratio         %,7.0f%n%n",
        median(ours), median(loops), median(ours) / median(loops));
    return true;
  }

  private static double median(List<Double> values) {
    return values.stream().sorted().toList().get(values.size() / 2);
  }

  public boolean challenges() {
    out.println("shrinking: the seeds, of " + SEEDS + ", that reach the known smallest example");
    for (Exercise challenge : Exercise.table("challenges")) {
      List<String> found = challenge.hunt(SEEDS, workspace);
      List<String> others =
          found.stream().filter(input -> !input.matches(challenge.smallest())).toList();
      out.printf(
          "  %-20s %2d  %s%n",
          challenge.name(),
          SEEDS - others.size(),
          others.isEmpty() ? found.get(0) : "not " + others.get(0));
    }
    out.println();
    return true;
  }

  public boolean mistakes() {
    out.println(
        "mistakes: the whole command with --no-why and without, and the input that it prints");
    boolean all = true;
    List<Exercise> mistakes = Exercise.table("mistakes");
    for (Exercise mistake : mistakes) {
      List<String> command = mistake.command(workspace);
      Run bare =
          Shell.kit(Stream.concat(command.stream(), Stream.of("--no-why")).toList(), workspace);
      Run run = Shell.kit(command, workspace);
      out.printf(
          "  %-32s %5.1f s %5.1f s  %s%n",
          mistake.name(), seconds(bare), seconds(run), Exercise.found(run.output().text()));
      all &= run.status() == 1;
    }
    List<String> last = mistakes.get(mistakes.size() - 1).command(workspace);
    out.printf(
        "  %-32s %5.1f s%n%n",
        "judge, on the last one's example",
        seconds(Shell.kit(List.of("judge", last.get(1), last.get(2)), workspace)));
    return all;
  }

  private static double seconds(Run run) {
    return run.used().clock().toMillis() / 1e3;
  }
}
