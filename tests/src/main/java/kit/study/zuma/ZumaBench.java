package kit.study.zuma;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kit.base.Data;
import kit.exec.Child;
import kit.exec.Command;
import kit.exec.Jvm;
import kit.exec.Limits;
import kit.exec.Run;
import kit.exec.Workspace;
import kit.exec.compile.Compiler;
import kit.exec.compile.Outline;
import kit.exec.compile.Source;
import kit.problem.Fixture;
import kit.problem.Home;
import kit.problem.compare.Finding;
import kit.problem.compare.Verdict;
import kit.problem.leetcode.statement.Environment;
import kit.study.bench.Workload;
import kit.study.bench.Workload.Entrant;
import kit.study.bench.Workload.Sample;

/** The workloads of Zuma. Each times the calls alone, all in one cold JVM, as LeetCode does. */
final class ZumaBench {
  private static final Limits LIMITS = new Limits(Duration.ofSeconds(60), 1024, 64);
  private static final int HARD_OF_EACH_KIND = 26;

  private record Timer(String name, Command command) {}

  private final List<Timer> timers = new ArrayList<>();
  private final Workspace workspace;

  ZumaBench(List<Source> rivals, Workspace workspace) {
    this.workspace = workspace;
    enter(Home.solution(Home.problem(Zuma.NAME, workspace)));
    enter(Home.source("tests/baselines/PlainZuma.java"));
    rivals.forEach(this::enter);
  }

  private void enter(Source source) {
    Outline outline = source.outline();
    Source timer = Source.resource("zuma/ZumaTimer").orElseThrow();
    Path classes = workspace.fill(Environment.compile(outline, Compiler.LOCAL, "", timer)::write);
    timers.add(
        new Timer(
            source.name(),
            Jvm.USUAL.command(LIMITS.memoryMb(), classes, outline.qualified("ZumaTimer"))));
  }

  List<Workload> workloads(ToIntFunction<Position> reference, Random random) {
    Generators generators = new Generators(random);
    Stream<Position> won =
        Stream.generate(() -> generators.winning(Position.MAX_BOARD, Position.MAX_HAND))
            .filter(position -> position.board().length() == Position.MAX_BOARD)
            .filter(position -> reference.applyAsInt(position) == Position.MAX_HAND);
    Stream<Position> drawn =
        Stream.generate(
            () -> generators.uniform(Position.MAX_BOARD, Position.MAX_HAND, 3 + random.nextInt(3)));
    List<Position> hard =
        Stream.concat(won.limit(HARD_OF_EACH_KIND), drawn.limit(HARD_OF_EACH_KIND)).toList();
    List<String> answers = hard.stream().map(each -> "" + reference.applyAsInt(each)).toList();
    return List.of(
        ofFixture("public cases", "public-cases"),
        workload("seeded cases of full size", hard, answers),
        ofFixture("cases that are our slowest", "slowest"));
  }

  private Workload ofFixture(String what, String name) {
    Fixture fixture = Home.problem(Zuma.NAME, workspace).cases().named(name);
    List<String> answers = List.of(fixture.answer().text().strip().split("\\s+"));
    return workload(what, Position.parseAll(fixture.input().text()), answers);
  }

  private Workload workload(String what, List<Position> cases, List<String> answers) {
    Data stdin = Data.of(cases.stream().map(Position::toString).collect(joining(" ")));
    List<Entrant> entrants = new ArrayList<>();
    for (Timer timer : timers) {
      entrants.add(
          new Entrant(
              timer.name(),
              () -> sample(Child.run(timer.command(), stdin, LIMITS, workspace), cases, answers)));
    }
    String title = Zuma.NAME + ": " + cases.size() + " " + what + ", in findMinStep, cold JVM";
    return new Workload(title, 1, entrants);
  }

  private static Sample sample(Run run, List<Position> cases, List<String> answers) {
    if (!run.finished()) return new Sample(run.used().clock(), Finding.of(run, LIMITS));
    String[] words =
        run.output()
            .text()
            .lines()
            .filter(line -> line.startsWith("timed "))
            .findFirst()
            .orElse("")
            .split(" ");
    if (words.length != 2 + cases.size()) {
      return new Sample(run.time(), Finding.of(Verdict.RE, "called System.exit"));
    }
    Finding finding =
        IntStream.range(0, cases.size())
            .filter(i -> !words[i + 2].equals(answers.get(i)))
            .mapToObj(i -> words[i + 2] + " for " + cases.get(i) + ", expected " + answers.get(i))
            .map(detail -> Finding.of(Verdict.WA, detail))
            .findFirst()
            .orElse(Finding.ACCEPTED);
    return new Sample(Duration.ofNanos(Long.parseLong(words[1])), finding);
  }
}
