package kit.puzzles.pebble;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import kit.Home;
import kit.bench.Workload;
import kit.bench.Workload.Entrant;
import kit.bench.Workload.Sample;
import kit.exec.Workspace;
import kit.judge.Program;
import kit.judge.Result;
import kit.problem.Fixture;
import kit.problem.Settings;
import kit.problem.Settings.Key;
import kit.source.Outline;
import kit.source.Source;

/** The workloads of Pebble Solitaire. Each times the whole process, as UVa does. */
record PebbleBench(Workspace workspace) {
  private static final Settings SETTINGS =
      Settings.DEFAULTS.with(Key.MEMORY_LIMIT, "32").with(Key.TIME_LIMIT, "60");
  private static final int MILLION = 1_000_000;

  private record Named(String name, Program program) {}

  List<Workload> workloads(List<Source> rivals, Random random) {
    List<Named> programs = new ArrayList<>();
    programs.add(compile(Home.solution(Pebble.NAME)));
    programs.add(compile(Home.source("tests/baselines/PlainPebble.java")));
    rivals.forEach(rival -> programs.add(compile(rival)));

    List<Entrant> onSample = entrants(programs, Home.problem(Pebble.NAME).fixture("sample"));
    Source empty =
        new Source("an empty main", "class Main { public static void main(String[] a) {} }");
    onSample.addAll(entrants(List.of(compile(empty)), new Fixture("nothing", "", "")));
    List<Workload> workloads = new ArrayList<>();
    workloads.add(new Workload(Pebble.NAME + ": the sample, whole process", 5, onSample));

    List<String> boards = Pebble.allBoards();
    int[] answers = boards.stream().mapToInt(PebbleOracle::fewest).toArray();
    StringBuilder input = new StringBuilder();
    StringBuilder expected = new StringBuilder();
    for (int i : random.ints(MILLION, 0, boards.size()).toArray()) {
      input.append(boards.get(i)).append('\n');
      expected.append(answers[i]).append('\n');
    }
    for (int times : new int[] {1, 10}) {
      String title =
          String.format(
              Locale.ROOT,
              "%s: %,d random boards, whole process, 32 MB heap",
              Pebble.NAME,
              times * MILLION);
      String text = times * MILLION + "\n" + input.toString().repeat(times);
      Fixture fixture = new Fixture("random", text, expected.toString().repeat(times));
      workloads.add(new Workload(title, times == 1 ? 2 : 1, entrants(programs, fixture)));
    }
    return workloads;
  }

  private Named compile(Source source) {
    return new Named(source.name(), Program.compile(new Outline(source), SETTINGS, workspace));
  }

  private List<Entrant> entrants(List<Named> programs, Fixture fixture) {
    Path stdin = workspace.write(fixture.input());
    List<Entrant> entrants = new ArrayList<>();
    for (Named each : programs) {
      entrants.add(
          new Entrant(
              each.name(),
              () -> {
                Result result = each.program().check(fixture, each.program().runner().run(stdin));
                return new Sample(result.time(), result.finding());
              }));
    }
    return entrants;
  }
}
