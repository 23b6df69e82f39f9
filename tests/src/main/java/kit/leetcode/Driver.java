package kit.leetcode;

import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import java.io.BufferedReader;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import kit.base.Text;
import kit.check.Verdict;
import kit.exec.Tail;

/**
 * The main class of the child JVM: it calls a solution on each case of stdin, one a line. Outcomes
 * go to a file, one a line, where nothing that the solution prints can reach them.
 */
final class Driver {
  private final ExecutorService caller = Executors.newSingleThreadExecutor();
  private final Tail printed = new Tail();

  /**
   * Takes the file for the outcomes, the class, {@link Api#id} and the milliseconds a case may
   * take. Any more arguments are classes to watch: a last outcome lists their changed static
   * fields.
   */
  public static void main(String[] args) throws Exception {
    BufferedReader cases =
        new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    Driver driver = new Driver();
    PrintStream capture = new PrintStream(driver.printed, true, StandardCharsets.UTF_8);
    PrintStream stderr = System.err;
    System.setIn(InputStream.nullInputStream());
    System.setOut(capture);
    System.setErr(capture);
    int status = 0;
    try (PrintStream outcomes = new PrintStream(args[0], StandardCharsets.UTF_8)) {
      Api api = Api.of(Class.forName(args[1], false, Driver.class.getClassLoader()), args[2]);
      List<String> watched = List.of(args).subList(4, args.length);
      StaticState state = new StaticState(watched);
      for (String line; (line = cases.readLine()) != null; ) {
        List<JsonElement> literals = JsonParser.parseString(line).getAsJsonArray().asList();
        Outcome outcome = driver.call(api.bind(literals), Long.parseLong(args[3]));
        outcomes.println(Literals.GSON.toJson(outcome));
        if (outcome.verdict() == Verdict.TLE) break;
      }
      if (!watched.isEmpty()) {
        outcomes.println(Literals.GSON.toJson(new Outcome(Verdict.AC, null, state.changed(), 0)));
      }
    } catch (RuntimeException | LinkageError e) {
      stderr.println(e);
      status = 1;
    } finally {
      ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
    }
    Runtime.getRuntime().halt(status); // the solution's threads end too
  }

  private Outcome call(Callable<JsonElement> job, long limitMillis) throws InterruptedException {
    Verdict verdict = Verdict.AC;
    String value = null;
    List<String> details = new ArrayList<>();
    long start = System.nanoTime();
    try {
      value = caller.submit(job).get(limitMillis, TimeUnit.MILLISECONDS).toString();
    } catch (TimeoutException e) {
      verdict = Verdict.TLE;
    } catch (ExecutionException e) {
      verdict = Verdict.RE;
      details.addAll(trace(e.getCause()));
    }
    long nanos = System.nanoTime() - start;
    details.addAll(printed.drain("it printed:"));
    return new Outcome(verdict, value, details, nanos);
  }

  /** The exception, and where it was in the solution. */
  private static List<String> trace(Throwable thrown) {
    boolean wrapped =
        thrown instanceof InvocationTargetException
            || thrown instanceof ExceptionInInitializerError;
    if (wrapped && thrown.getCause() != null) return trace(thrown.getCause());
    List<String> lines = new ArrayList<>(List.of(Text.show(thrown.toString())));
    for (StackTraceElement frame : thrown.getStackTrace()) {
      boolean theirs = frame.getModuleName() == null && !frame.getClassName().startsWith("kit.");
      if (theirs && !lines.contains("  at " + frame)) lines.add("  at " + frame);
    }
    return lines;
  }
}
