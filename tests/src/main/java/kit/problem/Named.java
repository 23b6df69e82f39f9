package kit.problem;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import kit.base.BadInput;
import kit.base.Data;
import kit.base.Folders;
import kit.base.Patterns;

/**
 * The cases that are named after a statement or a solution, in a folder that several problems
 * share.
 */
record Named(Path file) implements Format {
  /** How the names of those that stress saves start. */
  String prefix() {
    return Folders.name(file).equals(Pages.TYPED) ? "stress-" : Folders.stem(file) + "-stress-";
  }

  /**
   * P7.java owns P7.in, p7-2.out and P7.pdf; with a longer number, as in UVa100.java, also 100.pdf.
   */
  boolean owns(Path other) {
    String own = Folders.stem(file);
    String stem = Folders.stem(other);
    if (stem.matches(
        "(?i)"
            + Pattern.quote(own)
            + "([-_.](sample-?)?\\d+)?|"
            + Pattern.quote(prefix())
            + "\\d+")) {
      return true;
    }
    Matcher number = Patterns.of("\\D*(\\d{3,}).*").matcher(own);
    return number.matches()
        && !Folders.name(file).equals(Pages.TYPED)
        && stem.matches("[A-Za-z]?" + number.group(1));
  }

  /** The inputs and the answers. */
  List<Path> files() {
    return halves(file.resolveSibling("")).stream().filter(this::owns).toList();
  }

  private static List<Path> halves(Path folder) {
    return Folders.entries(folder).stream()
        .filter(each -> Folders.name(each).matches("(?s).*\\.(in|out|ans)"))
        .toList();
  }

  /**
   * Whether a folder holds many problems, each a solution with cases or a page under its own name.
   */
  static boolean fillsFolder(Path folder) {
    List<Named> solutions =
        Folders.entries(folder).stream()
            .filter(each -> each.toString().endsWith(".java"))
            .map(Named::new)
            .toList();
    List<Path> others =
        Stream.concat(halves(folder).stream(), Pages.documents(folder).stream()).toList();
    List<Named> owners =
        solutions.size() < 2
            ? List.of()
            : solutions.stream()
                .filter(each -> others.stream().anyMatch(each::owns))
                .limit(2)
                .toList();
    if (owners.size() != 1) return owners.size() > 1;
    // One that is numbered, and has all the cases, leaves none for the solutions with other
    // numbers.
    Function<Named, String> number =
        each -> Folders.stem(each.file).replaceFirst("^\\D*(\\d*).*", "$1");
    return halves(folder).stream().allMatch(owners.get(0)::owns)
        && solutions.stream().map(number).filter(each -> !each.isEmpty()).distinct().count() > 1
        && !number.apply(owners.get(0)).isEmpty();
  }

  @Override
  public List<Fixture> fixtures(
      boolean interactive, Predicate<String> wanted, Consumer<BadInput> half) {
    List<Fixture> fixtures = new ArrayList<>();
    for (Path input : files().stream().filter(each -> each.toString().endsWith(".in")).toList()) {
      Optional<Data> answer =
          Stream.of(".ans", ".out")
              .map(end -> input.resolveSibling(Folders.stem(input) + end))
              .filter(Files::exists)
              .findFirst()
              .map(Data::of);
      if (answer.isPresent() || interactive) {
        fixtures.add(new Fixture(Folders.stem(input), Data.of(input), answer, List.of()));
      } else {
        half.accept(Fixture.unanswered(input, ".out or .ans beside it"));
      }
    }
    return fixtures;
  }
}
