package kit.problem;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import kit.base.BadInput;
import kit.base.Data;
import kit.base.Folders;
import kit.base.Text;
import kit.exec.Workspace;
import kit.problem.Settings.Key;
import kit.problem.compare.Comparison;

/** An ICPC or Kattis package, in the legacy format or a later one. */
final class ProblemPackage implements Format {
  /** The format leaves the time limit to the judge, who derives it from the jury's solutions. */
  private static final Settings USUAL =
      Settings.NONE
          .with(Key.TIME_LIMIT, "5")
          .with(Key.MEMORY_LIMIT, "2048")
          .with(Key.OUTPUT_LIMIT, "8");

  private static final Pattern CASE = Pattern.compile("(?s)((?:sample|secret)/.+)\\.(in|ans)");
  private static final Set<String> LENIENT_GRADING =
      Set.of("always_accept", "accept_if_any_accepted", "ignore_sample");
  static final String INI = "domjudge-problem.ini";
  private static final Set<String> KINDS =
      Set.of("pass-fail", "scoring", "score", "interactive", "default", "custom");

  private final Path folder;
  private final Yaml yaml;
  private final PackageConstants constants;
  private final PackagePrograms programs;
  private final Set<String> kinds = new TreeSet<>();

  private ProblemPackage(Path folder, Workspace workspace) {
    this.folder = folder;

    yaml = Yaml.read(folder.resolve("problem.yaml"));
    constants = new PackageConstants(yaml.map("constants"));
    programs = new PackagePrograms(folder, yaml, constants, workspace);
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
    List<String> languages = yaml.words("languages").orElse(List.of("all"));
    if (!languages.contains("all") && !languages.contains("java")) {
      throw refusal(yaml.file(), "languages without Java");
    }
    if (Files.exists(folder.resolve("static_validator"))) {
      throw refusal(folder.resolve("static_validator"), "a static validator");
    }
    for (String language : List.of("java", "default")) {
      Path included = folder.resolve("include").resolve(language);
      if (!Folders.entries(included).isEmpty()) {
        throw refusal(included, "code that is included with each submission");
      }
    }
  }

  static Optional<Format> in(ProblemFolder folder, Workspace workspace) {
    return folder.isPackage()
        ? Optional.of(new ProblemPackage(folder.path(), workspace))
        : Optional.empty();
  }

  private static BadInput refusal(Path where, String what) {
    return new BadInput(where, "found " + what + ", which the kit cannot judge");
  }

  @Override
  public List<Fixture> fixtures(
      boolean interactive, Predicate<String> wanted, Consumer<BadInput> lone) {
    Map<String, Path> files = Folders.files(folder.resolve("data"));
    Function<Path, Yaml> reader = file -> Yaml.read(file, constants::in);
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
      Optional.ofNullable(files.get(half.group(1) + ".yaml")).map(reader).ifPresent(settings::add);
      for (Path group = input.getParent();
          group != null && group.startsWith(folder.resolve("data"));
          group = group.getParent()) {
        for (String name : List.of("test_group.yaml", "testdata.yaml")) {
          settings.add(read.computeIfAbsent(group.resolve(name), reader));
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
      boolean graded =
          each.text("grading").orElse("").equals("custom")
              || each.words("grader_flags").orElse(List.of()).stream()
                  .anyMatch(LENIENT_GRADING::contains);
      if (graded && !isScoring()) {
        throw refusal(each.file(), "grading that may accept a failed case");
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
        .toList();
  }

  @Override
  public Settings stated() {
    Settings stated = Settings.NONE;
    stated =
        stated.with(
            Key.TIME_LIMIT, ini("timelimit").orElse(null), folder.resolve(INI) + ": timelimit");
    Path file = folder.resolve(".timelimit");
    if (Files.exists(file)) {
      stated = stated.with(Key.TIME_LIMIT, Text.read(file).strip(), file.toString());
    }
    Map<String, Key> keys =
        Map.of(
            "time_limit",
            Key.TIME_LIMIT,
            "memory",
            Key.MEMORY_LIMIT,
            "output",
            Key.OUTPUT_LIMIT,
            "code",
            Key.SOURCE_LIMIT);
    for (String name : keys.keySet()) {
      stated =
          stated.with(
              keys.get(name),
              yaml.map("limits").text(name).orElse(null),
              yaml.file() + ": limits." + name);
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
    own |= !isLegacy() && !programs.outputValidators().isEmpty();
    return own && !kinds.contains("interactive");
  }

  @Override
  public Optional<Helper> checker() {
    return hasOwnValidator()
        ? Optional.of(programs.validator())
        : noSpecial("special_compare", "compare");
  }

  @Override
  public Optional<Helper> interactor() {
    return kinds.contains("interactive")
        ? Optional.of(programs.validator())
        : noSpecial("special_run", "run");
  }

  PackagePrograms programs() {
    return programs;
  }

  private boolean isLegacy() {
    return yaml.text("problem_format_version").orElse("legacy").startsWith("legacy");
  }

  @Override
  public boolean countsStderr() {
    return !isLegacy();
  }

  private Optional<String> ini(String key) {
    Path ini = folder.resolve(INI);
    Matcher line =
        Pattern.compile("(?m)^\\s*" + key + "[ \t]*=[ \t]*[\"']?([^\"'\\s;#]+)")
            .matcher(Files.exists(ini) ? Text.read(ini) : "");
    return line.find() ? Optional.of(line.group(1)) : Optional.empty();
  }

  /** Throws if the key names a program on DOMjudge's server, other than its default one. */
  private Optional<Helper> noSpecial(String key, String usual) {
    if (ini(key).filter(name -> !name.equals(usual)).isEmpty()
        || hasOwnValidator()
        || kinds.contains("interactive")) {
      return Optional.empty();
    }
    throw refusal(folder.resolve(INI), key + ", a program that is not in the package");
  }

  /** A judge hands over bytes, whatever they mean. */
  @Override
  public Charset encoding() {
    return StandardCharsets.ISO_8859_1;
  }

  private boolean isScoring() {
    return kinds.contains("scoring") || kinds.contains("score");
  }

  @Override
  public List<String> notes() {
    return isScoring() ? List.of("this scoring problem is judged pass or fail") : List.of();
  }
}
