package kit;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import kit.base.BadInput;
import kit.base.Text;
import kit.exec.compile.CompileError;
import kit.golden.FixturesTest;
import kit.problem.Home;
import org.junit.platform.engine.FilterResult;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.PostDiscoveryFilter;
import org.junit.platform.launcher.TagFilter;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/**
 * Runs the JUnit tests for run-tests.sh. It prints each failure, a line for each problem, and the
 * total. A test counts towards a problem if it sits under that display name.
 */
public final class Suite implements TestExecutionListener {
  /** The tag of the tests that only --all runs. */
  public static final String SLOW = "slow";

  private static final String HARNESS = "harness";
  private static final int MAX_SHOWN = 10;
  private static final int MAX_FRAMES = 12;
  private static final String USAGE =
      """
      Usage: %s test [--all] [NAME]
        NAME   Only the tests with this in the name of their package, class, method or problem.
        --all  The slow tests too. They run anyway if NAME matches no others.
      """;

  /** What the names of the tests to run contain, in small letters. */
  private static String wanted = "";

  private final List<String> problems = Home.problemNames();

  /** The problems come first, with their golden files, and then the harness. */
  private final Map<String, Tally> tallies =
      new TreeMap<>(
          Comparator.<String, Boolean>comparing(HARNESS::equals)
              .thenComparing(Comparator.naturalOrder()));

  private final Tally total = new Tally();
  private TestPlan target;

  private static final class Tally {
    private int passed;
    private int failed;

    void add(boolean success) {
      if (success) passed++;
      else failed++;
    }
  }

  public static void main(String[] args) {
    List<String> words = new ArrayList<>(List.of(args));
    boolean all = words.remove("--all");
    if (words.size() > 1 || words.stream().anyMatch(word -> word.startsWith("-"))) {
      boolean help = words.contains("-h") || words.contains("--help");
      (help ? System.out : System.err).printf(USAGE, Home.command());
      System.exit(help ? 0 : 2);
    }
    wanted = String.join("", words).toLowerCase(Locale.ROOT);
    Launcher launcher = LauncherFactory.create();
    TestPlan found = discover(launcher, all);
    if (!found.containsTests()) found = discover(launcher, true);
    if (!found.containsTests()) {
      System.err.println("found no test with '" + Text.show(wanted) + "' in its name");
      System.exit(2);
    }
    Suite suite = new Suite();
    launcher.execute(found, suite);
    suite.tallies.forEach(
        (group, tally) ->
            System.out.printf(
                "%-4s  %-14s %3d of %d%n",
                tally.failed == 0 ? "ok" : "FAIL",
                group,
                tally.passed,
                tally.passed + tally.failed));
    System.out.println(suite.total.passed + " passed, " + suite.total.failed + " failed");
    System.exit(suite.total.failed == 0 && suite.total.passed > 0 ? 0 : 1);
  }

  private static TestPlan discover(Launcher launcher, boolean slow) {
    PostDiscoveryFilter named = test -> FilterResult.includedIf(isNamed(name(test)));
    LauncherDiscoveryRequestBuilder request =
        LauncherDiscoveryRequestBuilder.request()
            .selectors(DiscoverySelectors.selectPackage("kit"))
            .filters(named);
    if (!slow) request.filters(TagFilter.excludeTags(SLOW));
    return launcher.discover(request.build());
  }

  /** As in kit.cli.DayTest.newNeverOverwrites, and then the problems that it is about. */
  private static String name(TestDescriptor test) {
    TestDescriptor owner = test.getParent().orElse(test);
    boolean fixtures = owner.getLegacyReportingName().equals(FixturesTest.class.getName());
    return owner.getLegacyReportingName()
        + "."
        + test.getLegacyReportingName().replaceFirst("\\(.*", "")
        + " "
        + owner.getDisplayName()
        + " "
        + (fixtures ? Home.problemNames() : "");
  }

  public static boolean isNamed(String name) {
    return name.toLowerCase(Locale.ROOT).contains(wanted.replace('#', '.'));
  }

  @Override
  public void testPlanExecutionStarted(TestPlan started) {
    target = started;
  }

  @Override
  public synchronized void executionFinished(TestIdentifier test, TestExecutionResult result) {
    boolean success = result.getStatus() == TestExecutionResult.Status.SUCCESSFUL;
    if (success && !test.isTest()) return;
    List<String> path = new ArrayList<>();
    for (Optional<TestIdentifier> at = Optional.of(test);
        at.isPresent();
        at = target.getParent(at.get())) {
      if (at.get().getParentId().isPresent()) path.add(0, at.get().getDisplayName());
    }
    String group = path.stream().filter(problems::contains).findFirst().orElse(HARNESS);
    tallies.computeIfAbsent(group, name -> new Tally()).add(success);
    total.add(success);
    if (success || total.failed > MAX_SHOWN) return;
    System.out.println("FAIL  " + String.join(" > ", path));
    result.getThrowable().ifPresent(thrown -> System.out.print(trace(thrown).indent(6)));
  }

  /** With its causes, and without the frames of JUnit and of what lies below the test. */
  static String trace(Throwable thrown) {
    boolean worded =
        thrown instanceof AssertionError
            || thrown instanceof BadInput
            || thrown instanceof CompileError;
    List<String> lines =
        new ArrayList<>(List.of(worded ? String.valueOf(thrown.getMessage()) : thrown.toString()));
    if (thrown instanceof CompileError error) lines.addAll(error.details());
    List<StackTraceElement> frames = new ArrayList<>(List.of(thrown.getStackTrace()));
    frames.removeIf(frame -> frame.getClassName().matches("org\\.junit\\..*|kit\\.Suite"));
    while (frames.size() > 1 && !frames.get(frames.size() - 1).getClassName().startsWith("kit.")) {
      frames.remove(frames.size() - 1);
    }
    frames.stream().limit(MAX_FRAMES).forEach(frame -> lines.add("  at " + frame));
    if (thrown.getCause() != null) lines.add("caused by " + trace(thrown.getCause()));
    return String.join("\n", lines);
  }
}
