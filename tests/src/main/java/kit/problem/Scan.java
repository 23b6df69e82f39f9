package kit.problem;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import kit.base.Folders;
import kit.base.Patterns;
import kit.problem.Naming.Pair;

/** Gives each file of a folder its {@link Role}. */
public final class Scan {
  /** A file, with its path below the folder. */
  record Item(String path, Path file) {}

  private final Map<Item, Role> roles = new LinkedHashMap<>();
  private final Set<String> nested = new TreeSet<>();
  private final List<Pair> pairs = new ArrayList<>();

  private Scan(Stream<Item> items) {
    items.forEach(item -> roles.put(item, Role.byName(item)));
  }

  /** What lies directly in the folder, by its names alone. */
  public static Scan top(Path folder) {
    return of(folder, Folders.entries(folder));
  }

  /** These files below the folder, by their names alone. */
  public static Scan of(Path folder, List<Path> files) {
    Function<Path, String> below =
        file -> folder.relativize(file).toString().replace(File.separatorChar, '/');
    return new Scan(files.stream().map(file -> new Item(below.apply(file), file)));
  }

  /** The files at any depth, with those cases paired whose paths are wanted. */
  public static Scan whole(Path folder, Predicate<String> wanted) {
    Map<String, Path> files = Folders.files(folder);
    Scan scan = new Scan(files.keySet().stream().map(path -> new Item(path, files.get(path))));
    scan.leaveOutNested(folder);
    scan.leaveOut(Role.NOT_ASKED_FOR, wanted.negate());
    scan.leaveOut(
        Role.TOOL_TEST, Patterns.of("(?s)(.*/)?(checker|validator)-tests/.*").asMatchPredicate());
    for (Pair pair : Naming.USUAL.pairs(scan.items(Role.UNPAIRED))) {
      if (pair.answer() == null && pair.input().path().matches("(.*/)?gen/.*\\.in")) {
        scan.roles.put(pair.input(), Role.GENERATOR_INPUT);
      }
    }
    scan.pairUp();
    return scan;
  }

  private void leaveOut(Role reason, Predicate<String> paths) {
    roles.replaceAll(
        (item, role) -> role == Role.UNPAIRED && paths.test(item.path()) ? reason : role);
  }

  /** A folder with no cases but those of the problems within keeps them. */
  private void leaveOutNested(Path folder) {
    Map<String, Boolean> apart = new HashMap<>();
    Map<String, String> owners = new HashMap<>();
    List<Item> halves = items(Role.UNPAIRED);
    for (Item half : halves) {
      String path = half.path();
      for (int slash = path.indexOf('/'); slash > 0; slash = path.indexOf('/', slash + 1)) {
        String above = path.substring(0, slash);
        if (apart.computeIfAbsent(
            above, name -> ProblemFolder.at(folder.resolve(name)).standsApart())) {
          owners.putIfAbsent(path, above);
        }
      }
    }
    if (owners.size() == halves.size()) return;
    nested.addAll(owners.values());
    leaveOut(Role.NESTED, owners::containsKey);
  }

  /** Where there are .in and .out pairs, no other file is a case. Those of stress do not count. */
  private void pairUp() {
    List<Pair> usual = Naming.USUAL.pairs(items(Role.UNPAIRED));
    boolean onlyUsual =
        usual.stream().anyMatch(pair -> pair.isWhole() && !pair.name().matches("stress-\\d+"));
    if (onlyUsual) take(Naming.USUAL, usual);
    for (Naming naming : Naming.values()) {
      List<Pair> found = naming.pairs(items(Role.UNPAIRED));
      List<Pair> whole = found.stream().filter(Pair::isWhole).toList();
      if (onlyUsual) {
        whole.stream()
            .flatMap(pair -> Stream.of(pair.input(), pair.answer()))
            .forEach(half -> roles.put(half, Role.NAMED_OTHERWISE));
      } else if (naming == Naming.USUAL || !whole.isEmpty()) {
        take(naming, found);
      }
    }
  }

  private void take(Naming naming, List<Pair> found) {
    for (Pair pair : found) {
      if (pair.input() == null && isCompiled(pair.answer().file())) continue;
      pairs.add(pair);
      roles.replace(pair.input(), Role.INPUT);
      roles.replace(pair.answer(), Role.ANSWER);
    }
    leaveOut(Role.BY_PRODUCT, naming::fits);
  }

  private static boolean isCompiled(Path file) {
    return Folders.name(file).equals("a.out") && Files.isExecutable(file);
  }

  List<Item> items(Role... wanted) {
    List<Role> any = List.of(wanted);
    return roles.keySet().stream().filter(item -> any.contains(roles.get(item))).toList();
  }

  /** Those with any of these roles, in the order of their paths. */
  public List<Path> files(Role... wanted) {
    return items(wanted).stream().map(Item::file).toList();
  }

  public List<Path> files(Predicate<Role> wanted) {
    return files(Stream.of(Role.values()).filter(wanted).toArray(Role[]::new));
  }

  public boolean has(Role... wanted) {
    return !items(wanted).isEmpty();
  }

  /** The files that no pair has taken and that are inputs: any .in, and others with an answer. */
  public List<Path> looseInputs() {
    return Stream.of(Naming.values())
        .flatMap(naming -> naming.pairs(items(Role.UNPAIRED)).stream())
        .filter(pair -> pair.naming() == Naming.USUAL ? pair.input() != null : pair.isWhole())
        .map(pair -> pair.input().file())
        .distinct()
        .toList();
  }

  List<Pair> pairs() {
    return pairs;
  }

  /** The folders whose cases are left out, as problems of their own. */
  Set<String> nested() {
    return nested;
  }
}
