package kit.problem;

import static java.util.stream.Collectors.joining;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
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

/** A plain folder, in which each input has a file of its own and so has its answer. */
record Pairs(Path folder) implements Format {
  /**
   * A way to name cases. The groups of each pattern, joined, are the case's name.
   *
   * @param answers a later one wins over an earlier
   */
  private record Naming(String input, String... answers) {}

  /** Beside an .ans, an .out is some run's output. */
  private static final Naming USUAL = new Naming("(.*)\\.in", "(.*)\\.out", "(.*)\\.ans");

  private static final List<Naming> OTHERS =
      List.of(
          new Naming( // AtCoder, library-checker, HackerRank
              "(.*/|)in(?:puts?)?/(?:input[-_]?(?=\\d))?([^/]+?)(?:\\.txt|\\.in)",
              "(.*/|)out(?:puts?)?/(?:output[-_]?(?=\\d))?([^/]+?)(?:\\.txt|\\.out|\\.ans)"),
          new Naming( // cf-tool, and by hand
              "(.*/|)in(?:put)?[-_]?(\\d+)\\.txt",
              "(.*/|)out(?:put)?[-_]?(\\d+)\\.txt",
              "(.*/|)ans(?:wer)?[-_]?(\\d+)\\.txt"),
          new Naming("(.*/|)in(put)\\.txt", "(.*/|)out(put)\\.txt"),
          new Naming("(.*/|)(\\d+)", "(.*/|)(\\d+)\\.a")); // Polygon

  private static final Pattern ANY =
      Pattern.compile(
          Stream.concat(Stream.of(USUAL), OTHERS.stream())
              .map(naming -> naming.input() + "|" + String.join("|", naming.answers()))
              .collect(joining("|")),
          Pattern.CASE_INSENSITIVE | Pattern.DOTALL);

  /** Polygon's tests of a problem's own tools. */
  private static final Pattern TOOL_TESTS =
      Pattern.compile("(?s)(.*/)?(checker|validator)-tests/.*");

  private record Halves(Map<String, Path> inputs, Map<String, Path> answers) {
    List<String> pairs() {
      return inputs.keySet().stream().filter(answers::containsKey).toList();
    }
  }

  /** Whether a file with this path below a folder could be half of a case. */
  static boolean fits(String path) {
    return ANY.matcher(path).matches();
  }

  @Override
  public List<Fixture> fixtures(
      boolean interactive, Predicate<String> wanted, Consumer<BadInput> half) {
    Map<String, Path> files = ownFiles(new TreeSet<>());
    files.keySet().removeIf(wanted.negate().or(TOOL_TESTS.asMatchPredicate()));
    // library-checker keeps its examples among its generators, with no answers.
    Set<String> names = Set.copyOf(files.keySet());
    files
        .keySet()
        .removeIf(
            name ->
                name.matches("(.*/)?gen/.*\\.in")
                    && Stream.of("out", "ans")
                        .noneMatch(end -> names.contains(name.replaceFirst("in$", end))));
    List<Fixture> fixtures = new ArrayList<>();
    if (!isUsual(take(USUAL, new TreeMap<>(files)))) {
      for (Naming naming : OTHERS) {
        Map<String, Path> rest = new TreeMap<>(files);
        Halves halves = take(naming, rest);
        if (halves.pairs().isEmpty()) continue;
        fixtures.addAll(paired(halves, interactive, "answer for it", "input for it", half));
        files = rest;
      }
    }
    fixtures.addAll(
        paired(take(USUAL, files), interactive, ".out or .ans beside it", ".in beside it", half));
    return fixtures;
  }

  /**
   * Without those of the problems within, whose folders it adds to the set. With no cases but
   * those, it keeps them.
   */
  private Map<String, Path> ownFiles(Set<String> nested) {
    Map<String, Path> all = Folders.files(folder);
    Map<String, Boolean> apart = new HashMap<>();
    Map<String, Path> own = new TreeMap<>(all);
    for (String path : all.keySet()) {
      for (int slash = path.indexOf('/');
          slash > 0 && fits(path);
          slash = path.indexOf('/', slash + 1)) {
        if (apart.computeIfAbsent(
                path.substring(0, slash), name -> ProblemFiles.standsApart(folder.resolve(name)))
            && own.remove(path) != null) {
          nested.add(path.substring(0, slash));
        }
      }
    }
    if (own.keySet().stream().anyMatch(Pairs::fits)) return own;
    nested.clear();
    return all;
  }

  /** Where there are .in and .out pairs, no other file is a case. Those of stress do not count. */
  private static boolean isUsual(Halves usual) {
    return usual.pairs().stream().anyMatch(name -> !name.matches("stress-\\d+"));
  }

  @Override
  public List<String> notes() {
    Set<String> nested = new TreeSet<>();
    Map<String, Path> files = ownFiles(nested);
    List<String> notes = new ArrayList<>();
    if (!nested.isEmpty()) {
      notes.add("left out, as problems of their own: " + Text.show(String.join(", ", nested)));
    }
    if (isUsual(take(USUAL, files))) {
      int others = OTHERS.stream().mapToInt(naming -> take(naming, files).pairs().size()).sum();
      if (others > 0) {
        notes.add("only .in files are judged here, not the " + others + " named otherwise");
      }
    }
    if (files.containsKey("problem.yaml")) {
      notes.add("problem.yaml is not applied, as there is no data/");
    }
    return notes;
  }

  /** Takes the files that the naming fits out of the map. */
  private static Halves take(Naming naming, Map<String, Path> files) {
    Map<String, Path> answers = new TreeMap<>();
    for (String answer : naming.answers()) answers.putAll(take(answer, files));
    return new Halves(take(naming.input(), files), answers);
  }

  private static Map<String, Path> take(String regex, Map<String, Path> files) {
    Pattern pattern = Pattern.compile(regex, Pattern.CASE_INSENSITIVE | Pattern.DOTALL);
    Map<String, Path> taken = new TreeMap<>();
    for (String path : List.copyOf(files.keySet())) {
      Matcher name = pattern.matcher(path);
      if (name.matches()) {
        taken.put(name.group(1) + (name.groupCount() > 1 ? name.group(2) : ""), files.remove(path));
      }
    }
    return taken;
  }

  private static List<Fixture> paired(
      Halves halves,
      boolean interactive,
      String noAnswer,
      String noInput,
      Consumer<BadInput> half) {
    List<Fixture> fixtures = new ArrayList<>();
    halves
        .inputs()
        .forEach(
            (name, input) -> {
              Path answer = halves.answers().remove(name);
              if (answer == null && !interactive) {
                half.accept(Fixture.unanswered(input, noAnswer));
                return;
              }
              fixtures.add(
                  new Fixture(
                      Folders.name(input).equalsIgnoreCase("input.txt")
                          ? name.replaceFirst("(?i)put$", "input")
                          : name,
                      Data.of(input),
                      Optional.ofNullable(answer).map(Data::of),
                      List.of()));
            });
    for (Path answer : halves.answers().values()) {
      // A C compiler's a.out is no answer.
      if (!Files.isExecutable(answer) || !Folders.name(answer).equals("a.out")) {
        half.accept(new BadInput(answer, "found no " + noInput));
      }
    }
    return fixtures;
  }
}
