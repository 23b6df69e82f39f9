package kit.problem;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kit.base.BadInput;
import kit.base.Folders;
import kit.base.Patterns;

/** A statement or a solution in a folder that problems share. It owns the files named after it. */
public final class Owner implements Format {
  private final Path file;
  private final Pattern stems;

  /**
   * P7.java owns P7.in, p7-2.out and P7.pdf. With a longer number, UVa100.java owns 100.pdf too.
   */
  public Owner(Path file) {
    this.file = file;
    String stem = Folders.stem(file);
    Matcher number = Patterns.of("\\D*(\\d{3,}).*").matcher(stem);
    stems =
        Pattern.compile(
            "(?i)%s([-_.](sample-?)?\\d+)?|%s\\d+"
                    .formatted(Pattern.quote(stem), Pattern.quote(prefix()))
                + (number.matches() ? "|[a-z]?" + number.group(1) : ""));
  }

  /** How the names of the cases that stress saves start. */
  String prefix() {
    return Folders.name(file).equals(Pages.TYPED) ? "stress-" : Folders.stem(file) + "-stress-";
  }

  boolean owns(Path other) {
    return stems.matcher(Folders.stem(other)).matches();
  }

  /** Whether the file is of a kind that can be an owner's input or answer. */
  static boolean isHalf(Path file) {
    return Patterns.of("(?s).*\\.(in|out|ans)").matcher(file.toString()).matches();
  }

  /** Its inputs and answers. */
  List<Path> files() {
    return among(Folders.entries(file.resolveSibling("")));
  }

  public List<Path> among(List<Path> files) {
    return files.stream().filter(Owner::isHalf).filter(this::owns).toList();
  }

  @Override
  public List<Fixture> fixtures(
      boolean interactive, Predicate<String> wanted, Consumer<BadInput> half) {
    return Naming.USUAL
        .pairs(Scan.of(file.resolveSibling(""), files()).items(Role.UNPAIRED))
        .stream()
        .filter(pair -> pair.input() != null)
        .flatMap(pair -> pair.fixture(interactive, half))
        .toList();
  }
}
