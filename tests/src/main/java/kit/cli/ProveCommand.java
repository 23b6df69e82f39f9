package kit.cli;

import java.io.PrintWriter;
import kit.exec.Workspace;
import picocli.CommandLine.Command;

@Command(
    name = "prove",
    description = {
      "Check both solutions on their judges' whole domains.",
      "At a disagreement it prints the position, and the exit status is 1."
    })
final class ProveCommand extends KitCommand {
  @Override
  boolean run(Workspace workspace, PrintWriter out) {
    Puzzles.all(workspace).forEach(puzzle -> puzzle.prove(progress(), out));
    out.println("No disagreement.");
    return true;
  }
}
