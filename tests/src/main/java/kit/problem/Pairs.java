package kit.problem;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import kit.base.BadInput;
import kit.base.Text;

/** A plain folder, in which each input has a file of its own and so has its answer. */
record Pairs(Path folder) implements Format {
  @Override
  public List<Fixture> fixtures(
      boolean interactive, Predicate<String> wanted, Consumer<BadInput> half) {
    return Scan.whole(folder, wanted).pairs().stream()
        .flatMap(pair -> pair.fixture(interactive, half))
        .toList();
  }

  @Override
  public List<String> notes() {
    Scan scan = Scan.whole(folder, path -> true);
    List<String> notes = new ArrayList<>();
    if (scan.has(Role.NESTED)) {
      notes.add(
          "left out, as problems of their own: " + Text.show(String.join(", ", scan.nested())));
    }
    int others = scan.files(Role.NAMED_OTHERWISE).size() / 2;
    if (others > 0) {
      notes.add("only .in files are judged here, not the " + others + " named otherwise");
    }
    if (Files.isRegularFile(folder.resolve("problem.yaml"))) {
      notes.add("problem.yaml is not applied, as there is no data/");
    }
    return notes;
  }
}
