package kit.judge.archive;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import kit.Support;
import kit.base.BadInput;
import kit.base.Folders;
import kit.judge.pack.Library;
import kit.problem.Problem;
import kit.problem.Role;
import kit.problem.Scan;
import kit.problem.Settings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** In any tree of folders, every case belongs to a problem that is judged or listed. */
class GeneratedTreesTest {
  private static final int TREES = 100;
  private static final List<String> NAMINGS =
      List.of(
          "1.in 1.out",
          "a.in a.ans",
          "B.IN B.OUT",
          "in/a.txt out/a.txt",
          "in/b.in out/b.out",
          "input/input00.txt output/output00.txt",
          "in1.txt ans1.txt",
          "input.txt output.txt",
          "01 01.a",
          "alone.in");

  @TempDir private Path scratch;

  private Random random;
  private List<Path> inputs;
  private List<Path> library;

  @Test
  void everyCaseIsJudgedOrListed() throws IOException {
    for (int seed = 0; seed < TREES; seed++) {
      random = new Random(seed * 7919L);
      inputs = new ArrayList<>();
      library = new ArrayList<>();
      Path top = scratch.resolve("tree" + seed);
      grow(top, 2);
      Archive.Request request =
          new Archive.Request(top, Settings.NONE, any -> new Library(library), false, false, false);
      List<Step> steps = Plan.of(request, Support.WORKSPACE);
      for (Path input : inputs) {
        assertTrue(
            steps.stream().anyMatch(step -> covers(step, top, input)),
            () -> input + " is in none of " + steps.stream().map(Step::name).toList());
      }
    }
  }

  private void grow(Path folder, int depth) throws IOException {
    Files.createDirectories(folder);
    switch (random.nextInt(7)) {
      case 0 -> solution(folder, "Main");
      case 1 -> {
        solution(folder, "Main");
        cases(folder);
      }
      case 2 -> cases(folder);
      case 3 -> {
        Support.write(folder.resolve("problem.yaml"), "");
        Support.write(folder.resolve("data/sample/1.ans"), "");
        pair(folder, "data/sample/1.in");
        if (random.nextBoolean()) pair(folder, "data/extra/1.in data/extra/1.ans");
        if (random.nextBoolean()) solution(folder.resolve("submissions/accepted"), "A");
      }
      case 4 -> {
        for (int number = 1; number <= 4; number++) {
          if (random.nextInt(4) > 0) solution(folder, "P" + number);
          if (random.nextInt(4) > 0) pair(folder, "P%d.in P%<d.out".formatted(number));
        }
      }
      case 5 -> {
        library.add(folder);
        Support.write(folder.resolve("Dsu.java"), "class Dsu {}");
      }
      default -> {}
    }
    if (random.nextInt(6) == 0) cases(folder);
    for (int i = depth == 0 ? 0 : random.nextInt(4); i > 0; i--) {
      Path child = folder.resolve("d" + i);
      if (random.nextInt(8) == 0) {
        Files.createSymbolicLink(child, Files.createTempDirectory(scratch, "far"));
      }
      grow(Files.isSymbolicLink(child) ? child : Files.createDirectory(child), depth - 1);
    }
    if (random.nextInt(40) == 0) Files.createSymbolicLink(folder.resolve("loop"), folder);
  }

  private static void solution(Path folder, String name) {
    Support.write(
        folder.resolve(name + ".java"),
        "class " + name + " { public static void main(String[] a) {} }");
  }

  private void cases(Path folder) {
    pair(
        random.nextBoolean() ? folder : folder.resolve("tests"),
        NAMINGS.get(random.nextInt(NAMINGS.size())));
  }

  /** The first of the names is the input's. */
  private void pair(Path folder, String names) {
    for (String name : names.split(" ")) Support.write(folder.resolve(name), "1\n");
    inputs.add(folder.resolve(names.split(" ")[0]));
  }

  private static boolean covers(Step step, Path top, Path input) {
    if (step instanceof Row.Strays strays) return strays.inputs().contains(input);
    String name =
        step.name()
            .replaceFirst("^tree\\d+/?", "")
            .replaceFirst("/?(submissions/.*|\\w+\\.java)$", "");
    Path folder = top.resolve(name);
    if (!input.startsWith(folder)) return false;
    if (!(step instanceof Job job)) {
      boolean further = folder.relativize(input).toString().matches("(d\\d|data.extra)\\W.*");
      return isNearest(folder, input) && (!further || Scan.top(folder).has(Role.JAVA));
    }
    try {
      Optional<Problem> problem = job.problem().get();
      if (problem.isEmpty()) return false;
      return problem.get().cases().inFiles(false).stream()
          .anyMatch(fixture -> Folders.isSame(fixture.input().file().orElseThrow(), input));
    } catch (BadInput listedAsBroken) {
      return true;
    }
  }

  /** Whether no solution lies between the folder and the input. */
  private static boolean isNearest(Path folder, Path input) {
    return Stream.iterate(input.getParent(), each -> !each.equals(folder), Path::getParent)
        .flatMap(each -> Folders.entries(each).stream())
        .noneMatch(file -> file.toString().endsWith(".java"));
  }
}
