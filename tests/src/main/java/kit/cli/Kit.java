package kit.cli;

import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.util.List;
import java.util.Locale;
import kit.Home;
import kit.base.BadInput;
import kit.judge.Report;
import kit.puzzles.Disagreement;
import kit.source.CompileError;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;

/** The command line, of run-tests.sh and of the jar alike. */
@Command(
    synopsisSubcommandLabel = "[COMMAND]",
    description = "Checks, times and explains Java solutions to online-judge problems.",
    subcommands = {
      JudgeCommand.class,
      StressCommand.class,
      ExplainCommand.class,
      ProveCommand.class,
      BenchCommand.class,
      JarCommand.class
    },
    footer = {
      "",
      "With no command, run-tests.sh runs the kit's tests; `test --all` adds the slow",
      "ones. COMMAND --help gives the details of a command.",
      "Exit status: 0 passed, 1 failed, 2 a wrong call or a broken problem folder."
    })
public final class Kit {
  static final int FAILED = 1;
  static final int WRONG_CALL = 2;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  private boolean help;

  public static void main(String[] args) {
    Locale.setDefault(Locale.ROOT);
    System.exit(run(new PrintWriter(System.out, true), new PrintWriter(System.err, true), args));
  }

  /** Runs a command, and returns its exit status. */
  public static int run(PrintWriter out, PrintWriter err, String... args) {
    CommandLine kit =
        new CommandLine(new Kit())
            .setCommandName(Home.command())
            .setExpandAtFiles(false)
            .setOut(out)
            .setErr(err)
            .setParameterExceptionHandler(Kit::wrongCall)
            .setExecutionExceptionHandler(Kit::failure);
    kit.getSubcommands().get("explain").setStopAtPositional(true); // a board may start with a dash
    return kit.execute(args.length == 0 ? new String[] {"--help"} : args);
  }

  private static int wrongCall(ParameterException e, String[] args) {
    String help = e.getCommandLine().getCommandSpec().qualifiedName() + " --help";
    e.getCommandLine().getErr().println(oneLine(e.getMessage()) + " (see " + help + ")");
    return WRONG_CALL;
  }

  private static int failure(Exception e, CommandLine command, ParseResult parsed)
      throws Exception {
    if (e instanceof CompileError error) {
      Report.print(error, command.getOut());
      return FAILED;
    }
    if (e instanceof Disagreement) {
      command.getOut().println(e.getMessage());
      return FAILED;
    }
    boolean theirs =
        List.of(BadInput.class, InvalidPathException.class, UncheckedIOException.class)
            .contains(e.getClass());
    if (!theirs) throw e;
    command.getErr().println(oneLine(e.getMessage()));
    return WRONG_CALL;
  }

  private static String oneLine(String message) {
    return message.replaceAll("\\p{Cntrl}", " ");
  }
}
