package kit.cli;

import java.io.PrintWriter;
import kit.exec.Workspace;
import kit.problem.Home;
import picocli.CommandLine.Command;

/** By the time that this runs, run-tests.sh has built the jar anew. */
@Command(
    name = "jar",
    description = {
      "Build a jar that offers these commands anywhere, and print its path.",
      "It carries the problems and their solutions. Run it with java -jar."
    })
final class JarCommand extends KitCommand {
  @Override
  boolean run(Workspace workspace, PrintWriter out) {
    out.println(Home.jar());
    return true;
  }
}
