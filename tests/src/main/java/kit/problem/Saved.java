package kit.problem;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import kit.base.BadInput;
import kit.base.Data;
import kit.base.Folders;

/** The cases that stress has saved beside a statement that stands alone. */
record Saved(Path statement) implements Format {
  /** Several statements may share a folder, so each has names of its own. */
  String prefix() {
    String name = Folders.name(statement).replaceFirst("\\.[^.]*$", "");
    return name.equals("statement") ? "stress-" : name + "-stress-";
  }

  /** The inputs and the answers. */
  List<Path> files() {
    return Folders.entries(statement.resolveSibling("")).stream()
        .filter(file -> Folders.name(file).matches(Pattern.quote(prefix()) + "\\d+\\.(in|out)"))
        .toList();
  }

  @Override
  public List<Fixture> fixtures(
      boolean interactive, Predicate<String> wanted, Consumer<BadInput> half) {
    List<Fixture> fixtures = new ArrayList<>();
    for (Path input : files()) {
      String name = Folders.name(input).replaceFirst("\\.in$", "");
      Path answer = input.resolveSibling(name + ".out");
      if (Files.exists(answer)) fixtures.add(new Fixture(name, Data.of(input), Data.of(answer)));
    }
    return fixtures;
  }
}
