package kit.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import kit.base.Candidates;
import kit.problem.Home;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The command line, of run-tests.sh and of the jar alike. */
@Command(
    synopsisSubcommandLabel = "[COMMAND]",
    description = "Checks, times and explains Java solutions to online-judge problems.",
    footer = {
      "",
      "With no command, run-tests.sh runs the kit's tests: see `test --help`.",
      "COMMAND --help gives the details of a command.",
      "Exit status: 0 passed, 1 failed, 2 no verdict: a wrong call, a broken problem."
    })
public final class Kit {
  private static final List<Class<?>> COMMANDS =
      List.of(
          NewCommand.class,
          RunCommand.class,
          JudgeCommand.class,
          StressCommand.class,
          PackCommand.class,
          ExplainCommand.class,
          ProveCommand.class,
          BenchCommand.class,
          JarCommand.class,
          CompletionCommand.class);

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  private boolean help;

  public static void main(String[] args) {
    Locale.setDefault(Locale.ROOT);
    OutputStream stdout =
        new FileOutputStream(FileDescriptor.out) {
          @Override
          public void write(byte[] bytes, int offset, int length) {
            try {
              super.write(bytes, offset, length);
            } catch (IOException e) {
              throw new Failures.NoReader();
            }
          }
        };
    // UTF-8 whatever the locale, lest two letters that differ both come out as question marks.
    System.exit(
        run(new PrintWriter(stdout, true, UTF_8), new PrintWriter(System.err, true, UTF_8), args));
  }

  /** Runs a command, and returns its exit status. */
  public static int run(PrintWriter out, PrintWriter err, String... args) {
    Failures failures = new Failures(out, err, List.of(args));
    try {
      return commandLine(args.length == 0 ? "" : args[0])
          .setExpandAtFiles(false)
          .setOut(out)
          .setErr(err)
          .setParameterExceptionHandler(
              (e, all) ->
                  failures.refuse(
                      e.getMessage()
                          + " (see "
                          + e.getCommandLine().getCommandSpec().qualifiedName()
                          + " --help)"))
          .setExecutionExceptionHandler(
              (e, command, parsed) -> failures.report(e, UnaryOperator.identity()))
          .execute(args.length == 0 ? new String[] {"--help"} : args);
    } catch (RuntimeException | Error e) {
      return failures.report(e, UnaryOperator.identity());
    }
  }

  /** With only the command of this name if there is one, as reading the others takes time. */
  static CommandLine commandLine(String name) {
    CommandLine kit = new CommandLine(new Kit()).setCommandName(Home.command());
    for (Class<?> type :
        Candidates.prefer(
            COMMANDS, each -> each.getAnnotation(Command.class).name().equals(name))) {
      // A board may start with a dash.
      kit.addSubcommand(new CommandLine(type).setStopAtPositional(type == ExplainCommand.class));
    }
    return kit;
  }
}
