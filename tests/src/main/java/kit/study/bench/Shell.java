package kit.study.bench;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import kit.base.Data;
import kit.exec.Child;
import kit.exec.Command;
import kit.exec.Jvm;
import kit.exec.Limits;
import kit.exec.Run;
import kit.exec.Workspace;
import kit.exec.compile.Tool;
import kit.problem.Home;

/** Runs commands as a user's shell would. */
final class Shell {
  private static final Limits LIMITS = Tool.limits(Duration.ofMinutes(5));

  private Shell() {}

  static Run run(List<String> command, Workspace workspace) {
    return Child.run(new Command(command, Optional.empty()), Data.EMPTY, LIMITS, workspace);
  }

  static Run kit(List<String> arguments, Workspace workspace) {
    return run(kit(arguments), workspace);
  }

  /** The command that starts the kit anew. */
  static List<String> kit(List<String> arguments) {
    List<String> start =
        Home.inCheckout()
            ? List.of(Home.ROOT.resolve("run-tests.sh").toString())
            : List.of(Jvm.tool("java"), "-jar", Home.jar().toString());
    return Stream.concat(start.stream(), arguments.stream()).toList();
  }
}
