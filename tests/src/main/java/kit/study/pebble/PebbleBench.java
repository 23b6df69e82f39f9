package kit.study.pebble;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import kit.exec.Workspace;
import kit.exec.compile.Source;
import kit.problem.Fixture;
import kit.problem.Home;
import kit.problem.Problem;
import kit.problem.Settings;
import kit.problem.Settings.Key;
import kit.study.bench.Contender;
import kit.study.bench.Workload;
import kit.study.bench.Workload.Entrant;

/** The workloads of Pebble Solitaire. Each times the whole process, as UVa does. */
record PebbleBench(Workspace workspace) {
  private static final Problem BENCHED =
      Problem.PLAIN.with(Settings.NONE.with(Key.MEMORY_LIMIT, "32").with(Key.TIME_LIMIT, "60"));
  private static final int MILLION = 1_000_000;

  List<Workload> workloads(List<Source> rivals, Random random) {
    Problem problem = Home.problem(Pebble.NAME, workspace);
    List<Contender> programs = new ArrayList<>();
    programs.add(compile(Home.solution(problem)));
    programs.add(compile(Home.source("tests/baselines/PlainPebble.java")));
    rivals.forEach(rival -> programs.add(compile(rival)));

    List<Entrant> onSample = entrants(programs, problem.cases().named("sample"));
    Source empty =
        new Source("an empty main", "class Main { public static void main(String[] a) {} }");
    onSample.addAll(entrants(List.of(compile(empty)), new Fixture("nothing", "", "")));
    List<Workload> workloads = new ArrayList<>();
    workloads.add(new Workload(Pebble.NAME + ": the sample, whole process", 5, onSample));

    List<String> boards = PebbleDomain.allBoards();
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

  private Contender compile(Source source) {
    return new Contender(source, BENCHED, workspace);
  }

  private List<Entrant> entrants(List<Contender> programs, Fixture fixture) {
    return new ArrayList<>(Contender.on(fixture, programs, workspace));
  }
}
