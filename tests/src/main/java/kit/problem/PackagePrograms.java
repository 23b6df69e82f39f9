package kit.problem;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import kit.base.BadInput;
import kit.base.Folders;
import kit.base.Text;
import kit.exec.Limits;
import kit.exec.Workspace;
import kit.exec.compile.Tool;
import kit.problem.compare.Convention;

/** The programs that a package brings: its validators and its jury's submissions. */
public final class PackagePrograms {
  private final Path folder;
  private final Yaml yaml;
  private final PackageConstants constants;
  private final Workspace workspace;

  PackagePrograms(Path folder, Yaml yaml, PackageConstants constants, Workspace workspace) {
    this.folder = folder;
    this.yaml = yaml;
    this.constants = constants;
    this.workspace = workspace;
  }

  private List<Path> in(String name) {
    return Folders.entries(folder.resolve(name)).stream().filter(Tool::isProgram).toList();
  }

  /** Sources that lie beside their header are one program. */
  private List<Path> several(String name) {
    List<Path> files = in(name);
    boolean header = files.stream().anyMatch(file -> Folders.name(file).matches(".*\\.(h|hpp)"));
    return header ? List.of(folder.resolve(name)) : files;
  }

  List<Path> outputValidators() {
    List<Path> inside = in("output_validator");
    if (inside.size() == 1 && Files.isDirectory(inside.get(0))) return inside;
    return inside.isEmpty()
        ? several("output_validators")
        : List.of(folder.resolve("output_validator"));
  }

  Helper validator() {
    List<Path> programs = outputValidators();
    if (programs.isEmpty()) {
      throw new BadInput(
          yaml.file(),
          "declares a validator, but output_validator/ and output_validators/ hold none");
    }
    Limits limits =
        new Limits(
            Duration.ofSeconds(limit("validation_time", 60)),
            limit("validation_memory", 2048),
            limit("validation_output", 8),
            true);
    return new Helper(programs.stream().map(this::ready).toList(), Convention.PACKAGE, limits);
  }

  private int limit(String key, int usual) {
    String text = yaml.map("limits").text(key).orElse(String.valueOf(usual));
    if (text.matches("[1-9]\\d{0,5}(\\.\\d+)?")) return (int) Math.ceil(Double.parseDouble(text));
    throw new BadInput(
        yaml.file() + ": limits." + key,
        "found '" + Text.show(text) + "', expected a number from 1 on");
  }

  /** Each takes an input on stdin, and exits with 42 if that is legal. */
  public List<Path> inputValidators() {
    return Stream.of("input_validators", "input_format_validators")
        .flatMap(name -> several(name).stream())
        .map(this::ready)
        .toList();
  }

  /** The arguments that the input validators get, for each group of cases that has its own. */
  public List<List<String>> inputValidatorArguments() {
    Path data = folder.resolve("data");
    return Folders.files(data).entrySet().stream()
        .filter(file -> file.getKey().matches("(?s)(sample|secret)/.*\\.in"))
        .map(file -> file.getValue().getParent())
        .distinct()
        .map(
            group ->
                Stream.iterate(
                        group, each -> each != null && each.startsWith(data), Path::getParent)
                    .flatMap(
                        each -> Stream.of("test_group.yaml", "testdata.yaml").map(each::resolve))
                    .map(file -> Yaml.read(file, constants::in))
                    .flatMap(
                        settings ->
                            Stream.of("input_validator_args", "input_validator_flags")
                                .flatMap(key -> settings.words(key).stream()))
                    .findFirst()
                    .orElse(List.of()))
        .distinct()
        .toList();
  }

  /** The files and folders in each folder of submissions/, whose name is a verdict. */
  public List<Path> submissions() {
    return in("submissions").stream()
        .flatMap(group -> in("submissions/" + Folders.name(group)).stream())
        .toList();
  }

  /** A program with the values of the package's constants. */
  public Path ready(Path program) {
    return constants.in(program, workspace);
  }
}
