package kit.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import kit.base.BadInput;
import kit.cli.start.Folder;
import kit.cli.start.FromPage;
import kit.cli.start.Listener;
import kit.exec.Workspace;
import kit.problem.Judge;
import kit.problem.Preferences;
import kit.problem.Problem;
import kit.problem.Settings;
import kit.problem.Settings.Key;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "new",
    sortOptions = false,
    description = {"Make a folder with a Main.java to start from.", "No file is ever overwritten."})
final class NewCommand extends KitCommand {
  @Parameters(arity = "0..1", paramLabel = "NAME", description = "The folder.")
  private Path name;

  @Option(
      names = "--stress",
      description = "Add a Brute.java, and a statement.txt or a Gen.java to fill in.")
  private boolean stress;

  @Option(
      names = "--judge",
      paramLabel = "NAME",
      description = "Its judge: uva, kattis, codeforces, atcoder, domjudge or leetcode.")
  private String judge;

  @Option(
      names = "--from",
      paramLabel = "FILE",
      description = "A statement, as PDF, HTML, Markdown or text, to take samples and limits from.")
  private Path from;

  @Option(
      names = "--listen",
      description =
          "Take a problem or a contest, with samples and limits, from the browser extension"
              + " Competitive Companion.")
  private boolean listen;

  @Option(
      names = "--port",
      paramLabel = "N",
      description = "For --listen (default: one that the extension knows).")
  private Integer port;

  @Override
  boolean run(Workspace workspace, PrintWriter out) {
    requireFlagsThatFit();
    if (listen) {
      new Listener(Path.of(""), stress, out, err())
          .run(port == null ? Listener.PORTS : List.of(port));
      return true;
    }
    if (name.toString().matches("(?i)https?:.*")) {
      throw new BadInput(
          "new",
          "found an address, expected a folder's name: the kit fetches nothing, so use --listen, or"
              + " save the page and pass --from");
    }
    Preferences preferences = Preferences.find(name);
    Folder folder = new Folder(name);
    Settings flags = Settings.NONE.with(Key.JUDGE, judge);
    Optional<Judge> pages =
        from == null
            ? Optional.empty()
            : FromPage.fill(folder, from, Problem.of(from).with(flags), stress);
    Optional<Judge> row = pages.or(preferences.appliedTo(Problem.PLAIN.with(flags)).rules()::judge);
    folder.start(row, preferences.template(), stress);
    if (!folder.isChanged()) {
      throw new BadInput(name, "has its Main.java already, which stays as it is");
    }
    out.println(folder);
    return true;
  }

  private void requireFlagsThatFit() {
    boolean fit =
        listen
            ? name == null && judge == null && from == null
            : name != null && !name.toString().isBlank() && port == null;
    if (!fit) {
      throw new BadInput(
          "new",
          "expected either a NAME with perhaps a --judge, or --listen with perhaps a --port");
    }
    if (port != null && (port < 0 || port > 65_535)) {
      throw new BadInput("--port", "found " + port + ", expected 0 to 65535");
    }
  }
}
