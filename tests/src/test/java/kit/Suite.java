package kit;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import kit.base.BadInput;
import kit.source.CompileError;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.discovery.DiscoverySelectors;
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

  private static final int MAX_SHOWN = 10;

  private final List<String> problems = Home.problemNames();
  private final Map<String, Tally> tallies = new TreeMap<>();
  private final Tally total = new Tally();
  private TestPlan plan;

  private static final class Tally {
    private int passed;
    private int failed;

    void add(boolean success) {
      if (success) passed++;
      else failed++;
    }
  }

  public static void main(String[] args) {
    boolean all = List.of(args).equals(List.of("--all"));
    if (!all && args.length > 0) {
      boolean help = List.of("-h", "--help").contains(args[0]);
      (help ? System.out : System.err)
          .println("Usage: " + Home.command() + " test [--all]  (--all adds the slow tests)");
      System.exit(help ? 0 : 2);
    }
    LauncherDiscoveryRequestBuilder request =
        LauncherDiscoveryRequestBuilder.request()
            .selectors(DiscoverySelectors.selectPackage("kit"));
    if (!all) request.filters(TagFilter.excludeTags(SLOW));
    Suite suite = new Suite();
    LauncherFactory.create().execute(request.build(), suite);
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

  @Override
  public void testPlanExecutionStarted(TestPlan started) {
    plan = started;
  }

  @Override
  public synchronized void executionFinished(TestIdentifier test, TestExecutionResult result) {
    boolean success = result.getStatus() == TestExecutionResult.Status.SUCCESSFUL;
    if (success && !test.isTest()) return;
    List<String> path = new ArrayList<>();
    for (Optional<TestIdentifier> at = Optional.of(test);
        at.isPresent();
        at = plan.getParent(at.get())) {
      if (at.get().getParentId().isPresent()) path.add(0, at.get().getDisplayName());
    }
    String group = path.stream().filter(problems::contains).findFirst().orElse("harness");
    tallies.computeIfAbsent(group, name -> new Tally()).add(success);
    total.add(success);
    if (success || total.failed > MAX_SHOWN) return;
    System.out.println("FAIL  " + String.join(" > ", path));
    result.getThrowable().ifPresent(thrown -> System.out.print(describe(thrown).indent(6)));
  }

  private static String describe(Throwable thrown) {
    if (thrown instanceof CompileError error) {
      return error.getMessage() + "\n" + String.join("\n", error.details());
    }
    boolean worded = thrown instanceof AssertionError || thrown instanceof BadInput;
    return worded ? String.valueOf(thrown.getMessage()) : thrown.toString();
  }
}
