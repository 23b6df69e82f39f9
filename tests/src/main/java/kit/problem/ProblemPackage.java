package kit.problem;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import kit.base.BadInput;
import kit.base.Data;
import kit.base.Folders;
import kit.base.Text;
import kit.check.Comparison;
import kit.check.Convention;
import kit.exec.Workspace;
import kit.problem.Settings.Key;

/** An ICPC or Kattis package, in the legacy format or a later one. */
final class ProblemPackage implements Format {
  /** The format leaves the time limit to the judge, who derives it from the jury's solutions. */
  private static final Settings USUAL =
      Settings.NONE
          .with(Key.TIME_LIMIT, "5")
          .with(Key.MEMORY_LIMIT, "2048")
          .with(Key.OUTPUT_LIMIT, "8");

  private static final Pattern CASE = Pattern.compile("(?s)((?:sample|secret)/.+)\\.(in|ans)");
  private static final Pattern INI_LIMIT =
      Pattern.compile("(?m)^\\s*timelimit\\s*=\\s*[\"']?([^\"'\\s;#]+)");
  private static final Set<String> KINDS =
      Set.of("pass-fail", "scoring", "score", "interactive", "default", "custom");

  private final Path folder;
  private final Yaml yaml;
  private final Workspace workspace;
  private final Set<String> kinds = new TreeSet<>();

  private ProblemPackage(Path folder, Workspace workspace) {
    this.folder = folder;
    this.workspace = workspace;
    yaml = Yaml.read(folder.resolve("problem.yaml"));
    yaml.words("type").ifPresent(kinds::addAll);
    yaml.words("validation").ifPresent(kinds::addAll);
    for (String kind : kinds) {
      if (!KINDS.contains(kind)) {
        throw refusal(yaml.file(), "a problem of the type " + Text.show(kind));
      }
    }
    String version = yaml.text("problem_format_version").orElse("legacy");
    if (!version.matches("legacy.*|2023-07.*|2025-09.*|draft")) {
      throw refusal(yaml.file(), "the format " + Text.show(version));
    }
    for (String language : List.of("java", "default")) {
      Path included = folder.resolve("include").resolve(language);
      if (!Folders.entries(included).isEmpty()) {
        throw refusal(included, "code that is included with each submission");
      }
    }
  }

  static Optional<Format> in(Path folder, Workspace workspace) {
    boolean marked =
        Stream.of("problem.yaml", "domjudge-problem.ini", ".timelimit")
            .anyMatch(name -> Files.exists(folder.resolve(name)));
    boolean cases =
        Stream.of("data/sample", "data/secret")
            .anyMatch(name -> Files.isDirectory(folder.resolve(name)));
    return marked && cases ? Optional.of(new ProblemPackage(folder, workspace)) : Optional.empty();
  }

  private static BadInput refusal(Path where, String what) {
    return new BadInput(where, "found " + what + ", which the kit cannot judge");
  }

  @Override
  public List<Fixture> fixtures(
      boolean interactive, Predicate<String> wanted, Consumer<BadInput> lone) {
    Map<String, Path> files = Folders.files(folder.resolve("data"));
    Map<Path, Yaml> read = new HashMap<>();
    List<Fixture> fixtures = new ArrayList<>();
    for (String path : files.keySet()) {
      if (path.matches("(?s)(sample|secret)/.*\\.files/.*")) {
        throw refusal(files.get(path), "a case with files of its own");
      }
      Matcher half = CASE.matcher(path);
      if (!half.matches()) continue;
      Path input = files.get(half.group(1) + ".in");
      Path answer = files.get(half.group(1) + ".ans");
      if (input == null) lone.accept(new BadInput(answer, "found no .in beside it"));
      if (half.group(2).equals("ans")) continue;
      if (answer == null && !interactive) {
        lone.accept(Fixture.unanswered(input, ".ans beside it"));
        continue;
      }
      List<Yaml> settings = new ArrayList<>();
      Optional.ofNullable(files.get(half.group(1) + ".yaml"))
          .map(Yaml::read)
          .ifPresent(settings::add);
      for (Path group = input.getParent();
          group != null && group.startsWith(folder.resolve("data"));
          group = group.getParent()) {
        for (String name : List.of("test_group.yaml", "testdata.yaml")) {
          settings.add(read.computeIfAbsent(group.resolve(name), Yaml::read));
        }
      }
      fixtures.add(
          new Fixture(
              "data/" + half.group(1),
              Data.of(input),
              Optional.ofNullable(answer).map(Data::of),
              flags(settings)));
    }
    return fixtures;
  }

  /** The problem's flags, then those of the nearest file that has any. */
  private List<String> flags(List<Yaml> nearestFirst) {
    for (Yaml each : nearestFirst) {
      if (!each.words("args").orElse(List.of()).isEmpty()) {
        throw refusal(each.file(), "args for the submission");
      }
    }
    Optional<List<String>> own =
        nearestFirst.stream()
            .flatMap(
                each ->
                    each
                        .words("output_validator_args")
                        .or(() -> each.words("output_validator_flags"))
                        .stream())
            .findFirst();
    return Stream.of(yaml.words("validator_flags"), own)
        .flatMap(Optional::stream)
        .flatMap(List::stream)
        .map(this::withConstants)
        .toList();
  }

  @Override
  public Settings stated() {
    Settings stated = Settings.NONE;
    Path ini = folder.resolve("domjudge-problem.ini");
    Matcher limit = INI_LIMIT.matcher(Files.exists(ini) ? Text.read(ini) : "");
    if (limit.find()) stated = stated.with(Key.TIME_LIMIT, limit.group(1), ini + ": timelimit");
    Path file = folder.resolve(".timelimit");
    if (Files.exists(file)) {
      stated = stated.with(Key.TIME_LIMIT, Text.read(file).strip(), file.toString());
    }
    Map<String, Key> keys =
        Map.of(
            "time_limit", Key.TIME_LIMIT, "memory", Key.MEMORY_LIMIT, "output", Key.OUTPUT_LIMIT);
    for (String name : keys.keySet()) {
      Optional<String> value = yaml.map("limits").text(name);
      if (value.isPresent()) {
        stated = stated.with(keys.get(name), value.get(), yaml.file() + ": limits." + name);
      }
    }
    return stated;
  }

  @Override
  public Settings usual() {
    return USUAL;
  }

  @Override
  public Optional<Comparison> comparison(Fixture fixture) {
    // The flags of a validator of its own mean nothing to the default one.
    List<String> flags = hasOwnValidator() ? List.of() : fixture.flags();
    return Optional.of(DefaultValidator.of(flags, fixture.input().name()));
  }

  private boolean hasOwnValidator() {
    boolean own =
        kinds.contains("custom")
            || !kinds.contains("default") && Files.exists(folder.resolve("output_validator"));
    // The drafts of 2023-07 kept the legacy folder, but not the key that switches it on.
    own |=
        !yaml.text("problem_format_version").orElse("legacy").startsWith("legacy")
            && !programs().isEmpty();
    return own && !kinds.contains("interactive");
  }

  @Override
  public Optional<Helper> checker() {
    return hasOwnValidator() ? Optional.of(validator()) : Optional.empty();
  }

  @Override
  public Optional<Helper> interactor() {
    return kinds.contains("interactive") ? Optional.of(validator()) : Optional.empty();
  }

  private List<Path> programs() {
    Path one = folder.resolve("output_validator");
    List<Path> inside = Folders.entries(one);
    if (inside.size() == 1 && Files.isDirectory(inside.get(0))) return inside;
    if (!inside.isEmpty()) return List.of(one);
    List<Path> several = Folders.entries(folder.resolve("output_validators"));
    // Sources that lie beside their header are one program.
    boolean header = several.stream().anyMatch(file -> Folders.name(file).matches(".*\\.(h|hpp)"));
    return header ? List.of(folder.resolve("output_validators")) : several;
  }

  private Helper validator() {
    if (programs().isEmpty()) {
      throw new BadInput(
          yaml.file(),
          "declares a validator, but output_validator/ and output_validators/ hold none");
    }
    String seconds =
        yaml.map("limits")
            .text("validation_time")
            .filter(text -> text.matches("\\d{1,6}"))
            .orElse("60");
    return new Helper(
        programs().stream().map(this::withConstants).toList(),
        Convention.PACKAGE,
        Duration.ofSeconds(Long.parseLong(seconds)));
  }

  private Path withConstants(Path program) {
    if (yaml.map("constants").values().isEmpty() || !Files.isDirectory(program)) return program;
    Workspace.Filler copy =
        scratch -> {
          for (Map.Entry<String, Path> file : Folders.files(program).entrySet()) {
            Path target = scratch.resolve(Folders.name(program)).resolve(file.getKey());
            Files.createDirectories(target.getParent());
            Files.writeString(
                target, withConstants(Files.readString(file.getValue(), encoding())), encoding());
          }
        };
    return workspace.fill(copy).resolve(Folders.name(program));
  }

  /** With its value for each {{name}} and {{name.variant}}. */
  private String withConstants(String text) {
    Yaml constants = yaml.map("constants");
    return Pattern.compile("\\{\\{(\\w+)(?:\\.(\\w+))?}}")
        .matcher(text)
        .replaceAll(
            use -> {
              Optional<String> value =
                  constants.values().get(use.group(1)) instanceof Map
                      ? constants
                          .map(use.group(1))
                          .text(use.group(2) == null ? "value" : use.group(2))
                      : constants.text(use.group(1));
              return Matcher.quoteReplacement(value.orElse(use.group()));
            });
  }

  /** A judge hands over bytes, whatever they mean. */
  @Override
  public Charset encoding() {
    return StandardCharsets.ISO_8859_1;
  }

  @Override
  public List<String> notes() {
    boolean scoring = kinds.contains("scoring") || kinds.contains("score");
    return scoring ? List.of("this scoring problem is judged pass or fail") : List.of();
  }
}
