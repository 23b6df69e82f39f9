package kit.judge.archive;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import kit.base.BadInput;
import kit.base.Folders;
import kit.base.Progress;
import kit.base.Text;
import kit.exec.Parallel;
import kit.exec.Workspace;
import kit.exec.compile.CompileError;
import kit.exec.compile.Source;
import kit.judge.Report;
import kit.judge.Result;
import kit.judge.Solutions;
import kit.judge.Submission;
import kit.judge.Submissions;
import kit.judge.pack.Library;
import kit.judge.why.Why;
import kit.problem.Expectation;
import kit.problem.Fixture;
import kit.problem.PackagePrograms;
import kit.problem.Preferences;
import kit.problem.Problem;
import kit.problem.ProblemFiles;
import kit.problem.Settings;
import kit.problem.Templates;
import kit.problem.compare.Verdict;

/**
 * Judges every problem under a folder with its own solution, and a package with its submissions.
 */
public final class Archive {
  private static final Set<Verdict> ACCEPTED = Set.of(Verdict.AC);

  /** A solution to judge, and the verdicts that count as passing. */
  private record Job(
      String name, Problem problem, Supplier<List<Source>> sources, Set<Verdict> expected) {}

  /**
   * What the user has asked for.
   *
   * @param flags override each problem's settings
   * @param library of a folder with these preferences
   */
  public record Request(
      Path top,
      Settings flags,
      Function<Preferences, Library> library,
      boolean beyondLimits,
      boolean failFast,
      boolean why) {}

  private final Request request;
  private final Workspace workspace;
  private final PrintWriter out;
  private int threads;

  public Archive(Request request, Workspace workspace, PrintWriter out) {
    this.request = request;
    this.workspace = workspace;
    this.out = out;
  }

  /** Returns whether none failed. Throws, after the report, if none failed and one was broken. */
  public boolean judge() {
    Path top = request.top();
    Preferences preferences = Preferences.find(top);
    List<Supplier<Row>> jobs =
        new ProblemFolders(preferences, request.library().apply(preferences).folders())
            .under(top).parallelStream().flatMap(folder -> jobs(top, folder).stream()).toList();
    if (jobs.isEmpty()) {
      throw new BadInput(top, "found no problem, expected folders with cases and a solution");
    }
    threads = Math.max(1, Parallel.CORES / jobs.size());
    List<Row> rows = new ArrayList<>();
    Parallel.map(
        jobs,
        Parallel.CORES,
        Supplier::get,
        row -> {
          if (row.state() != Row.State.CASELESS) {
            out.printf(
                "%-3s  %s: %s%n",
                row.verdict().map(Verdict::toString).orElse("--"),
                Text.show(row.name()),
                row.remark());
          }
          row.details().forEach(line -> out.println(Report.INDENT + line));
          rows.add(row);
          return !request.failFast() || row.state() != Row.State.FAILED;
        });
    return sumUp(rows, jobs.size(), top);
  }

  private boolean sumUp(List<Row> rows, int total, Path top) {
    Function<Row.State, List<Row>> in =
        state -> rows.stream().filter(row -> row.state() == state).toList();
    List<Row> caseless = in.apply(Row.State.CASELESS);
    if (!caseless.isEmpty()) {
      out.printf(
          "--   no cases for %s%s%n",
          Text.show(caseless.get(0).name()),
          caseless.size() > 1 ? " and %,d more solutions".formatted(caseless.size() - 1) : "");
    }
    int skipped = in.apply(Row.State.SKIPPED).size() + caseless.size();
    int broken = in.apply(Row.State.BROKEN).size();
    String counts =
        " (%d of %d passed%s%s)"
            .formatted(
                in.apply(Row.State.PASSED).size(),
                total - skipped,
                broken > 0 ? ", " + broken + " broken" : "",
                skipped > 0 ? "; " + skipped + " not judged" : "");
    Optional<Row> failed = in.apply(Row.State.FAILED).stream().findFirst();
    if (failed.isEmpty() && (broken > 0 || skipped == total)) {
      throw new BadInput(top, "no verdict on the whole" + counts);
    }
    // A wrong submission that passes is no AC for its package.
    out.println(
        failed
                .map(
                    row ->
                        row.verdict().filter(own -> own != Verdict.AC).orElse(Verdict.WA)
                            + " on "
                            + Text.show(row.name()))
                .orElse("AC")
            + counts);
    return failed.isEmpty();
  }

  private List<Supplier<Row>> jobs(Path top, Path folder) {
    String name =
        folder.equals(top)
            ? Folders.name(top)
            : top.relativize(folder).toString().replace('\\', '/');
    if (!folder.equals(top) && !Files.isDirectory(folder)) {
      return List.of(
          () ->
              Row.without(name, Row.State.SKIPPED, "a zip or a broken link, which is not opened"));
    }
    try {
      Preferences preferences = Preferences.find(folder);
      Function<Problem, Problem> settled =
          found -> preferences.appliedTo(found.with(request.flags()));
      boolean many = ProblemFiles.holdsMany(folder);
      Problem problem = settled.apply(many ? Problem.PLAIN : Problem.open(folder, workspace));
      List<Path> own = Solutions.in(folder, problem);
      List<Supplier<Row>> jobs = new ArrayList<>();
      for (Path file : own) {
        if (Templates.isUntouched(file, preferences.template())) continue;
        String label = own.size() > 1 ? name + "/" + Folders.name(file) : name;
        jobs.add(
            () -> {
              try {
                Problem its = many ? settled.apply(Problem.open(folder, file, workspace)) : problem;
                if (its.isBare()) return Row.without(label, Row.State.CASELESS, "");
                Row row =
                    judge(
                        new Job(
                            label,
                            its,
                            () -> request.library().apply(preferences).read(file, its),
                            ACCEPTED));
                return own.size() > 1 ? row : row.of(file);
              } catch (RuntimeException e) {
                return broken(label, e);
              }
            });
      }
      problem
          .programs()
          .ifPresent(
              programs ->
                  programs.submissions().stream()
                      .filter(Archive::isJava)
                      .forEach(file -> jobs.add(() -> submitted(name, file, programs, problem))));
      return jobs.isEmpty()
          ? List.of(() -> Row.without(name, Row.State.SKIPPED, "not solved in Java"))
          : jobs;
    } catch (RuntimeException e) {
      return List.of(() -> broken(name, e));
    }
  }

  private static boolean isJava(Path program) {
    return program.toString().endsWith(".java")
        || Folders.entries(program).stream().anyMatch(Archive::isJava);
  }

  private Row submitted(String owner, Path file, PackagePrograms programs, Problem problem) {
    String group = Folders.name(file.getParent());
    String name = owner + "/submissions/" + group + "/" + Folders.name(file);
    return Expectation.of(group)
        .map(
            expected ->
                judge(new Job(name, problem, () -> Source.readAll(programs.ready(file)), expected)))
        .orElse(Row.without(name, Row.State.SKIPPED, "its folder names no verdict"));
  }

  private Row judge(Job job) {
    try (Workspace part = workspace.part()) {
      return judge(job, part);
    } catch (CompileError e) {
      return row(job, Verdict.CE, e.getMessage(), e::details);
    } catch (RuntimeException e) {
      return broken(job.name(), e);
    }
  }

  /** Whatever goes wrong in one folder, the others are judged. Only Ctrl-C ends them all. */
  private Row broken(String name, RuntimeException failure) {
    if (failure instanceof CancellationException) throw failure;
    return Row.without(
        name, Row.State.BROKEN, BadInput.oneLine(workspace.aliased(BadInput.cause(failure))));
  }

  private Row judge(Job job, Workspace part) {
    StringWriter text = new StringWriter();
    PrintWriter details = new PrintWriter(text);
    Submission submission =
        Submissions.checkingSize(job.sources().get(), job.problem(), details::println, part);
    List<Fixture> fixtures = submission.requireFixtures(request.beyondLimits());
    Report report =
        new Report(submission, fixtures, workspace::aliased, Optional.of(Progress.NONE), details);
    // It ends at the first case that decides: any failure, or the one that is expected.
    Predicate<Result> decides =
        result ->
            result.finding().failed()
                && (job.expected().equals(ACCEPTED)
                    || job.expected().contains(result.finding().verdict()));
    submission.judge(fixtures, threads, result -> report.add(result) || !decides.test(result));
    Optional<Result> failure =
        report.results().stream().filter(decides).findFirst().or(report::firstFailure);
    if (failure.isEmpty()) report.requireVerdict();
    String remark =
        failure
            .map(result -> "on " + Text.show(result.fixture().name()))
            .orElse(fixtures.size() + " of " + fixtures.size() + " passed");
    return row(
        job,
        failure.map(result -> result.finding().verdict()).orElse(Verdict.AC),
        remark,
        () -> {
          failure
              .filter(any -> request.why())
              .ifPresent(
                  result ->
                      new Why(submission, part)
                          .explain(result, report.passing())
                          .forEach(line -> details.println(Report.INDENT + line)));
          return text.toString().lines().toList();
        });
  }

  private static Row row(Job job, Verdict verdict, String remark, Supplier<List<String>> details) {
    boolean passed = job.expected().contains(verdict);
    String expected =
        job.expected().equals(ACCEPTED)
            ? ""
            : passed ? ", as its folder says" : ", which is not what its folder says";
    return new Row(
        job.name(),
        passed ? Row.State.PASSED : Row.State.FAILED,
        Optional.of(verdict),
        remark + expected,
        passed ? List.of() : details.get());
  }
}
