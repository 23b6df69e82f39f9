package kit.hunt;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kit.base.BadInput;
import kit.base.Data;
import kit.exec.Workspace;
import kit.hunt.search.Generator;
import kit.hunt.search.Oracle;
import kit.hunt.search.Pool;
import kit.hunt.search.Solver;
import kit.hunt.shrink.Input;
import kit.hunt.shrink.Shrinker;
import kit.hunt.shrink.Work;
import kit.problem.Home;
import kit.problem.compare.Finding;

/**
 * The inputs of a bundled problem: lists of cases, as a flaw may carry state from one to the next.
 */
public final class CaseLists implements Generator {
  private final Domain domain;
  private final List<String> known;
  private final String explain;

  /** Of the bundled problem of this name. */
  CaseLists(Domain domain, String name, Workspace workspace) {
    this.domain = domain;
    explain = Home.command() + " explain " + name;
    known =
        Home.problem(name, workspace).cases().inFiles(false).stream()
            .flatMap(fixture -> domain.cases(fixture.input().text()).stream())
            .toList();
  }

  /** A solver that answers each case so. It refuses an input with anything but legal cases. */
  public static Solver solver(Domain domain, String name, UnaryOperator<String> answer) {
    return new Oracle(
        name,
        input -> {
          List<String> cases = domain.cases(input.text());
          if (cases.isEmpty() || !letters(domain.input(cases)).equals(letters(input.text()))) {
            throw new BadInput(input.name(), "is not within the judge's limits");
          }
          return Data.of(cases.stream().map(each -> answer.apply(each) + "\n").collect(joining()));
        });
  }

  private static String letters(String input) {
    return input.replaceAll("[\\s\",]|\\w+ *=", "");
  }

  @Override
  public List<Feed> feeds(long seed, Pool pool, Work work) {
    Iterator<String> cases = domain.candidates(known, new Random(seed));
    Iterator<Integer> counts =
        Stream.iterate(8, count -> Math.min(2 * count, domain.together())).iterator();
    Supplier<Optional<Input>> next =
        () -> {
          List<String> taken = new ArrayList<>();
          for (int count = counts.next(); taken.size() < count && cases.hasNext(); ) {
            taken.add(cases.next());
          }
          return taken.isEmpty() ? Optional.empty() : Optional.of(new Listed(taken));
        };
    return List.of(new Feed(1, 0, next));
  }

  @Override
  public String example() {
    return domain.input(known.subList(0, 1));
  }

  private final class Listed implements Input {
    private final List<String> list;
    private final String text;

    Listed(List<String> list) {
      this.list = list;
      text = domain.input(list);
    }

    @Override
    public String text() {
      return text;
    }

    @Override
    public int cases() {
      return list.size();
    }

    /** Until no single removal still fails: first of whole cases, then within them. */
    @Override
    public Optional<String> shrink(Shrinker shrinker) {
      int blamed = shrinker.smallest().finding().blamed(list.size());
      Listed best =
          first(Stream.of(list.subList(blamed, blamed + 1), list.subList(0, blamed + 1)), shrinker)
              .orElse(this);
      for (int chunk = Math.max(1, best.cases() / 2); chunk > 0; ) {
        Optional<Listed> better =
            best.first(
                chunk > 1
                    ? best.without(chunk)
                    : Stream.concat(best.without(1), best.withSmallerCase()),
                shrinker);
        if (better.isEmpty()) chunk /= 2;
        best = better.orElse(best);
      }
      return Optional.empty();
    }

    private Optional<Listed> first(Stream<List<String>> lists, Shrinker shrinker) {
      return lists
          .filter(other -> !other.isEmpty() && !other.equals(list))
          .map(Listed::new)
          .filter(shrinker::adopts)
          .findFirst();
    }

    private Stream<List<String>> without(int chunk) {
      return IntStream.iterate(0, start -> start < cases(), start -> start + chunk)
          .mapToObj(start -> replaced(start, Math.min(cases(), start + chunk), List.of()));
    }

    private Stream<List<String>> withSmallerCase() {
      return IntStream.range(0, cases())
          .boxed()
          .flatMap(
              i ->
                  domain.smaller(list.get(i)).stream()
                      .map(smaller -> replaced(i, i + 1, List.of(smaller))));
    }

    private List<String> replaced(int start, int end, List<String> others) {
      return Stream.of(list.subList(0, start), others, list.subList(end, cases()))
          .flatMap(List::stream)
          .toList();
    }

    @Override
    public List<String> hint(Finding finding) {
      String blamed = list.get(finding.blamed(cases()));
      return List.of(
          "The answer to " + blamed + " is " + domain.oracle(blamed) + ". To see why:",
          "  " + explain + " " + blamed);
    }
  }
}
